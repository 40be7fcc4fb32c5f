// The ground, with painted grass where the quality level has it.
#include "grass.glsl"

in vec3 vBareColour;
in float vCover;
in float vGrass;

// Grass or snow covers sand, soil or rock along a crisp edge.
vec3 terrainColour(vec3 cover, vec2 metres) {
#ifdef GRASS
  Grass grass = grassAt(metres);
  // The turf shades the ground at its edge, and tufts lean out over it.
  vec3 bare = vBareColour * (1.0 - vec3(0.3, 0.24, 0.24) * (vGrass * edge(vCover + 0.05, 22.0)));
  float covered = max(edge(vCover, 70.0), grass.blades * edge(vCover + 0.07 * vGrass, 60.0));
  return mix(bare, cover * (1.0 + grass.tint * vGrass), covered);
#else
  return mix(vBareColour, cover, edge(vCover, 70.0));
#endif
}

// On a picture of level ground, it grows wherever that is green.
vec3 withGrass(vec3 texel, vec2 metres) {
#ifdef GRASS
  texel *= 1.0 + grassAt(0.72 * metres).tint * clamp(7.0 * (texel.g - max(texel.r, texel.b)), 0.0, 0.9);
#endif
  return texel;
}
