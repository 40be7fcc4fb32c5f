// From light to the picture, as an astrophotographer develops it. Sky, comet and stars all pass through this.
#include "colour.glsl"

// The asinh stretch: linear where faint and logarithmic where bright, so that a head and the end of its tail
// both show. The channels are scaled alike to keep the hue (Lupton and others, 2004), until they burn out.
vec3 develop(vec3 light) {
  float most = max(light.r, max(light.g, light.b)) + 1e-6;
  float level = 0.25 * log2(most + sqrt(most * most + 1.0));
  level = min(1.08 * level * inversesqrt(0.55 + level * level), 1.0);
  float square = level * level;
  return level * mix(sqrt(light / most), vec3(1.0), square * square * level);
}

// What to write for that colour. With HDR, light that has burnt out is kept above white, for the bloom.
vec3 expose(vec3 developed, vec3 light) {
#ifdef HDR
  return unlit(developed) + min(max(light - 30.0, 0.0) * 0.02, 4.0);
#else
  return developed;
#endif
}

// A sensor's noise, from -0.5 to 0.5.
float sensorNoise(vec2 pixel) {
  vec3 mixed = fract(pixel.xyx * vec3(0.1031, 0.1137, 0.0973));
  mixed += dot(mixed, mixed.yzx + 31.7);
  return fract((mixed.x + mixed.y) * mixed.z) - 0.5;
}
