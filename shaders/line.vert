#version 330 core
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aAcrossWidthDash;
layout(location = 2) in vec4 aColour;

uniform mat4 uViewProjection;

out vec3 vAcrossWidthDash;
out vec4 vColour;

void main() {
  vAcrossWidthDash = aAcrossWidthDash;
  vColour = aColour;
  gl_Position = uViewProjection * vec4(aPosition, 1.0);
}
