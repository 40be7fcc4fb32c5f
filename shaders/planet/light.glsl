// The planet's light at a vertex. src/scenes/planet/view/daylight.h explains it, and Shot::use sets the uniforms.
#include "colour.glsl"

uniform mat4 uViewProjection;
uniform vec3 uEye;
uniform vec3 uNoon;
uniform vec3 uLean;
uniform vec4 uPhases;  // angles that turn at different speeds
uniform vec3 uWalker;
uniform vec4 uClouds[16];  // the place below each, and half its width
uniform vec3 uHaze;        // sRGB
uniform vec2 uHazeRange;   // where it begins, and 1 / the distance from there to the horizon

struct Light {
  vec3 direction;
  vec3 sun;  // or moon
  vec3 sky;
  float night;
};

const vec3 kLamp = vec3(1.15, 0.5, 0.12);

Light lightAt(vec3 point, vec3 up) {
  float noon = dot(up, uNoon);
  float day = smoothstep(0.05, 0.6, noon);
  Light light;
  light.night = smoothstep(0.05, 0.55, -noon);
  light.direction = normalize(up + 0.9 * (uLean - up * dot(up, uLean)));
  light.sun = mix(mix(vec3(0.86, 0.45, 0.22), vec3(0.76, 0.60, 0.33), day), vec3(0.17, 0.25, 0.37), light.night);
  light.sky = mix(mix(vec3(0.44, 0.39, 0.72), vec3(0.31, 0.41, 0.65), day), vec3(0.12, 0.16, 0.38), light.night);
  // The walker stays warm and easy to find in the dark.
  vec3 fromWalker = point - uWalker;
  light.sky += vec3(0.42, 0.29, 0.06) * light.night / (1.0 + 1.5 * dot(fromWalker, fromWalker));
  return light;
}

// The sunlight that the clouds let through.
float cloudLight(vec3 up) {
  float cover = 0.0;
  for (int i = 0; i < 16; ++i) cover = max(cover, dot(up, uClouds[i].xyz));
  return 1.0 - 0.5 * smoothstep(0.988, 0.997, cover);
}

// Softer than Lambert's law, as in a painting.
float sunShare(float facing) { return clamp(facing * 0.95 + 0.24, 0.0, 1.05); }

// Colours fade toward blue by moonlight.
vec3 albedo(vec3 srgb, Light light) {
  vec3 colour = toLinear(srgb);
  return mix(colour, dot(colour, vec3(0.3, 0.6, 0.1)) * vec3(0.55, 1.05, 1.5), 0.4 * light.night);
}

float hazeAt(vec3 point) {
  float depth = clamp((distance(point, uEye) - uHazeRange.x) * uHazeRange.y, 0.0, 1.35);
  return 0.07 * depth * depth * depth;
}

// Gusts that roll over the land, as a tangent of about unit length at most.
vec3 windAt(vec3 point, vec3 up) {
  float gust = sin(dot(point, vec3(0.9, 0.5, -0.6)) - uPhases.x);
  float flutter = sin(dot(point, vec3(-2.3, 3.1, 2.7)) - uPhases.y);
  return cross(up, vec3(0.8, 0.0, 0.6)) * (0.25 + 0.6 * gust + 0.3 * flutter);
}
