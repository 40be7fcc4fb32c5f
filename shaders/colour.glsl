// Light is summed in linear units, and turned into sRGB by the pass that draws it. The curves are
// polynomials, because pow() is slow on a software rasteriser; a mid-tone comes back within 2 of 255.

vec3 toLinear(vec3 srgb) { return srgb * srgb * (0.31 * srgb + 0.69); }

vec3 toSrgb(vec3 linear) {
  vec3 root = sqrt(linear);
  return root * (1.138 - 0.138 * root);
}

// Leaves everything below 0.6 as it was painted, so pastels keep their hue, and eases 1.4 into white.
vec3 toneMap(vec3 linear) {
  linear = clamp(linear, 0.0, 1.4);
  vec3 over = max(linear - 0.6, 0.0);
  return linear - over * over * 0.625;
}

// From light to the screen. Where the light varies slowly, a vertex shader can do this.
vec3 display(vec3 linear) { return toSrgb(toneMap(linear)); }

// What to write for an sRGB colour that must reach the screen as it is. With HDR, that undoes display().
vec3 unlit(vec3 srgb) {
#ifdef HDR
  vec3 root = (1.138 - sqrt(1.295044 - 0.552 * clamp(srgb, 0.0, 1.0))) / 0.276;
  vec3 mapped = root * root;
  return mix(mapped, 1.4 - sqrt(max(1.0 - mapped, 0.0) * 1.6), step(0.6, mapped));
#else
  return srgb;
#endif
}

// Add this last, to hide the steps in a slow gradient. The pattern is Martin Roberts's R2 sequence.
float dither(vec2 pixel) { return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0; }
