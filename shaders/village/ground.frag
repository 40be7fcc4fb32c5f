#version 330 core
// The ground's picture already holds its light.
uniform sampler2D uPicture;

in vec2 vUv;
out vec4 fragColour;

void main() { fragColour = vec4(texture(uPicture, vUv).rgb, 1.0); }
