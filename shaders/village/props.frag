#version 330 core
noperspective in vec3 vColour;
out vec4 fragColour;

#ifdef TEXTURED
uniform sampler2D uTexture;
in vec2 vUv;

// sRGB is close to a power of the light, so a product of two sRGB colours is close to right.
void main() { fragColour = vec4(vColour * texture(uTexture, vUv).rgb, 1.0); }
#else
void main() { fragColour = vec4(vColour, 1.0); }
#endif
