#version 330 core
#include "colour.glsl"
#include "planet/moving_shadows.glsl"

uniform sampler2D uAtlas;  // sunlight, skylight, fine noise, broad noise

in vec3 vPoint;
in vec3 vUvCovered;
in vec3 vCover;
in vec3 vBare;
in vec3 vShade;
out vec4 fragColour;

// From 0 to 1 as x passes 0, over a width of 1 / sharpness.
float edge(float x, float sharpness) { return clamp(x * sharpness + 0.5, 0.0, 1.0); }

#ifdef WATER
in vec4 vWater;
in vec3 vFoam;
in vec3 vDepthSwellRipple;

vec3 withSea(vec3 land, vec2 noise) {
  float swell = vDepthSwellRipple.y;
  float depth = vDepthSwellRipple.x + 0.014 * swell + 0.04 * noise.y;
  land *= 1.0 - 0.09 * edge(depth + 0.035, 70.0);  // wet sand

  vec3 sea = mix(land, vWater.rgb, clamp(0.45 + depth * 6.0, 0.0, 1.0));
  float ripple = noise.y + 0.2 * vDepthSwellRipple.z;
  sea += 0.05 * edge(0.03 - abs(ripple), 25.0);
  float glint = edge(noise.x - 0.16, 22.0) * edge(0.06 - abs(ripple + 0.1 * swell), 18.0) * vWater.a;
  // Foam lies along the water's edge, and in one broken line a little way out.
  float breaker = 0.008 + 0.03 * noise.x - abs(depth - 0.085 + 0.02 * swell);
  float foam = max(edge(0.024 + 0.03 * noise.x - depth, 250.0), 0.7 * edge(breaker, 220.0));
  sea = mix(sea, vFoam, max(foam, glint));
  return mix(land, sea, edge(depth, 300.0));
}
#endif

#ifdef GRID
// Lines of latitude and longitude every 15 degrees, on a chequer that is mint in the north and blue in the south.
vec3 gridColour(vec3 up) {
  float ring = length(up.xz);
  vec2 cell = vec2(atan(up.x, up.z), atan(up.y, ring)) * (12.0 / 3.14159265);
  vec2 toLine = abs(fract(cell + 0.5) - 0.5) * vec2(ring, 1.0) * 2.618;  // in world units
  float sharpness = 1.0 / max(length(fwidth(vPoint)) * 0.7, 1e-4);
  vec3 colour = up.y > 0.0 ? vec3(0.62, 0.86, 0.72) : vec3(0.62, 0.78, 0.95);
  colour *= 1.04 - 0.08 * mod(floor(cell.x) + floor(cell.y), 2.0);
  colour = mix(colour, vec3(1.0), edge(0.022 - min(toLine.x, toLine.y), sharpness));
  return mix(colour, vec3(0.98, 0.52, 0.45), edge(0.05 - abs(up.y) * 10.0, sharpness));
}
#endif

void main() {
  vec4 baked = texture(uAtlas, vUvCovered.xy);
  vec2 noise = (baked.ba - 0.5) * vec2(1.0, 0.8);
#ifdef GRID
  vec3 colour = vCover * gridColour(normalize(vPoint));
#else
  float covered = vUvCovered.z + 0.14 * noise.x + 0.12 * noise.y;
  vec3 cover = vCover * (0.985 + 0.05 * noise.x + 0.035 * edge(noise.y + 0.3 * noise.x, 14.0));
  // Bare ground is speckled, and a little darker where the turf overhangs it.
  vec3 bare = vBare * (1.0 + 0.04 * noise.y - 0.06 * edge(noise.x - 0.23, 20.0) - 0.08 * edge(covered + 0.03, 14.0));
  vec3 colour = mix(bare, cover, edge(covered, 70.0));
#endif
#ifdef WATER
  colour = withSea(colour, noise);
#endif
#ifdef STILL
  vec2 light = baked.rg;  // no moving shadow can reach it
#else
  vec2 light = min(baked.rg, movingLight(vPoint));
#endif
  colour *= mix(vShade, vec3(1.0), light.x) * (vec3(0.7, 0.76, 0.8) + vec3(0.3, 0.24, 0.2) * light.y);
  fragColour = vec4(colour, 1.0);
}
