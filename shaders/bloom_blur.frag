#version 330 core
// A 3 x 3 blur of whatever is brighter than the threshold.
uniform sampler2D uPicture;
uniform vec2 uStep;
uniform float uThreshold;

in vec2 vUv;
out vec4 fragColour;

void main() {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 9; ++i) {
    vec3 colour = texture(uPicture, vUv + vec2(i % 3 - 1, i / 3 - 1) * uStep).rgb;
    float luma = dot(colour, vec3(0.3, 0.55, 0.15));
    sum += colour * (uThreshold > 0.0 ? smoothstep(uThreshold, 1.0, luma) : 1.0);
  }
  fragColour = vec4(sum / 9.0, 1.0);
}
