// The sky's own light and the air mass, from the table that ground_sky.cpp fills. Rays are east, north and up.
uniform sampler2D uAir;
uniform vec2 uTowardSun;  // level, and of unit length

vec4 airAlong(vec3 ray) {
  float fromSun = sqrt(max(0.5 - 0.5 * dot(ray.xy, uTowardSun) * inversesqrt(dot(ray.xy, ray.xy) + 1e-9), 0.0));
  return textureLod(uAir, vec2(fromSun, sqrt(max(ray.z, 0.0))), 0.0);
}
