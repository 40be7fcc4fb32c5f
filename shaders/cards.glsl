// Plant cards (gfx/plant_cards.h), for vertex shaders.
#include "mesh.glsl"

// From the middle of a card to this corner, when it faces along `toViewer`. It is zero for what is no card.
vec3 cardCorner(vec3 toViewer, vec3 upward) {
  vec2 corner = aWaterDepthBillboard.yz * length(aRows[0].xyz);
  vec3 right = normalize(cross(upward, toViewer) + 1e-6);
  return right * corner.x + cross(toViewer, right) * corner.y;
}

// What is no card reads the atlas where it is plain.
vec2 cardUv() { return aWaterDepthBillboard.yz == vec2(0.0) ? vec2(0.0) : aUv; }
