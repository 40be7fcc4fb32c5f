#version 330 core
flat in vec2 vCentre;
flat in vec3 vShape;
flat in vec3 vColour;
out vec4 fragColour;

void main() {
  vec2 offset = gl_FragCoord.xy - vCentre;
  float squared = dot(offset, offset);
  float light = exp(-squared * vShape.y);
#ifdef QUADS
  // The halo and the four faint spikes that a telescope gives a bright star.
  float rim = max(0.0, 1.0 - sqrt(squared * vShape.z));
  float across = min(abs(offset.x), abs(offset.y));
  light += rim * rim * (0.1 / (1.0 + 0.5 * squared * vShape.y) + 0.035 * rim * max(0.0, 1.0 - 0.8 * across));
#endif
  vec3 colour = vColour * vColour * (light * vShape.x);
  fragColour = vec4(colour * inversesqrt(1.0 + colour * colour), 1.0);
}
