#version 330 core
// Level water, or with WATERFALL streaks that stretch as they drop.
#include "depth.glsl"
#include "noise.glsl"
#include "surface_light.glsl"

uniform vec3 uSkyColour;  // sRGB
uniform sampler2D uSceneColour;

in vec2 vUv;
in vec3 vColour;
in vec3 vWhite;
in float vWaterDepth;
in float vFresnel;
out vec4 fragColour;

// Screen-space reflection (SSR): march along the ray until it passes just behind something in the picture.
// Gives that colour, and in alpha how sure it is.
vec4 reflection(vec3 ray) {
  const int kSteps = 28;
  float travelled = 0.04;  // metres
  for (int i = 0; i < kSteps; ++i) {
    float stride = 0.04 + 0.13 * travelled;
    travelled += stride;
    vec4 clip = uViewProjection * vec4(vPoint + ray * travelled, 1.0);
    vec2 screen = clip.xy / clip.w;
    float outward = max(abs(screen.x), abs(screen.y));
    if (clip.w <= 0.0 || outward >= 1.0) break;
    float behind = clip.w - sceneDistance(screen * 0.5 + 0.5);
    if (behind <= 0.0 || behind > 0.15 + 2.0 * stride) continue;
    for (int halving = 0; halving < 4; ++halving) {  // a binary search for the surface
      stride *= 0.5;
      travelled += behind > 0.0 ? -stride : stride;
      clip = uViewProjection * vec4(vPoint + ray * travelled, 1.0);
      behind = clip.w - sceneDistance(clip.xy / clip.w * 0.5 + 0.5);
      if (behind > 0.0) screen = clip.xy / clip.w;
    }
    return vec4(textureLod(uSceneColour, screen * 0.5 + 0.5, 0.0).rgb, min((1.0 - outward) * 8.0, 1.0));
  }
  return vec4(0.0);
}

vec4 levelWater() {
  // Four trains of waves. The first two are long, and bend the other two.
  vec2 swell = wave(vec4(dot(vPoint, vec3(0.31, 0.4, -0.27)) + uTime * 0.15,
                         dot(vPoint, vec3(-0.55, 0.37, 0.62)) - uTime * 0.2, 0.0, 0.0)).xy;
  vec4 ripples = wave(vec4(dot(vPoint, vec3(0.9, -1.3, 1.7)) + 0.3 * swell.x - uTime * 0.35,
                           dot(vPoint, vec3(1.9, 1.4, -0.6)) + 0.3 * swell.y + uTime * 0.3, 0.0, 0.0));
  float depth = vWaterDepth + 0.01 * swell.x + 0.004 * ripples.x;
  // Foam lies along the water's edge, and in one broken line a little way out.
  float breaker = 0.004 + 0.008 * (ripples.y + swell.y) - abs(depth - 0.085 + 0.02 * swell.y);
  float foam = max(edge(0.024 + 0.006 * ripples.y - depth, 200.0), 0.7 * edge(breaker, 200.0));
  float crest = edge(ripples.x + 0.6 * ripples.y + 0.4 * swell.x - 1.62, 5.0);
  float white = max(foam, 0.45 * crest);
  float opacity = max(min(0.4 + depth * 3.2, 1.0), foam) * edge(depth, 250.0);
  vec3 colour = mix(vColour * (1.0 + 0.015 * ripples.x), vWhite, white);

#ifdef HDR
  vec3 up = normalize(vNormal);
  vec2 fromShock = vPoint.xz - uShockWave.xy;
  float behind = max(uShockWave.z - length(fromShock), 0.0);
  float ring = sin(14.0 * length(fromShock) - 1.6 * uShockWave.z) * uShockWave.w * min(behind, 1.0) *
               max(1.0 - behind / 22.0, 0.0);
  vec3 tilt = vec3(0.4, -0.55, 0.73) * ripples.x + vec3(0.78, 0.57, -0.25) * ripples.y +
              vec3(swell.x, swell.y, swell.y - swell.x) * 0.5 + vec3(2.0, 0.0, 2.0) * ring;
  tilt -= up * dot(tilt, up);
  // A steep ray is lowered, as a painter would: from above, true reflections hold little but sky.
  vec3 ray = reflect(normalize(vPoint - uEye), normalize(up + 0.004 * tilt));
  float rise = dot(ray, up);
  vec4 mirrored = reflection(normalize(ray - up * (rise * min(rise, 0.5))));
  vec3 lit = finishLight(colour, normalize(up + 0.07 * tilt), 500.0);
  float share = min(vFresnel + 0.3 * mirrored.a, 0.7) * (1.0 - white);
  return vec4(mix(lit, mix(toLinear(uSkyColour), mirrored.rgb, mirrored.a), share), opacity);
#else
  return vec4(mix(finishLight(colour, vNormal, 0.0), uSkyColour, vFresnel * (1.0 - white)), opacity);
#endif
}

// Noise that runs down a fall. It is read round a circle, so that it repeats as the clock wraps.
float fallingNoise(float across, float turns, float radius) {
  vec2 circle = wave(vec4(turns, turns + 0.25, 0.0, 0.0)).xy * radius;
  return valueNoise(vec3(across, circle));
}

vec4 waterfall() {
  float down = sqrt(vUv.y);  // grows with the time fallen, so the pattern speeds up and stretches
  float surges = fallingNoise(vUv.x * 2.3, down * 0.2 - uTime * 0.25, 3.0);
  float streaks = fallingNoise(vUv.x * 7.0 + surges, down * 0.2 - uTime * 0.3, 5.0);
  float froth = 0.55 * surges + 0.45 * streaks;
  float white = smoothstep(0.45, 0.72, froth + 0.12 * down + 0.14 * vUv.x * vUv.x - 0.08);
  // Its sides are ragged, and it breaks up as it drops.
  float body = 1.02 - abs(vUv.x) + (froth - 0.75) * (0.15 + 0.4 * down);
  float opacity = smoothstep(0.0, 0.1 + 0.15 * down, body) * clamp(2.3 - down * 0.92, 0.0, 0.95);
  return vec4(finishLight(mix(vColour, vWhite, white), normalize(vNormal), 24.0), opacity);
}

void main() {
#ifdef WATERFALL
  fragColour = waterfall();
#else
  fragColour = levelWater();
#endif
}
