#version 330 core
// A mesh as the sun sees it, for the shadow map.
#include "mesh.glsl"
#include "wind.glsl"

uniform mat4 uSunViewProjection;
uniform float uWindy;  // 0 for a shadow that is cached

out vec2 vUv;
out float vAlpha;

void main() {
  vec3 point = instancePoint(aPosition);
  point += windOffset(point, upAt(point), aSwayQuiver.x, aSwayQuiver.y) * uWindy;
  vUv = aUv;
  vAlpha = aColour.a;
  gl_Position = uSunViewProjection * vec4(point, 1.0);
}
