#version 330 core
// Screens the bloom over the picture, which brightens its surroundings without clipping.
uniform sampler2D uPicture;
uniform sampler2D uBloom;
uniform float uStrength;

in vec2 vUv;
out vec4 fragColour;

void main() {
  vec3 picture = texture(uPicture, vUv).rgb;
  fragColour = vec4(picture + (1.0 - picture) * texture(uBloom, vUv).rgb * uStrength, 1.0);
}
