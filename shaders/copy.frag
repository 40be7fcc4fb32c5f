#version 330 core
// Fills the viewport with a part of a picture.

uniform sampler2D uPicture;

in vec2 vUv;
out vec4 fragColour;

void main() {
  fragColour = texture(uPicture, vUv);
#ifdef OPAQUE
  fragColour.a = 1.0;
#endif
}
