// Finishes, at a pixel, the lighting that surface.vert began.
#include "lighting.glsl"
#include "shadow.glsl"

uniform float uSpecular;

in vec3 vPoint;
in vec3 vNormal;
in vec3 vShade;
in vec3 vShadowPoint;
in float vGlow;

#ifdef HDR
float sunVisibility() {
  // The receiver's plane, in the map's space (receiver plane depth bias).
  vec3 plane = cross(dFdx(vShadowPoint), dFdy(vShadowPoint));
  vec2 slope = -plane.xy * plane.z / max(plane.z * plane.z, 1e-30);
  return softShadow(vShadowPoint, clamp(slope, -3.0, 3.0));
}

// From an sRGB colour to linear light. The highlight is Blinn-Phong. A shadow takes `shadowDepth` of the sun.
vec3 finishLight(vec3 colour, vec3 normal, float shininess, float shadowDepth) {
  Light light = lightAt(vPoint, normal, vGlow);
  vec3 halfway = normalize(normalize(uEye - vPoint) + uToSun);
  float highlight = uSpecular * pow(max(dot(normal, halfway), 1e-4), shininess);
  vec3 sun = light.sun * mix(1.0, sunVisibility(), shadowDepth);
  return withFog(albedoOf(colour, light) * (light.ambient + sun) + sun * highlight, vPoint);
}
#else
// The colour is already lit and in sRGB.
vec3 finishLight(vec3 colour, vec3 normal, float shininess, float shadowDepth) {
#ifdef PIXEL_SHADOWS
  colour *= mix(vec3(1.0), vShade, shadowDepth * (1.0 - hardShadow(vShadowPoint)));
#endif
  return colour;
}
#endif
