// The shadow of the walker, or with CRATE that of one crate. The indices are constants on purpose: a software
// rasteriser fetches an array element afresh for each pixel when a loop picks it, which is five times slower.
#include "movers.glsl"

// Every pixel of ground pays for this, so it is ballLight() in squared distances, with no root or division.
// Gives the sunlight that is left, and how far the point is from the ball; both from 0 to 1.
vec2 cheapBallLight(vec3 point, vec4 ball) {
  vec3 toBall = ball.xyz - point;
  float along = max(dot(toBall, uMoverLight), 0.0);
  float distance2 = dot(toBall, toBall);
  return clamp(vec2((distance2 - along * along - ball.w * ball.w) * 22.0 + 0.4, 0.25 + 5.0 * distance2), 0.0, 1.0);
}

vec2 movingLight(vec3 point) {
#ifdef CRATE
  return boxLight(point, uBoxes[0], uBoxes[1], uBoxes[2], uBoxes[3].xyz, uBoxes[4].xyz);
#else
  vec2 body = cheapBallLight(point, uBalls[0]);
  return vec2(min(body.x, cheapBallLight(point, uBalls[1]).x), body.y);
#endif
}
