#version 330 core
// One step down or up the bloom's chain: a 3 x 3 tent filter of what is brighter than the threshold.
uniform sampler2D uPicture;
uniform float uThreshold;

in vec2 vUv;
out vec4 fragColour;

void main() {
  const float kBrightest = 8.0;  // a single glint must not flash
  vec2 texel = 1.0 / vec2(textureSize(uPicture, 0));
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 9; ++i) {
    vec2 offset = vec2(i % 3 - 1, i / 3 - 1);
    vec3 colour = clamp(texture(uPicture, vUv + offset * texel).rgb, 0.0, kBrightest);
    float brightness = max(max(colour.r, colour.g), max(colour.b, 1e-4));
    float weight = (2.0 - abs(offset.x)) * (2.0 - abs(offset.y)) / 16.0;
    sum += colour * (weight * max(brightness - uThreshold, 0.0) / brightness);
  }
  fragColour = vec4(sum, 1.0);
}
