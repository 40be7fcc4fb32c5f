// Soft shadows and contact shade of a few moving balls and boxes, worked out at the point that receives
// them. gfx::Movers sets the uniforms. Combine the result with baked light by min(), so that a shadow
// which crosses another does not darken it twice.
uniform vec3 uMoverLight;
uniform int uBallCount;
uniform int uBoxCount;
uniform vec4 uBalls[8];   // centre and radius
uniform vec4 uBoxes[30];  // five each: three rows into the box's frame, half its size, 1 / the light there

// All three give the sunlight (x) and the skylight (y) that are left, from 0 to 1.

vec2 ballLight(vec3 point, vec4 ball) {
  vec3 toBall = ball.xyz - point;
  float along = max(dot(toBall, uMoverLight), 0.0);
  float distance2 = dot(toBall, toBall);
  float miss = sqrt(max(distance2 - along * along, 0.0));
  float blur = 0.18 * ball.w + 0.035 * along;
  float sun = along > 0.0 ? smoothstep(-blur, blur, miss - ball.w) : 1.0;
  float covered = min(ball.w * ball.w / distance2, 1.0);
  return vec2(sun, 1.0 - 0.7 * covered * covered);
}

vec2 boxLight(vec3 point, vec4 rowX, vec4 rowY, vec4 rowZ, vec3 halfSize, vec3 perLight) {
  vec3 local = vec4(point, 1.0) * mat3x4(rowX, rowY, rowZ);
  // The ray to the light lies between each pair of faces for a stretch. It hits where all three overlap.
  // Dividing each pair's overlap by its slant turns it into a distance across the ray.
  vec3 middle = -local * perLight;
  vec3 slant = abs(perLight);
  vec3 reach = halfSize * slant;
  vec3 clear = (abs(middle - middle.yzx) - reach - reach.yzx) / (slant + slant.yzx);
  vec3 leave = middle + reach;
  float along = min(leave.x, min(leave.y, leave.z));
  float blur = 0.015 + 0.014 * max(along, 0.0);
  float miss = max(max(clear.x, clear.y), max(clear.z, 0.02 - along));
  float gap = length(max(abs(local) - halfSize, 0.0));
  float close = max(1.0 - gap / halfSize.x, 0.0);
  return vec2(smoothstep(-blur, blur, miss), 1.0 - 0.6 * close * close);
}

// For a shader that knows of one box at most. It is cheaper than the loops below.
vec2 firstBoxLight(vec3 point) {
  return uBoxCount == 0 ? vec2(1.0) : boxLight(point, uBoxes[0], uBoxes[1], uBoxes[2], uBoxes[3].xyz, uBoxes[4].xyz);
}

// A software rasteriser runs each loop's body at least once. A shader that has no use for one of the two
// kinds saves that by defining NO_BALLS or NO_BOXES.
vec2 moverLight(vec3 point) {
  vec2 light = vec2(1.0);
#ifndef NO_BALLS
  for (int i = 0; i < uBallCount; ++i) light = min(light, ballLight(point, uBalls[i]));
#endif
#ifndef NO_BOXES
  for (int i = 0; i < uBoxCount * 5; i += 5) {
    light = min(light, boxLight(point, uBoxes[i], uBoxes[i + 1], uBoxes[i + 2], uBoxes[i + 3].xyz,
                                uBoxes[i + 4].xyz));
  }
#endif
  return light;
}
