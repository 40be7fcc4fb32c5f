#version 330 core
#include "colour.glsl"

uniform sampler2D uPicture;
uniform float uSunset;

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
  vec3 texel = texture(uPicture, vUv).rgb;
  // The sheet of a sunset is lit from behind: bright where it is thin, and dark where it is thick.
  float thin = min(2.2 * texel.b, 0.9);
  vec2 litAndCover = mix(texel.rg, vec2(thin * (1.0 - texel.b), thin), uSunset);
  colour += (vCloudShade.rgb - colour * vCloudShade.a) * litAndCover.y + vCloudSunlight * litAndCover.x;
#endif
#ifdef DITHER
  colour += dither(gl_FragCoord.xy);
#endif
  fragColour = vec4(unlit(colour), 1.0);
#endif
}
