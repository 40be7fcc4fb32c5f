#version 330 core
// Anti-aliasing in two fetches, after the idea of Timothy Lottes's FXAA: find which way an edge runs, and
// blur along it but not across.
uniform sampler2D uPicture;
uniform vec2 uPixel;

in vec2 vUv;
out vec4 fragColour;

void main() {
  // Pixels are shaded in blocks of 2 x 2. Each reads the outer corner of its block, and the derivatives
  // share the four readings.
  vec2 outward = fract(gl_FragCoord.xy * 0.5) * 2.0 - 1.0;
  vec3 corner = texture(uPicture, vUv + outward * uPixel).rgb;
  float luma = dot(corner.rg, vec2(0.4, 0.6));
  vec2 slope = vec2(dFdx(luma), dFdy(luma));
  float steepness = max(abs(slope.x), abs(slope.y));
  float amount = smoothstep(0.015, 0.09, steepness);
  vec2 along = vec2(-slope.y, slope.x) / (steepness + 1e-4);
  // That corner lies to one side along the edge, and the second fetch goes to the other.
  along *= dot(along, outward) > 0.0 ? -0.5 : 0.5;
  fragColour = vec4(mix(texture(uPicture, vUv + along * amount * uPixel).rgb, corner, 0.3 * amount), 1.0);
}
