#version 330 core
// One triangle on the far plane, which looks up the sky's picture.
uniform mat3 uClipToSky;

out vec2 vUv;

void main() {
  vec2 clip = vec2((gl_VertexID & 1) * 4, (gl_VertexID & 2) * 2) - 1.0;
  vUv = (uClipToSky * vec3(clip, 1.0)).xy;
  gl_Position = vec4(clip, 1.0, 1.0);
}
