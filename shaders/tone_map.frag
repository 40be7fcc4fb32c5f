#version 330 core
// From the HDR picture to the screen: depth of field, bloom, then the tone map.
#include "colour.glsl"
#include "depth.glsl"

uniform sampler2D uPicture;
uniform sampler2D uBloom;
uniform float uFocus;  // as in gfx::DepthOfField
uniform float uFocusRange;
uniform float uBlur;

in vec2 vUv;
out vec4 fragColour;

// The circle of confusion, from 0 (sharp) to 1.
float confusion(vec2 uv) { return clamp(abs(sceneDistance(uv) - uFocus) / uFocusRange - 1.0, 0.0, 1.0); }

// Gathers a disc. Sharp taps count for nothing, so that what is in focus does not bleed outward.
vec3 withDepthOfField(vec3 colour) {
  const int kTaps = 12;
  // A pixel on a sharp outline stays sharp, though its depth may be that of what lies behind.
  vec2 pixel = 1.0 / vec2(textureSize(uPicture, 0));
  float least = uBlur > 0.0 ? confusion(vUv) : 0.0;
  if (least == 0.0) return colour;
  for (int i = 0; i < 4; ++i) least = min(least, confusion(vUv + pixel * (vec2(i & 1, i >> 1) * 2.0 - 1.0)));
  vec2 radius = uBlur * least * vec2(uLens.x / uLens.y, 1.0);
  if (radius.y <= 0.0) return colour;
  vec4 sum = vec4(colour, 1.0);
  for (int i = 0; i < kTaps; ++i) {
    float angle = 2.39996 * float(i);
    vec2 uv = vUv + vec2(cos(angle), sin(angle)) * radius * sqrt((float(i) + 0.5) / float(kTaps));
    sum += vec4(textureLod(uPicture, uv, 0.0).rgb, 1.0) * confusion(uv);
  }
  return sum.rgb / sum.a;
}

void main() {
  const float kBloomStrength = 0.22;
  vec3 light = withDepthOfField(texture(uPicture, vUv).rgb) + texture(uBloom, vUv).rgb * kBloomStrength;
  fragColour = vec4(display(light) + dither(gl_FragCoord.xy), 1.0);
}
