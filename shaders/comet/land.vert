#version 330 core
// The bottom of the view, as far up as any land reaches.
uniform float uTop;  // 0 to 1

out vec2 vUv;

void main() {
  vUv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * vec2(1.0, uTop);
  gl_Position = vec4(vUv * 2.0 - 1.0, 0.0, 1.0);
}
