#version 330 core

uniform vec4 uPart;  // x, y, width and height, in fractions of the picture

out vec2 vUv;

void main() {
  vec2 corner = vec2((gl_VertexID & 1) * 2, gl_VertexID & 2);
  vUv = uPart.xy + corner * uPart.zw;
  gl_Position = vec4(corner * 2.0 - 1.0, 1.0, 1.0);
}
