#version 330 core
// One triangle on the far plane, which looks up a picture through any affine map.
uniform mat3 uClipToUv;

out vec2 vUv;
out vec2 vScreen;  // 0 to 1

void main() {
  vScreen = vec2((gl_VertexID & 1) * 2, gl_VertexID & 2);
  gl_Position = vec4(vScreen * 2.0 - 1.0, 1.0, 1.0);
  vUv = (uClipToUv * gl_Position.xyw).xy;
}
