#version 330 core
#include "colour.glsl"

in vec3 vColour;
out vec4 fragColour;

void main() { fragColour = vec4(vColour + dither(gl_FragCoord.xy), 1.0); }
