// The fine patterns of gfx::Grain, as solid textures: 3D noise in the mesh's own frame, so no uv is needed.
#include "noise.glsl"

in vec3 vGrainPoint;
flat in vec4 vGrain;  // the axis of wood's fibres, and the kind

// What multiplies the colour. `pixel` is the width of a pixel in metres: what is finer fades, or it would flicker.
float grainShade(float pixel) {
  const float kPlaster = 1.0, kWood = 2.0;
  if (vGrain.w == 0.0) return 1.0;
  vec3 point = vGrainPoint;
  vec2 frequency = vec2(5.0, 19.0);  // stone; for each of two octaves, in cells a metre
  vec2 strength = vec2(0.13, 0.1);
  if (vGrain.w == kPlaster) {
    frequency = vec2(4.0, 21.0);
    strength = vec2(0.06, 0.04);
  } else if (vGrain.w == kWood) {
    point -= vGrain.xyz * (0.94 * dot(point, vGrain.xyz));  // stretched into fibres
    frequency = vec2(17.0, 55.0);
    strength = vec2(0.13, 0.13);
  }
  vec2 octaves = vec2(valueNoise(point * frequency.x), valueNoise(point * frequency.y)) - 0.5;
  return 1.0 + dot(octaves * strength, clamp(1.5 - frequency * pixel * 1.5, 0.0, 1.0));
}
