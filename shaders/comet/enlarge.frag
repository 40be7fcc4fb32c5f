#version 330 core
in vec2 vUv;
out vec4 fragColour;

uniform sampler2D uPicture;

void main() { fragColour = texture(uPicture, vUv); }
