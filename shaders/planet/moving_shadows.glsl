// The shadow of the walker, or with CRATE that of one crate. movingLight() gives the sunlight (x) and the
// skylight (y) that are left, from 0 to 1.

#ifdef CRATE
#include "box_shadow.glsl"

vec2 movingLight(vec3 point) { return boxLight(point); }
#else
uniform vec3 uWalkerLight;     // toward the light, where the walker is
uniform vec4 uWalkerBalls[2];  // centre and radius

// Every pixel of ground pays for this, so it works in squared distances, with no root or division.
vec2 ballLight(vec3 point, vec4 ball) {
  vec3 toBall = ball.xyz - point;
  float along = max(dot(toBall, uWalkerLight), 0.0);
  float distance2 = dot(toBall, toBall);
  return clamp(vec2((distance2 - along * along - ball.w * ball.w) * 22.0 + 0.4, 0.25 + 5.0 * distance2), 0.0, 1.0);
}

// No loop: a software rasteriser fetches an array element afresh for each pixel when a loop picks it.
vec2 movingLight(vec3 point) {
  vec2 body = ballLight(point, uWalkerBalls[0]);
  return vec2(min(body.x, ballLight(point, uWalkerBalls[1]).x), body.y);
}
#endif
