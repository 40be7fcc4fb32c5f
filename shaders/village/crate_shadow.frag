#version 330 core
// Multiplies the ground by whatever shade the crate adds to what is baked there, so no place gets two shadows.
#include "box_shadow.glsl"

uniform sampler2D uPicture;
uniform vec3 uShadowTint;

in vec2 vUv;
in vec3 vPoint;
out vec4 fragColour;

void main() {
  float baked = texture(uPicture, vUv).a;
  vec2 left = boxLight(vPoint);
  vec3 before = mix(uShadowTint, vec3(1.0), baked);
  vec3 after = mix(uShadowTint, vec3(1.0), min(baked, left.x));
  fragColour = vec4(after / before * (0.3 + 0.7 * left.y), 1.0);
}
