#version 330 core
// Everything solid. It is lit at the vertices, whose alpha holds their baked share of the sun.
#include "box_shadow.glsl"
#include "colour.glsl"
#include "mesh.glsl"
#include "village/ripple.glsl"

uniform mat4 uViewProjection;
uniform vec3 uToSun;
uniform bool uShadedByCrate;
uniform float uTime;
uniform vec4 uWave;  // x and z of the last landing, how far its wave has run, and its strength

noperspective out vec3 vColour;
#ifdef TEXTURED
out vec2 vUv;
#endif

const vec3 kSunlight = vec3(0.82, 0.64, 0.36);
const vec3 kSkylight = vec3(0.42, 0.51, 0.70);
const vec3 kBounce = vec3(0.76, 0.63, 0.50);

// Wind, and the quiver that follows a landing's wave.
vec3 bend(vec3 point, float sway) {
  vec2 away = point.xz - uWave.xy;
  float range = length(away) + 0.01;
  float behind = max(uWave.z - range, 0.0);
  vec4 swing = ripple(vec4(uTime * 0.2 + dot(point.xz, vec2(-0.08, 0.05)),
                           uTime * 0.75 + dot(point, vec3(0.49, 0.27, 0.37)), behind * 0.32, 0.0));
  vec3 wind = swing.x * vec3(0.05, 0.0, 0.015) + swing.y * vec3(0.012, 0.01, 0.028);
  float fade = max(1.0 - behind / 16.0, 0.0);
  float push = swing.z * fade * fade * uWave.w * 1.3 / ((range + 3.0) * range);
  return wind * max(sway, 0.0) + vec3(away.x, 0.0, away.y) * (push * abs(sway));
}

void main() {
  vec3 point = instancePoint(aPosition);
  vec3 normal = instanceNormal(aNormal);
  vec2 left = uShadedByCrate ? boxLight(point) : vec2(1.0);

  // The sun wraps a little past the terminator, which keeps small round things soft.
  float facing = clamp(dot(normal, uToSun) * 1.05 + 0.12, 0.0, 1.0);
  float sun = facing * min(aColour.a * aTint.a, left.x);
  vec3 ambient = mix(kBounce, kSkylight, normal.y * 0.5 + 0.5) * left.y;
  vColour = display(toLinear(aColour.rgb * aTint.rgb) * (ambient + kSunlight * sun + aSwayGlow.y));
#ifdef TEXTURED
  vUv = aUv;
#endif

  gl_Position = uViewProjection * vec4(point + bend(point, aSwayGlow.x), 1.0);
}
