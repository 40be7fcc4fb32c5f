#version 330 core
// One corner of the triangle round a star; see StarPainter::Corner.
layout(location = 0) in vec4 aPlaceAndOffset;
layout(location = 1) in vec4 aLightAndReach;

out vec2 vOffset;
flat out vec4 vLightAndReach;

void main() {
  gl_Position = vec4(aPlaceAndOffset.xy, 0.0, 1.0);
  vOffset = aPlaceAndOffset.zw;
  vLightAndReach = aLightAndReach;
}
