#version 330 core
#include "colour.glsl"

uniform sampler2D uPicture;

in vec3 vColour;
in vec2 vUv;
out vec4 fragColour;

void main() {
#ifdef PICTURE
  fragColour = vec4(unlit(texture(uPicture, vUv).rgb), 1.0);
#else
  fragColour = vec4(unlit(vColour + dither(gl_FragCoord.xy)), 1.0);
#endif
}
