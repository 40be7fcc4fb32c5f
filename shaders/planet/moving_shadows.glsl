// The shadow of the walker, or with CRATE that of one crate. The indices are constants on purpose: a software
// rasteriser fetches an array element afresh for each pixel when a loop picks it, which is five times slower.
#include "movers.glsl"

vec2 movingLight(vec3 point) {
#ifdef CRATE
  return boxLight(point, uBoxes[0], uBoxes[1], uBoxes[2], uBoxes[3].xyz, uBoxes[4].xyz);
#else
  return min(ballLight(point, uBalls[0]), ballLight(point, uBalls[1]));
#endif
}
