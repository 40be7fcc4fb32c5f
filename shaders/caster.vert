#version 330 core
// A mesh as the sun sees it, for the shadow map.
#include "cards.glsl"
#include "wind.glsl"

uniform mat4 uSunViewProjection;
uniform vec3 uToSun;
uniform float uWindy;  // 0 for a shadow that is cached

out vec2 vUv;
out float vAlpha;

void main() {
  vec3 point = instancePoint(aPosition);
  point += windOffset(point, upAt(point), aSwayQuiver.x, aSwayQuiver.y) * uWindy;
  vUv = aUv;
#ifdef CARDS
  // A card faces the sun, and stands back from it, so that it does not shade its near neighbours.
  vec3 spread = cardCorner(uToSun, upAt(point));
  point += spread - uToSun * (0.6 * length(spread));
  vUv = cardUv();
#endif
  vAlpha = aColour.a;
  gl_Position = uSunViewProjection * vec4(point, 1.0);
}
