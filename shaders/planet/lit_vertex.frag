#version 330 core
// For what is lit at its vertices. FLOOR adds the shadows of moving things, and TEXTURED a picture.
in vec3 vColour;
out vec4 fragColour;

#ifdef FLOOR
#include "planet/moving_shadows.glsl"
in vec3 vPoint;
in vec3 vShade;
#endif
#ifdef TEXTURED
uniform sampler2D uTexture;
in vec2 vUv;
#endif

void main() {
  vec3 colour = vColour;
#ifdef TEXTURED
  colour *= texture(uTexture, vUv).rgb;
#endif
#ifdef FLOOR
  vec2 light = movingLight(vPoint);
  colour *= mix(vShade, vec3(1.0), light.x) * (0.72 + 0.28 * light.y);
#endif
  fragColour = vec4(colour, 1.0);
}
