#version 330 core
// Everything solid. sRGB is close to a power of the light, so a product of two sRGB colours is close to right.
#include "alpha.glsl"
#include "grain.glsl"
#include "surface_light.glsl"

uniform sampler2D uTexture;
uniform sampler2D uEmissionTexture;
uniform vec3 uEmission;  // linear
uniform float uOpacity;

in vec2 vUv;
in vec3 vColour;
in vec3 vBareColour;
in float vCover;
out vec4 fragColour;

// The texture is gfx::groundNoise: fine noise (red), broad noise (green) and leaves (blue).
vec3 terrainColour() {
#ifdef UNTEXTURED
  return mix(vBareColour, vColour, edge(vCover, 70.0));
#else
  vec3 noise = texture(uTexture, vUv).rgb - 0.5;
  // Light and dark leaves are cut from a signed distance field, so their outlines stay crisp from near by. They
  // fade out before they are smaller than a pixel, and do not show on snow.
  float texels = 256.0 * (abs(dFdy(vUv.x)) + abs(dFdy(vUv.y)));  // in a pixel
  float sharpness = 4.5 / (texels + 0.1);
  float height = noise.z + 0.25 * noise.y;
  float tone = edge(height - 0.17, sharpness) + 0.6 * edge(height + 0.17, sharpness) - 0.6;
  float covered = vCover + 0.07 * noise.x + 0.1 * noise.y;
  vec3 cover = vColour + vec3(0.2, 0.175, 0.05) * ((tone + 0.9 * noise.y) * max(vColour.g - vColour.b, 0.0));
  // Bare ground is speckled, and a little darker where the turf overhangs it.
  float bare = 1.0 + 0.04 * noise.y - 0.035 * edge(noise.x - 0.23, 20.0) - 0.17 * edge(covered + 0.03, 9.0);
  return mix(vBareColour * bare, cover, edge(covered, 70.0));
#endif
}

void main() {
  vec3 colour = vColour;
#ifdef TERRAIN
  colour = terrainColour();
#endif
#ifdef TEXTURED
  colour *= texture(uTexture, vUv).rgb;
#endif
#ifdef FULL
  vec4 texel = texture(uTexture, vUv);
  colour *= texel.rgb;
#endif
#ifdef HDR
  colour *= grainShade(length(fwidth(vGrainPoint)));
#endif
  fragColour = vec4(finishLight(colour, normalize(vNormal), 24.0, 1.0), uOpacity);
#ifdef FULL
  vec3 emitted = uEmission * toLinear(texture(uEmissionTexture, vUv).rgb);
#ifdef HDR
  fragColour.rgb += emitted;
#else
  if (uEmission != vec3(0.0)) fragColour.rgb = toSrgb(min(toLinear(fragColour.rgb) + emitted, 1.0));
#endif
  fragColour.a *= coverage(texel.a);
#endif
}
