#version 330 core
// Anti-aliasing after the idea of Timothy Lottes's FXAA: find which way an edge runs, and blur along it but not
// across. Whole texels are read, because filtering costs a software rasteriser three times as much.
uniform sampler2D uPicture;
uniform vec2 uSize;  // in texels

in vec2 vUv;
out vec4 fragColour;

void main() {
  ivec2 at = ivec2(vUv * uSize);
  ivec2 before = max(at - 1, 0);
  ivec2 after = min(at + 1, ivec2(uSize) - 1);
  vec3 centre = texelFetch(uPicture, at, 0).rgb;
  vec3 west = texelFetch(uPicture, ivec2(before.x, at.y), 0).rgb;
  vec3 east = texelFetch(uPicture, ivec2(after.x, at.y), 0).rgb;
  vec3 south = texelFetch(uPicture, ivec2(at.x, before.y), 0).rgb;
  vec3 north = texelFetch(uPicture, ivec2(at.x, after.y), 0).rgb;
  const vec3 kLuma = vec3(0.4, 0.6, 0.0);
  vec4 steps = abs(kLuma * mat4x3(west, east, south, north) - dot(centre, kLuma));
  vec2 slope = steps.xz + steps.yw;  // a thin line counts too, though its two sides are alike
  float amount = clamp(max(slope.x, slope.y) * 9.0 - 0.2, 0.0, 0.55);
  vec3 along = 0.5 * mix(west + east, south + north, slope.x / (slope.x + slope.y + 1e-5));
  fragColour = vec4(mix(centre, along, amount), 1.0);
}
