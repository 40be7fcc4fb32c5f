#version 330 core
// A star is a GL point if it is small. With QUADS it is an instanced quad, which no driver caps or drops at the edge.
layout(location = 0) in vec4 aStar;  // direction and magnitude
layout(location = 1) in vec4 aColour;

uniform mat3 uClipFromSky;
uniform vec4 uViewport;
uniform float uPixel;  // the size of a pixel of a view 720 high
uniform float uBoost;  // in magnitudes

flat out vec2 vCentre;  // in the window's pixels
flat out vec3 vShape;   // peak, 1 / core radius², 1 / reach²
flat out vec3 vColour;

void main() {
  vec3 clip = uClipFromSky * aStar.xyz;
  vec2 centre = clip.z > 0.0 ? clip.xy / clip.z : vec2(9.0);
  // As on film, a brighter star is both whiter and wider.
  float strength = exp2(0.74 * (6.0 + uBoost - aStar.w));
  float core = uPixel * (0.72 + 0.2 * sqrt(strength));
#ifdef QUADS
  float reach = uPixel * (3.0 + 4.2 * sqrt(strength));
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  gl_Position = vec4(centre + corner * 2.0 * reach / uViewport.zw, 0.0, 1.0);
#else
  float reach = 2.1 * core;
  gl_PointSize = 2.0 * reach;
  gl_Position = vec4(centre, 0.0, 1.0);
#endif
  vCentre = uViewport.xy + (centre * 0.5 + 0.5) * uViewport.zw;
  vShape = vec3(0.58 * strength, 1.0 / (core * core), 1.0 / (reach * reach));
  vColour = aColour.rgb;
}
