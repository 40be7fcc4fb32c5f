#version 330 core
// A line with soft edges and a darker border, so that it reads on sand, grass and snow alike.
#include "colour.glsl"

in vec3 vAcrossWidthDash;  // from -1 to 1; half the width in pixels; the number of dashes so far
in vec4 vColour;
out vec4 fragColour;

void main() {
  float inside = (1.0 - abs(vAcrossWidthDash.x)) * vAcrossWidthDash.y;  // pixels from the edge
  float dash = clamp((0.32 - abs(fract(vAcrossWidthDash.z + 0.5) - 0.5)) * 25.0, 0.0, 1.0);
  vec3 colour = vColour.rgb * mix(0.6, 1.0, clamp(inside - 1.0, 0.0, 1.0));
  fragColour = vec4(unlit(colour), vColour.a * clamp(inside, 0.0, 1.0) * dash);
}
