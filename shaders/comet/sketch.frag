#version 330 core
in vec2 vEdge;
in vec4 vColour;
out vec4 fragColour;

void main() { fragColour = vec4(vColour.rgb, vColour.a * clamp((vEdge.y - abs(vEdge.x)) / 1.2, 0.0, 1.0)); }
