#version 330 core
// The sky, on the far plane. The uniforms are those of gfx::Sky.
out vec3 vColour;
out vec2 vUv;
flat out vec4 vCloudShade;
flat out vec3 vCloudSunlight;

#ifdef PICTURE
uniform mat3 uClipToPicture;

// One triangle that covers the viewport.
void main() {
  gl_Position = vec4(vec2((gl_VertexID & 1) * 2, gl_VertexID & 2) * 2.0 - 1.0, 1.0, 1.0);
  vUv = (uClipToPicture * gl_Position.xyw).xy;
  vColour = vCloudSunlight = vec3(1.0);
  vCloudShade = vec4(0.0);
}
#else
#include "mesh.glsl"
#include "noise.glsl"

uniform mat4 uViewProjection;
uniform mat3 uAxes;  // the second points down
uniform float uHorizonAngle;
uniform float uFadeAngle;
uniform vec3 uHorizon;
uniform vec3 uMiddle;
uniform vec3 uZenith;
uniform vec3 uToGlow;
uniform vec3 uGlow;
uniform float uNebula;
uniform vec3 uGalacticPole;
uniform vec3 uCloudLit;
uniform vec3 uCloudShaded;
uniform float uCloudOpacity;

// Rings round the horizon, closest together near it. A vertex is its bearing (xz; and u, in turns) and its
// ring (y, 0 to 1).
// The first ring is the point straight down, so that no gap can show behind clear water.
void main() {
  float outward = aPosition.y * aPosition.y;
  float angle = mix(uHorizonAngle * 0.97, 3.14159265, outward * (0.25 + 0.75 * outward)) * sign(outward);
  vec3 direction = uAxes * vec3(aPosition.x * sin(angle), cos(angle), aPosition.z * sin(angle));

  float height = max(angle - uHorizonAngle, 0.0) / uFadeAngle;
  vec3 colour = mix(uMiddle, uZenith, 1.0 - exp(-height * height * 0.9 - height * 0.3));
  colour = mix(colour, uHorizon, exp(-height * height * 7.0 - height * 1.2));
  vColour = colour + uGlow * exp(4.0 * (dot(direction, uToGlow) - 1.0));
  vec2 clouds = smoothstep(0.25, 1.0, vec2(valueNoise(direction * 4.4), valueNoise(direction * 3.7 + 9.0)));
  float latitude = dot(direction, uGalacticPole);
  vec2 band = exp(-latitude * latitude * vec2(70.0, 12.0));  // its core, and its skirts
  vec3 tint = vec3(0.3, 0.08, 0.26) * clouds.x + vec3(0.0, 0.2, 0.26) * clouds.y;
  vColour += uNebula * min(height, 1.0) * (tint * (0.25 + band.y) + vec3(0.13, 0.14, 0.26) * band.x);

  // The Mercator projection keeps the clouds' shapes, however large the horizon's circle is.
  const float kRepeats = 3.0, kAspect = 4.0;
  float mercator = log(tan(clamp(angle, 0.01, 3.1) / 2.0) / tan(uHorizonAngle / 2.0));
  float rise = kRepeats * kAspect * mercator / 6.2831853;
  vUv = vec2(kRepeats * aUv.x, 1.0 - rise);
  vCloudShade = vec4(uCloudShaded, 1.0) * uCloudOpacity;
  vCloudSunlight = (uCloudLit - uCloudShaded) * uCloudOpacity;
  gl_Position = (uViewProjection * vec4(direction, 0.0)).xyww;
  gl_Position.z *= 0.999999;
}
#endif
