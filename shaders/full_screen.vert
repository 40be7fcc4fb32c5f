#version 330 core
// One triangle that covers the viewport, on the far plane.
out vec2 vUv;  // 0 to 1, from the bottom left

void main() {
  vUv = vec2((gl_VertexID & 1) * 2, gl_VertexID & 2);
  gl_Position = vec4(vUv * 2.0 - 1.0, 1.0, 1.0);
}
