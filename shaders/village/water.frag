#version 330 core
// The pond shows its bed and the sky through ripples. The fall is streaks that stretch as they drop.
#include "village/ripple.glsl"

uniform sampler2D uPicture;
uniform sampler2D uSky;
uniform vec3 uEye;
uniform float uTime;
uniform vec4 uWave;  // as in props.vert
uniform vec2 uDuck;  // x and z

in vec2 vUv;
in vec3 vPoint;
in vec3 vWater;
out vec4 fragColour;

vec4 pond() {
  vec2 at = vPoint.xz;
  vec4 waves = ripple(at.x * vec4(0.5, -0.8, 1.3, -0.3) + at.y * vec4(1.1, 1.5, 2.1, 2.9) -
                      uTime * vec4(0.35, 0.5, 0.65, 0.8));
  float fromDuck = distance(at, uDuck);
  float behind = max(uWave.z - distance(at, uWave.xy), 0.0);
  vec4 rings = ripple(vec4(fromDuck * 4.0 - uTime * 1.2, distance(at, uWave.xy) * 2.2 - uWave.z * 0.25,
                           vWater.y * 4.0 + uTime * 0.4 + waves.x * 0.15, 0.0));
  float splash = rings.x * max(1.0 - fromDuck * 1.3, 0.0) +
                 rings.y * uWave.w * min(behind, 1.0) * max(1.0 - behind / 22.0, 0.0);
  vec2 slope = vec2(waves.x - waves.y + waves.z * 0.6, waves.y + waves.z * 0.6 + waves.w * 0.5) * 0.4 + splash;

  vec4 bed = texture(uPicture, vUv + slope * 0.002 * min(vWater.y * 3.0, 1.0));
  vec3 ray = normalize(vPoint - uEye);
  vec3 sky = texture(uSky, vec2(ray.x * 3.0, 2.36 + ray.y * 3.2) + slope * vec2(0.012, 0.02)).rgb;
  vec3 colour = mix(bed.rgb, sky, (0.85 + 0.6 * ray.y) * min(vWater.y * 2.2, 1.0));
  float glint = smoothstep(0.62, 0.9, slope.y) * bed.a;
  float foam = smoothstep(0.3, 0.9, rings.z) * max(1.0 - vWater.y * 3.2, 0.0);
  return vec4(mix(colour, vec3(1.0), max(glint * 0.55, foam * 0.6)), smoothstep(0.0, 0.07, vWater.y));
}

// For low: a blue glaze over the bed, with the glints and the foam but no reflection.
vec4 plainPond() {
  vec4 waves = ripple(vPoint.x * vec4(0.5, -0.8, 1.3, 0.0) + vPoint.z * vec4(1.1, 1.5, 2.1, 0.0) +
                      vWater.y * vec4(0.0, 0.0, 0.0, 4.0) - uTime * vec4(0.35, 0.5, 0.65, -0.4));
  float glint = clamp((waves.y + waves.z * 0.6 - waves.x * 0.3) * 1.4 - 1.7, 0.0, 0.6);
  float foam = max(waves.w - 0.3, 0.0) * max(1.0 - vWater.y * 3.2, 0.0);
  float white = max(glint, foam);
  return vec4(mix(vec3(0.5, 0.77, 0.96), vec3(1.0), white), clamp(vWater.y * 8.0, 0.0, 0.55 + 0.3 * white));
}

vec4 fall() {
  float down = sqrt(vWater.x);
  vec4 lanes = ripple(vWater.z * vec4(1.3, 2.1, 0.7, 3.3) + vec4(0.0, 0.3, 0.6, 0.1));
  vec4 streaks = ripple(down * vec4(1.1, 1.9, 0.8, 2.3) - uTime * vec4(1.2, 1.9, 0.9, 2.4) + lanes * 0.45);
  float white = smoothstep(-0.3, 0.9, dot(streaks, vec4(0.3)) + lanes.y * 0.3 + down * 0.25 - 0.2);
  float edge = 1.0 - smoothstep(0.8, 1.0, abs(vWater.z) + streaks.x * 0.06 + 0.06);
  return vec4(mix(vec3(0.5, 0.8, 0.93), vec3(1.0), white), edge * min(2.4 - down * 0.9, 0.95));
}

// Separate programs, since a software rasteriser would run both sides of a branch.
#ifdef FALL
void main() { fragColour = fall(); }
#else
#ifdef PLAIN
void main() { fragColour = plainPond(); }
#else
void main() { fragColour = pond(); }
#endif
#endif
