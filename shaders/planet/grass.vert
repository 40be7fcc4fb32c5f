#version 330 core
#include "planet/moving_shadows.glsl"
#include "planet/light.glsl"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aColour;  // alpha is the height above the root, as a part of the greatest
layout(location = 2) in vec4 aLight;   // sun, sky, lamp, and how squarely the ground faces the sun

out vec3 vColour;

void main() {
  vec3 up = normalize(aPosition);
  // Blades bend in the wind, and part round the walker's feet.
  vec3 fromWalker = aPosition - uWalker;
  vec3 parting = fromWalker * max(0.75 - 4.0 * dot(fromWalker, fromWalker), 0.0);
  vec3 point = aPosition + (windAt(aPosition, up) * 0.08 + parting - up * dot(parting, up)) * aColour.a;

  Light light = lightAt(point, up);
  vec2 open = min(aLight.xy, movingLight(aPosition));
  vec3 lit = light.sky + kLamp * (aLight.z * light.night) + light.sun * (sunShare(aLight.w) * open.x * cloudLight(up));
  vColour = mix(display(albedo(aColour.rgb, light) * lit * (0.6 + 0.4 * open.y)), uHaze, hazeAt(point));
  gl_Position = uViewProjection * vec4(point, 1.0);
}
