#version 330 core
// All the diffuse light: tails, coma, the Sun's glare and the Milky Way; with GROUND, the air too.
// It is summed in the linear units of photometry.h, and then developed.
#include "comet/film.glsl"

in vec2 vUv;
out vec4 fragColour;

uniform sampler2D uTails;  // dust and ions, in the polar grid of tail_image.h
uniform sampler2D uMilkyWay;
uniform mat3 uCometRay;   // from vUv to a ray whose z is toward the nucleus
uniform mat3 uGalaxyRay;  // and to one in galactic axes
uniform vec3 uRings;      // PolarGrid's core², then the scale and offset from the root of a distance to u
uniform vec3 uDustColour;
uniform vec3 uComa;  // 1 / radius², the square of the blur over that radius, and brightness
uniform vec4 uSun;   // its direction in the comet's axes, and 1 / radius²
uniform float uSunGlare;
uniform float uGalaxyLight;
uniform float uGrain;

#ifdef GROUND
#include "comet/air.glsl"
uniform mat3 uHorizonRay;
uniform vec3 uExtinction;  // stops lost in one air mass
#else
uniform vec3 uSkyLight;
#endif

const float kMilkyWaySine = 0.75;

// atan(y, x) in turns from 0 to 1; the same approximation as the one that filled the grid.
float turnsOf(vec2 v) {
  vec2 size = abs(v);
  float ratio = (size.x - size.y) / (size.x + size.y + 1e-30);
  float squared = ratio * ratio;
  float fromPole = 0.125 + ratio * (0.15903 + squared * (-0.051116 + squared * (0.023279 - squared * 0.0062049)));
  float turn = 0.25 - (v.x < 0.0 ? -fromPole : fromPole);
  return 0.5 + (v.y < 0.0 ? -turn : turn);
}

vec3 cometLight(vec3 ray) {
  const vec3 kIonColour = vec3(0.3, 0.85, 2.5);  // CO+
  const vec3 kGasColour = vec3(0.36, 0.92, 0.74);  // C2
  float squared = dot(ray.xy, ray.xy) / ((1.0 + ray.z) * (1.0 + ray.z) + 1e-6);
  float ring = sqrt(sqrt(squared + uRings.x)) * uRings.y + uRings.z;
  vec2 tails = textureLod(uTails, vec2(ring, turnsOf(ray.xy)), 0.0).rg;

  // Gas thins as 1 / distance while it flows out, until sunlight breaks up the molecules that glow green.
  float spread = squared * uComa.x + uComa.y;
  float left = 1.0 / (1.0 + spread);
  float gas = uComa.z * left * left * inversesqrt(spread);
  return tails.r * uDustColour + tails.g * kIonColour + gas * kGasColour;
}

vec3 sunLight(vec3 ray) {
  vec3 offset = ray - uSun.xyz;
  float glow = inversesqrt(1.0 + dot(offset, offset) * uSun.w);
  float squared = glow * glow;
  float fourth = squared * squared;
  return uSunGlare * squared * (vec3(3.6, 2.7, 1.8) + glow * vec3(44.0, 27.0, 12.0) + fourth * fourth * 2e3);
}

vec3 galaxyLight(vec3 ray, float noise) {
  const vec3 kGalaxyTint = vec3(0.68, 0.85, 1.45);
  vec3 root = textureLod(uMilkyWay, vec2(turnsOf(ray.xy), 0.5 + ray.z * (0.5 / kMilkyWaySine)), 0.0).rgb;
  // It is made of stars too faint to tell apart, so it is speckled. The mean of that factor is 1.
  float sparkle = (noise + 0.5) * (noise + 0.5);
  return root * root * kGalaxyTint * (uGalaxyLight * (1.0 + 60.0 * uGrain * (sparkle * sparkle * sparkle - 0.143)));
}

void main() {
  vec3 at = vec3(vUv, 1.0);
  vec3 ray = uCometRay * at;
  float toUnit = inversesqrt(dot(ray, ray));
  ray *= toUnit;
  float noise = sensorNoise(gl_FragCoord.xy);
  vec3 light = cometLight(ray) + galaxyLight(uGalaxyRay * at * toUnit, noise);
#ifdef GROUND
  vec4 air = airAlong(uHorizonRay * at * toUnit);
  light = light * exp2(-air.a * uExtinction) + air.rgb;
#else
  light += uSkyLight;
#endif
  light += sunLight(ray);
  fragColour = vec4(expose(develop(light) + noise * uGrain, light), 1.0);
}
