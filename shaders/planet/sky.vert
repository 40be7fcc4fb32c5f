#version 330 core
// The sky is a set of rings round the planet's outline, coloured at their vertices and drawn on the far plane.
// A vertex is its bearing round the outline (xz) and how far out it lies (y, from -1 to 1).
#include "mesh.glsl"

uniform mat4 uViewProjection;
uniform mat3 uAxes;      // the second points from the eye to the planet's centre
uniform float uOutline;  // radians from there to the planet's edge
uniform float uDepth;    // radians over which the sky deepens
uniform vec3 uRim;
uniform vec3 uMiddle;
uniform vec3 uHigh;
uniform vec3 uSun;
uniform vec3 uSunGlow;

out vec3 vColour;

void main() {
  float outward = aPosition.y * 0.5 + 0.5;
  float inner = uOutline * 0.97;
  float angle = mix(inner, 3.14159265, outward * outward * (0.25 + 0.75 * outward * outward));
  vec3 direction = uAxes * vec3(aPosition.x * sin(angle), cos(angle), aPosition.z * sin(angle));

  float height = max(angle - uOutline, 0.0) / uDepth;
  vec3 colour = mix(uMiddle, uHigh, 1.0 - exp(-height * height * 0.9 - height * 0.3));
  colour = mix(colour, uRim, exp(-height * height * 7.0 - height * 1.2));
  vColour = colour + uSunGlow * exp(4.0 * (dot(direction, uSun) - 1.0));
  gl_Position = (uViewProjection * vec4(direction, 0.0)).xyww;
  gl_Position.z *= 0.999999;
}
