#version 330 core
layout(location = 0) in vec4 aPlace;  // Sketch::Vertex's at and edge
layout(location = 1) in vec4 aColour;

out vec2 vEdge;
out vec4 vColour;

void main() {
  gl_Position = vec4(aPlace.xy, 0.0, 1.0);
  vEdge = aPlace.zw;
  vColour = aColour;
}
