// How far a vertex is moved: by gusts that roll over the land, and by the quiver behind a shock wave.
#include "frame.glsl"

vec3 windOffset(vec3 point, vec3 up, float sway, float quiver) {
  vec2 away = point.xz - uShockWave.xy;
  float range = length(away) + 0.01;
  float behind = max(uShockWave.z - range, 0.0);
  vec4 swing = wave(vec4(uTime * 0.25 - dot(point, vec3(0.12, 0.08, -0.08)),
                         uTime * 0.6 + dot(point, vec3(-0.4, 0.45, 0.4)), behind * 0.32, 0.0));
  vec3 downwind = cross(up, vec3(0.3, 0.0, 0.95));
  vec3 wind = downwind * (0.042 * swing.x + 0.01 * swing.y) + cross(up, downwind) * (0.02 * swing.y);
  float fade = max(1.0 - behind / 16.0, 0.0);
  float push = swing.z * fade * fade * uShockWave.w * 1.3 / ((range + 3.0) * range);
  return wind * sway + vec3(away.x, 0.0, away.y) * (push * (sway + quiver));
}
