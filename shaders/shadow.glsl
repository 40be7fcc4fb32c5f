// Shadow mapping: a point is lit if the sun sees nothing nearer along its ray.
uniform highp sampler2DShadow uShadowMap;
uniform mat4 uWorldToShadow;
uniform float uShadowWidth;  // metres across the map
uniform float uShadowTexel;  // and across a texel

// The point is lifted along its normal (normal offset bias), against shadow acne. `lift` is extra, in metres.
vec3 shadowPoint(vec3 point, vec3 normal, float lift) {
  return (uWorldToShadow * vec4(point + normal * (uShadowTexel + lift), 1.0)).xyz;
}

// From 0 in shadow to 1 in the sun. The sampler compares four texels and blends the results.
float hardShadow(vec3 at) { return texture(uShadowMap, at); }

// Percentage-closer filtering (PCF) over a disc, with taps on a golden-angle spiral. `slope` is how the
// receiver's depth changes across the map, so that a wide disc does not shade the surface that it lies on.
float softShadow(vec3 at, vec2 slope) {
  const int kTaps = 16;
  const int kProbes = 6;
  const float kPenumbra = 0.035;  // metres
  float radius = max(kPenumbra, 4.5 * uShadowTexel) / uShadowWidth;
  vec2 direction = vec2(1.0, 0.0);
  float sum = 0.0;
  for (int i = 0; i < kTaps; ++i) {
    // Most pixels are wholly lit or wholly shaded, and the first taps, which span the disc, can tell.
    if (i == kProbes && (sum == 0.0 || sum == float(kProbes))) return sum / float(kProbes);
    int ring = (15 + 13 * i) % kTaps;
    vec2 offset = direction * (radius * sqrt((float(ring) + 0.5) / float(kTaps)));
    sum += textureLod(uShadowMap, at + vec3(offset, min(dot(offset, slope), 0.0)), 0.0);
    direction = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * direction;
  }
  return sum / float(kTaps);
}
