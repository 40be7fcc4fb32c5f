#version 330 core
uniform sampler2D uSky;

in vec2 vUv;
in vec2 vScreen;
out vec4 fragColour;

#ifdef BEHIND_PICTURE
uniform sampler2D uPicture;  // premultiplied and larger, so one fetch blends four samples

void main() {
  vec4 front = texture(uPicture, vScreen);
  fragColour = vec4(front.rgb + texture(uSky, vUv).rgb * (1.0 - front.a), 1.0);
}
#else
void main() { fragColour = vec4(texture(uSky, vUv).rgb, 1.0); }
#endif
