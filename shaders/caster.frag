#version 330 core
// Only depth is written.
uniform sampler2D uTexture;

in vec2 vUv;

void main() {
#ifdef MASKED
  if (texture(uTexture, vUv).a < 0.5) discard;
#endif
}
