#version 330 core
// A picture that already holds its light: the ground or the sky.
uniform sampler2D uPicture;

in vec2 vUv;
out vec4 fragColour;

void main() { fragColour = vec4(texture(uPicture, vUv).rgb, 1.0); }
