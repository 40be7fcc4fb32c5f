// A surface's alpha, which is its texture's times its vertex's.
uniform float uCutoff;   // below this it is cut away; 0 for an opaque surface
uniform float uBlended;  // 1 if its alpha is also how see-through it is

in float vAlpha;

float coverage(float textureAlpha) {
  float alpha = textureAlpha * vAlpha;
  if (alpha < uCutoff) discard;
  return mix(1.0, alpha, uBlended);
}
