#version 330 core
// Anti-aliasing after the idea of Timothy Lottes's FXAA: find which way an edge runs, and blur along it but not
// across. Whole texels are read, because filtering costs a software rasteriser three times as much.
uniform sampler2D uPicture;
uniform vec2 uSize;  // in texels

in vec2 vUv;
out vec4 fragColour;

vec3 texelAt(vec2 at) { return texelFetch(uPicture, ivec2(clamp(at, vec2(0.0), uSize - 0.5)), 0).rgb; }

void main() {
  vec2 at = vUv * uSize;
  vec3 centre = texelAt(at);
  vec3 west = texelAt(at - vec2(1.0, 0.0));
  vec3 east = texelAt(at + vec2(1.0, 0.0));
  vec3 south = texelAt(at - vec2(0.0, 1.0));
  vec3 north = texelAt(at + vec2(0.0, 1.0));
  const vec3 kLuma = vec3(0.4, 0.6, 0.0);
  vec4 steps = abs(kLuma * mat4x3(west, east, south, north) - dot(centre, kLuma));
  vec2 slope = steps.xz + steps.yw;  // a thin line counts too, though its two sides are alike
  float amount = clamp(max(slope.x, slope.y) * 9.0 - 0.2, 0.0, 0.55);
  vec3 along = 0.5 * mix(west + east, south + north, slope.x / (slope.x + slope.y + 1e-5));
  fragColour = vec4(mix(centre, along, amount), 1.0);
}
