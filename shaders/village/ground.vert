#version 330 core
// For what lies on the ground's picture: the ground itself, the water and the crate's shadow.
#include "mesh.glsl"

uniform mat4 uViewProjection;
uniform float uGroundSpan;

out vec2 vUv;
out vec3 vPoint;
out vec3 vWater;  // metres fallen, metres from the bank, and -1 to 1 across the fall

void main() {
  vPoint = instancePoint(aPosition);
  vUv = vPoint.xz / uGroundSpan + 0.5;
  vWater = vec3(aSwayGlow, aNormal.x);
  gl_Position = uViewProjection * vec4(vPoint, 1.0);
}
