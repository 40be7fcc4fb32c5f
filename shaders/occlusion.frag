#version 330 core
// Screen-space ambient occlusion: how much of what is near a point rises above its surface.
// Each pixel of a 4 x 4 block turns the taps by another angle, and occlusion_blur.frag averages them.
#include "depth.glsl"

in vec2 vUv;
out vec4 fragColour;  // the light left, and the distance

// Of the steps to the two neighbours, the one that stays on the same surface.
vec3 surfaceStep(vec3 point, vec2 uv, vec2 offset) {
  vec3 ahead = scenePoint(uv + offset) - point;
  vec3 behind = point - scenePoint(uv - offset);
  return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
  const int kTaps = 12;
  const float kStrength = 2.3;
  vec2 pixel = 1.0 / vec2(textureSize(uSceneDepth, 0));
  vec2 uv = (floor(gl_FragCoord.xy) * 2.0 + 0.5) * pixel;
  vec3 point = scenePoint(uv);
  fragColour = vec4(1.0, -point.z, 0.0, 1.0);
  if (textureLod(uSceneDepth, uv, 0.0).r > 0.999999) return;  // the sky
  vec3 area = cross(surfaceStep(point, uv, vec2(pixel.x, 0.0)), surfaceStep(point, uv, vec2(0.0, pixel.y)));
  vec3 normal = area / max(length(area), 1e-20);
  float radius = min(0.25 - 0.018 * point.z, 0.9);  // metres
  vec2 reach = min(0.5 * radius / -point.z, 0.06) * uLens.xy;

  ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
  float turn = float((cell.x * 4 + cell.y) * 7 % 16) / 16.0;
  float sum = 0.0;
  for (int i = 0; i < kTaps; ++i) {
    float angle = 2.39996 * float(i) + 6.28318 * turn;
    float outward = (float(i) + 0.3 + fract(turn * 5.0)) / float(kTaps);
    vec3 offset = scenePoint(uv + vec2(cos(angle), sin(angle)) * reach * outward) - point;
    float gap = length(offset) + 0.02;
    sum += max(dot(offset, normal) / gap - 0.15, 0.0) * clamp(2.0 - 1.4 * gap / radius, 0.0, 1.0);
  }
  fragColour.x = max(1.0 - kStrength * sum / float(kTaps), 0.0);
}
