#version 330 core
// Everything solid. It is lit at the vertices, whose alpha holds their baked share of the sun.
#define NO_BALLS
#include "colour.glsl"
#include "mesh.glsl"
#include "movers.glsl"

uniform mat4 uViewProjection;
uniform vec3 uToSun;
uniform vec2 uWind;      // its clock, in seconds, and its strength
uniform vec4 uWaves[2];  // x and z of a landing, how far its wave has run, and its strength

noperspective out vec3 vColour;
#ifdef TEXTURED
out vec2 vUv;
#endif

const vec3 kSunlight = vec3(0.82, 0.64, 0.36);
const vec3 kSkylight = vec3(0.42, 0.51, 0.70);
const vec3 kBounce = vec3(0.76, 0.63, 0.50);

vec3 wind(vec3 point, float sway) {
  float gust = sin(uWind.x * 1.3 - point.x * 0.5 + point.z * 0.3);
  float flutter = sin(uWind.x * 4.7 + dot(point, vec3(3.1, 1.7, 2.3)));
  return max(sway, 0.0) * uWind.y * (gust * vec3(0.05, 0.0, 0.015) + flutter * vec3(0.012, 0.01, 0.028));
}

vec3 quiver(vec3 point, float sway, vec4 wave) {
  vec2 away = point.xz - wave.xy;
  float range = length(away) + 0.01;
  float behind = max(wave.z - range, 0.0);
  float fade = max(1.0 - behind / 16.0, 0.0);
  float push = sin(behind * 2.0) * fade * fade * wave.w * abs(sway) * 1.3 / (range + 3.0);
  return vec3(away.x, 0.0, away.y) * (push / range);
}

void main() {
  vec3 point = instancePoint(aPosition);
  vec3 normal = instanceNormal(aNormal);
  vec2 left = moverLight(point);

  // The sun wraps a little past the terminator, which keeps small round things soft.
  float facing = clamp(dot(normal, uToSun) * 1.05 + 0.12, 0.0, 1.0);
  float sun = facing * min(aColour.a * aTint.a, left.x);
  vec3 ambient = mix(kBounce, kSkylight, normal.y * 0.5 + 0.5) * left.y;
  vColour = display(toLinear(aColour.rgb * aTint.rgb) * (ambient + kSunlight * sun + aSwayGlow.y));
#ifdef TEXTURED
  vUv = aUv;
#endif

  float sway = aSwayGlow.x;
  point += wind(point, sway) + quiver(point, sway, uWaves[0]) + quiver(point, sway, uWaves[1]);
  gl_Position = uViewProjection * vec4(point, 1.0);
}
