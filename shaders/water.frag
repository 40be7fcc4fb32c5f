#version 330 core
// Level water, or with WATERFALL streaks that stretch as they drop.
#include "depth.glsl"
#include "noise.glsl"
#include "surface_light.glsl"

uniform vec3 uSkyColour;  // sRGB
uniform vec3 uGlintColour;
uniform float uSurf;  // as in gfx::Material
uniform sampler2D uSceneColour;
uniform sampler2D uTexture;  // gfx::waterNoise

in vec2 vUv;
in vec3 vColour;
in vec3 vWhite;
in float vWaterDepth;
in float vFresnel;
in float vSheen;
out vec4 fragColour;

const float kShadowDepth = 0.6;  // light that is scattered under the surface fills a shadow in

// Screen-space reflection (SSR): march along the ray until it passes just behind something in the picture.
// Gives that colour times how sure it is, which is also in alpha.
vec4 reflection(vec3 ray) {
  const int kSteps = 24;
  float travelled = 0.04;  // metres
  for (int i = 0; i < kSteps; ++i) {
    float stride = 0.05 + 0.15 * travelled;
    travelled += stride;
    vec4 clip = uViewProjection * vec4(vPoint + ray * travelled, 1.0);
    vec2 screen = clip.xy / clip.w;
    float outward = max(abs(screen.x), abs(screen.y));
    if (clip.w <= 0.0 || outward >= 1.0) break;
    float behind = clip.w - sceneDistance(screen * 0.5 + 0.5);
    if (behind <= 0.0 || behind > 0.15 + 2.0 * stride) continue;
    // A binary search for the crossing. If the ray is still far behind there, it only passed behind an outline.
    vec2 span = vec2(travelled - stride, travelled);
    for (int halving = 0; halving < 4; ++halving) {
      float middle = 0.5 * (span.x + span.y);
      clip = uViewProjection * vec4(vPoint + ray * middle, 1.0);
      float gap = clip.w - sceneDistance(clip.xy / clip.w * 0.5 + 0.5);
      span = gap > 0.0 ? vec2(span.x, middle) : vec2(middle, span.y);
      if (gap <= 0.0) continue;
      behind = gap;
      screen = clip.xy / clip.w;
    }
    float sure = (1.0 - smoothstep(0.0, 0.1 + 0.2 * travelled, behind)) * min((1.0 - outward) * 8.0, 1.0);
    if (sure > 0.0) return vec4(min(textureLod(uSceneColour, screen * 0.5 + 0.5, 0.0).rgb, 1.0), 1.0) * sure;
  }
  return vec4(0.0);
}

// Several rays in a narrow cone, which is taller than wide. That softens the gaps that one ray would leave.
vec4 glossyReflection(vec3 ray, vec3 up) {
  const int kRays = 4;
  vec3 side = cross(ray, up);
  float jitter = dither(gl_FragCoord.xy) * 255.0 + 0.5;  // from 0 to 1
  vec4 sum = vec4(0.0);
  for (int i = 0; i < kRays; ++i) {
    float rank = float(i) + jitter;
    sum += reflection(normalize(ray + up * 0.04 * (rank / float(kRays) - 0.5) + side * 0.012 * sin(2.39996 * rank)));
  }
  return vec4(sum.rgb / max(sum.a, 1e-4), sum.a / float(kRays));
}

vec4 levelWater() {
  // A long swell bends two trains of ripples that cross, and the wavelets that run before the wind.
  vec2 swell = wave(vec4(dot(vPoint, vec3(0.31, 0.4, -0.27)) + uTime * 0.15,
                         dot(vPoint, vec3(-0.55, 0.37, 0.62)) - uTime * 0.2, 0.0, 0.0)).xy;
  vec2 phases = vec2(dot(vPoint, vec3(0.9, -1.3, 1.7)) + 0.3 * swell.x - uTime * 0.35,
                     dot(vPoint, vec3(1.9, 1.4, -0.6)) + 0.3 * swell.y + uTime * 0.3);
  vec2 ripples = wave(vec4(phases, 0.0, 0.0)).xy;
#ifdef HDR
  // Noise bends and fades the trains, which would otherwise cross in a regular grid.
  vec2 gust = vec2(valueNoise(vPoint * 1.3 + 40.0), valueNoise(vPoint * 1.7 + 70.0));
  ripples = wave(vec4(phases + 1.6 * gust, 0.0, 0.0)).xy * (0.55 + 0.7 * gust.y);
#endif
  vec2 drifted = vUv * vec2(1.1, 0.23) + vec2(0.02 * swell.x + 0.01 * ripples.y - uTime * 0.1, 0.01 * swell.y);
  vec2 wavelets = texture(uTexture, drifted).rg - 0.5;
  float depth = vWaterDepth + 0.01 * swell.x + 0.004 * ripples.x;
  // Foam lies along the water's edge, and in one broken line a little way out.
  float breaker = 0.007 + 0.008 * (ripples.y + swell.y) - abs(depth - 0.12 + 0.02 * swell.y + 0.04 * wavelets.y);
  float foam = uSurf * max(edge(0.028 + 0.012 * ripples.y + 0.008 * swell.y + 0.03 * wavelets.x - depth, 90.0),
                           0.85 * uSurf * edge(breaker - 0.004, 90.0));
  // In the shallows, the ripples focus the sun into a net of light (caustics).
  float net = max(1.0 - 1.7 * abs(ripples.x + ripples.y + 0.7 * swell.x), 0.0);
  float white = max(foam, net * net * max(0.24 - 0.55 * depth, 0.0));
  float opacity = max(min(0.45 + depth * 3.0, 1.0), foam) * edge(depth, 250.0);
  // The back of a wavelet mirrors the sky, and its steepest part the horizon or the sun. Their edges are crisp,
  // since a blend of blue water and an orange sky is grey.
  float slope = 2.0 * wavelets.x + 0.2 * wavelets.y + 0.1 * ripples.x;
  float glint = edge(slope + vSheen - 1.0, 2.2);
  vec3 colour = mix(vColour * (1.0 + 0.1 * slope), vWhite, white);
  vec3 sky = mix(uSkyColour, uGlintColour, clamp(vFresnel * vFresnel, glint, 1.0));
  float fresnel = clamp(vFresnel * (1.0 + 0.6 * slope), 0.9 * glint, 0.95);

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
  vec4 mirrored = glossyReflection(normalize(ray - up * (rise * min(rise, 0.36))), up);
  mirrored.a *= 1.0 - 0.75 * uSurf * uSurf;  // rough water is a poor mirror
  vec3 lit = finishLight(colour, normalize(up + 0.07 * tilt), 500.0, kShadowDepth);
  float share = min(fresnel + 0.15 * mirrored.a, max(fresnel, 0.7)) * (1.0 - white);
  return vec4(mix(lit, mix(toLinear(sky), mirrored.rgb * vec3(0.55, 0.85, 0.95) + 0.35 * lit, mirrored.a), share), opacity);
#else
  return vec4(mix(finishLight(colour, vNormal, 0.0, kShadowDepth), sky, fresnel * (1.0 - white)), opacity);
#endif
}

// Noise that runs down a fall. It is read round a circle, so that it repeats as the clock wraps.
float fallingNoise(float across, float turns, float radius) {
  vec2 circle = wave(vec4(turns, turns + 0.25, 0.0, 0.0)).xy * radius;
  return valueNoise(vec3(across, circle));
}

vec4 waterfall() {
  float down = sqrt(vUv.y);  // grows with the time fallen, so the pattern speeds up and stretches
  float surges = fallingNoise(vUv.x * 3.0, down * 0.25 - uTime * 0.3, 2.2);
  float streaks = fallingNoise(vUv.x * 11.0 + 0.5 * surges, down * 0.06 - uTime * 0.1, 2.5);
  float threads = fallingNoise(vUv.x * 26.0 + 9.0, down * 0.25 - uTime * 0.4, 3.0);
  // It boils white as it tips over the lip. Air whitens it again as it falls, and it breaks into strands, first
  // at its sides.
  float lip = max(1.0 - 5.0 * abs(down - 0.2), 0.0);
  float churn = 0.15 * surges + 0.5 * streaks + 0.35 * threads + 0.09 * down + 0.14 * vUv.x * vUv.x + 0.22 * lip;
  float white = 0.5 * edge(churn - 0.6, 2.8) + 0.5 * edge(churn - 0.71, 14.0);
  float strands = 0.4 * surges + 0.8 * streaks + 0.4 * threads - 1.02;
  float body = 1.0 - vUv.x * vUv.x * vUv.x * vUv.x + strands * min(0.25 + 0.5 * down, 1.3);
  float opacity = smoothstep(0.0, 0.05 + 0.04 * down, body) * clamp(min(12.0 * down, 3.5 - down * 1.4), 0.0, 0.95);
  return vec4(finishLight(mix(vColour, vWhite, white), normalize(vNormal), 24.0, kShadowDepth), opacity);
}

void main() {
#ifdef WATERFALL
  fragColour = waterfall();
#else
  fragColour = levelWater();
#endif
}
