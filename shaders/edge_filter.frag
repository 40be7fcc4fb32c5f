#version 330 core
// Anti-aliasing in three fetches, after the idea of Timothy Lottes's FXAA: find which way an edge runs, and
// blur along it but not across.
uniform sampler2D uPicture;
uniform vec2 uPixel;

in vec2 vUv;
out vec4 fragColour;

float luma(vec2 uv) { return dot(texture(uPicture, uv).rg, vec2(0.4, 0.6)); }

void main() {
  // Pixels are shaded in blocks of 2 x 2. Each reads the outer corner of its block, and the derivatives
  // share the four readings.
  vec2 outward = fract(gl_FragCoord.xy * 0.5) * 2.0 - 1.0;
  float corner = luma(vUv + outward * uPixel);
  vec2 slope = vec2(dFdx(corner), dFdy(corner));
  float steepness = max(abs(slope.x), abs(slope.y));
  vec2 along = vec2(-slope.y, slope.x) / (steepness + 1e-4) * smoothstep(0.015, 0.09, steepness) * uPixel;
  fragColour = vec4((texture(uPicture, vUv + along * 0.6).rgb + texture(uPicture, vUv - along * 0.6).rgb) * 0.5, 1.0);
}
