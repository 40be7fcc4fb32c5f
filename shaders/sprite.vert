#version 330 core
// One quad for each gfx::Sprite.
#include "colour.glsl"

layout(location = 0) in vec3 aCentre;
layout(location = 1) in vec2 aHalfSize;
layout(location = 2) in float aShape;
layout(location = 3) in vec3 aLit;
layout(location = 4) in vec3 aShaded;
layout(location = 5) in vec3 aOpacityAdditiveAngle;

uniform mat4 uView;
uniform mat4 uProjection;

out vec2 vUv;
flat out vec4 vShaded;  // premultiplied
flat out vec3 vSunlight;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vUv = aShape < 3.5 ? vec2((aShape + corner.x) / 4.0, (1.0 - corner.y) / 16.0)
                     : vec2(corner.x, (aShape - 2.0 - corner.y) / 8.0);
  float opacity = aOpacityAdditiveAngle.x;
  vShaded = vec4(unlit(aShaded), 1.0 - aOpacityAdditiveAngle.y) * opacity;
  vSunlight = (unlit(aLit) - unlit(aShaded)) * opacity;

  vec2 turn = vec2(cos(aOpacityAdditiveAngle.z), sin(aOpacityAdditiveAngle.z));
  vec2 offset = mat2(turn, -turn.y, turn.x) * ((corner * 2.0 - 1.0) * aHalfSize);
  gl_Position = uProjection * (uView * vec4(aCentre, 1.0) + vec4(offset, 0.0, 0.0));
}
