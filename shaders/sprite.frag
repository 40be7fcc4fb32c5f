#version 330 core
uniform sampler2D uAtlas;

in vec2 vUv;
flat in vec4 vShaded;
flat in vec3 vSunlight;
out vec4 fragColour;

void main() {
  vec2 litAndCover = texture(uAtlas, vUv).rg;  // premultiplied
  fragColour = vShaded * litAndCover.y + vec4(vSunlight * litAndCover.x, 0.0);
}
