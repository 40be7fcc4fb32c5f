#version 330 core
// One corner of the triangle round a star; see StarPainter::Corner.
layout(location = 0) in vec2 aPlace;
layout(location = 1) in vec3 aPeak;

out vec2 vOffset;
flat out vec4 vLightAndReach;

uniform vec2 uReach;     // the wings' width, and their peak over the core's and over the faintest light shown
uniform vec2 uCoreSize;  // the core's standard deviation, across the view

void main() {
  // Out to where the wings fade from sight, in the core's standard deviations.
  float reach = clamp(uReach.x * sqrt(sqrt(aPeak.g * uReach.y)) - 1.0, 2.3, 70.0);
  int corner = gl_VertexID % 3;
  vec2 roundUnitCircle = corner == 0 ? vec2(0.0, 2.0) : vec2(corner == 1 ? -1.732 : 1.732, -1.0);
  vOffset = roundUnitCircle * reach;
  vLightAndReach = vec4(aPeak, 1.0 / (reach * reach));
  gl_Position = vec4(aPlace + vOffset * uCoreSize, 0.0, 1.0);
}
