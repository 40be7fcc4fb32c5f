// The soft shadow and contact shade of one box, worked out at the point that receives them. Combine the
// result with baked light by min(), so that a shadow which crosses another does not darken it twice.

uniform vec4 uBoxRows[3];  // from the world into the box's frame
uniform vec3 uBoxHalfSize;
uniform vec3 uBoxPerLight;  // 1 / the direction to the light, in that frame

// The sunlight (x) and the skylight (y) that are left, from 0 to 1.
vec2 boxLight(vec3 point) {
  vec3 local = vec4(point, 1.0) * mat3x4(uBoxRows[0], uBoxRows[1], uBoxRows[2]);
  // The ray to the light lies between each pair of faces for a stretch. It hits where all three overlap.
  // Dividing each pair's overlap by its slant turns it into a distance across the ray.
  vec3 middle = -local * uBoxPerLight;
  vec3 slant = abs(uBoxPerLight);
  vec3 reach = uBoxHalfSize * slant;
  vec3 clear = (abs(middle - middle.yzx) - reach - reach.yzx) / (slant + slant.yzx);
  vec3 leave = middle + reach;
  float along = min(leave.x, min(leave.y, leave.z));
  float blur = 0.015 + 0.014 * max(along, 0.0);
  float miss = max(max(clear.x, clear.y), max(clear.z, 0.02 - along));
  float gap = length(max(abs(local) - uBoxHalfSize, 0.0));
  float close = max(1.0 - gap / uBoxHalfSize.x, 0.0);
  return vec2(smoothstep(-blur, blur, miss), 1.0 - 0.6 * close * close);
}
