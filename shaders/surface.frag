#version 330 core
// Everything solid. sRGB is close to a power of the light, so a product of two sRGB colours is close to right.
#include "alpha.glsl"
#include "grain.glsl"
#include "surface_light.glsl"
#include "terrain.glsl"

uniform sampler2D uTexture;
uniform sampler2D uEmissionTexture;
uniform vec3 uEmission;  // linear
uniform float uOpacity;

in vec2 vUv;
in vec3 vColour;
out vec4 fragColour;

void main() {
  vec3 colour = vColour;
#ifdef TERRAIN
  colour = terrainColour(colour, vUv);
#endif
#ifdef TEXTURED
  colour *= withGrass(texture(uTexture, vUv).rgb, vPoint.xz);
#endif
#ifdef CARDS
  vec4 card = texture(uTexture, vUv);
  if (card.a < 0.5) discard;
  colour *= 2.0 * card.rgb;
#endif
#ifdef FULL
  vec4 texel = texture(uTexture, vUv);
  colour *= texel.rgb;
#endif
#ifdef HDR
  colour *= grainShade(length(fwidth(vGrainPoint)));
#endif
  fragColour = vec4(finishLight(colour, normalize(vNormal), 24.0, 1.0), uOpacity);
#ifdef CARDS
#ifdef ALPHA_TO_COVERAGE
  fragColour.a *= 2.0 * card.a - 1.0;  // MSAA turns this into a smooth outline
#endif
#endif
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
