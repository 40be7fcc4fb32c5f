#version 330 core
// A bilateral blur of the ambient occlusion, which does not cross steps in depth. It multiplies the picture.
#include "depth.glsl"

uniform sampler2D uOcclusion;

in vec2 vUv;
out vec4 fragColour;

void main() {
  const vec3 kDeepest = vec3(0.36, 0.38, 0.5);  // cool, and never black
  float here = sceneDistance(vUv);
  ivec2 last = textureSize(uOcclusion, 0) - 1;
  ivec2 first = (ivec2(gl_FragCoord.xy) + 1) / 2 - 2;
  vec2 sum = vec2(1e-3);
  for (int i = 0; i < 16; ++i) {
    vec2 tap = texelFetch(uOcclusion, clamp(first + ivec2(i & 3, i >> 2), ivec2(0), last), 0).rg;
    sum += vec2(tap.x, 1.0) * max(1.0 - abs(tap.y - here) / (0.025 * here), 0.0);
  }
  fragColour = vec4(mix(kDeepest, vec3(1.0), sum.x / sum.y), 1.0);
}
