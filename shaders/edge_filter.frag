#version 330 core
// Anti-aliasing after the idea of Timothy Lottes's FXAA: find which way an edge runs, and blur along it but not
// across. Whole texels are read, because filtering costs a software rasteriser three times as much.
uniform sampler2D uPicture;  // not filtered

in vec2 vUv;
out vec4 fragColour;

void main() {
  vec3 centre = texture(uPicture, vUv).rgb;
  vec3 west = textureOffset(uPicture, vUv, ivec2(-1, 0)).rgb;
  vec3 east = textureOffset(uPicture, vUv, ivec2(1, 0)).rgb;
  vec3 south = textureOffset(uPicture, vUv, ivec2(0, -1)).rgb;
  vec3 north = textureOffset(uPicture, vUv, ivec2(0, 1)).rgb;
  const vec3 kLuma = vec3(0.4, 0.6, 0.0);
  vec4 steps = abs(kLuma * mat4x3(west, east, south, north) - dot(centre, kLuma));
  vec2 slope = steps.xz + steps.yw;  // a thin line counts too, though its two sides are alike
  float amount = clamp(max(slope.x, slope.y) * 9.0 - 0.2, 0.0, 0.55);
  vec3 along = 0.5 * mix(west + east, south + north, slope.x / (slope.x + slope.y + 1e-5));
  fragColour = vec4(mix(centre, along, amount), 1.0);
}
