// Value noise from 0 to 1, with one cell a unit. The hash is integer, so every GPU gives the same pattern.
vec4 hashCorners(uvec4 key) {
  key = (key ^ (key >> 15u)) * 0x2c1b3c6du;
  key = (key ^ (key >> 12u)) * 0x297a2d39u;
  return vec4(key >> 16u) / 65535.0;
}

float valueNoise(vec3 point) {
  const uvec3 kStride = uvec3(73856093u, 19349663u, 83492791u);
  uvec3 cell = uvec3(ivec3(floor(point)) + 100000) * kStride;
  vec3 part = smoothstep(0.0, 1.0, fract(point));
  uvec4 square = cell.x + cell.y + cell.z + uvec4(0u, kStride.x, kStride.y, kStride.x + kStride.y);
  vec4 corners = mix(hashCorners(square), hashCorners(square + kStride.z), part.z);
  vec2 sides = mix(corners.xy, corners.zw, part.y);
  return mix(sides.x, sides.y, part.x);
}
