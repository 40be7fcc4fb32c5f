#version 330 core
#include "colour.glsl"

uniform sampler2D uPicture;

in vec3 vColour;
flat in vec4 vCloudShade;  // with its opacity, and premultiplied
flat in vec3 vCloudSunlight;
in vec2 vUv;
out vec4 fragColour;

void main() {
#ifdef PICTURE
  fragColour = vec4(unlit(texture(uPicture, vUv).rgb), 1.0);
#else
  vec3 colour = vColour;
#ifdef CLOUDS
  vec2 litAndCover = texture(uPicture, vUv).rg;
  colour += (vCloudShade.rgb - colour * vCloudShade.a) * litAndCover.y + vCloudSunlight * litAndCover.x;
#endif
#ifdef DITHER
  colour += dither(gl_FragCoord.xy);
#endif
  fragColour = vec4(unlit(colour), 1.0);
#endif
}
