#version 330 core
// A star's image: a Gaussian core, and the wide wings (halation) that show only round a bright one.
#include "comet/film.glsl"

in vec2 vOffset;               // from the centre, in the core's standard deviations
flat in vec4 vLightAndReach;  // the core's peak, and 1 / the square of the offset at which it is cut off
out vec4 fragColour;

uniform vec2 uWings;  // their peak over the core's, and 1 / their width²

void main() {
  float squared = dot(vOffset, vOffset);
  float wing = 1.0 / (1.0 + squared * uWings.y);
  float window = max(1.0 - squared * vLightAndReach.w, 0.0);
  vec3 light = vLightAndReach.rgb * (exp(-0.5 * squared) + uWings.x * wing * wing * window);
#ifdef HDR
  // Added to linear light, so give what it would add to a typical sky.
  const vec3 kSky = vec3(0.12);
  fragColour = vec4(expose(mix(kSky, vec3(1.0), develop(light)), light) - unlit(kSky), 1.0);
#else
  fragColour = vec4(develop(light), 1.0);
#endif
}
