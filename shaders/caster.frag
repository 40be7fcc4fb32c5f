#version 330 core
// Only depth is written.
#include "alpha.glsl"

uniform sampler2D uTexture;

in vec2 vUv;

void main() {
#ifdef CARDS
  if (texture(uTexture, vUv).a < 0.5) discard;
#endif
#ifdef FULL
  // What is see-through leaves holes in a 2 x 2 pattern (ordered dithering), which the shadow filter averages.
  ivec2 texel = ivec2(gl_FragCoord.xy) & 1;
  float threshold = (float(2 * (texel.x ^ texel.y) + texel.y) + 0.5) / 4.0;
  if (coverage(texture(uTexture, vUv).a) < threshold) discard;
#endif
}
