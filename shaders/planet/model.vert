#version 330 core
// Props, the walker, crates and turntables. The tint's alpha is the sunlight that reaches the model.
// A glow from 0 to 1 shows only after dusk. From 1 to 2 it shows at every hour, as much as it exceeds 1.
#include "mesh.glsl"
#include "planet/light.glsl"

invariant gl_Position;  // a crate's shadow is a second pass at the same depth
out vec3 vColour;
#ifdef FLOOR
out vec3 vPoint;
out vec3 vShade;
#endif
#ifdef TEXTURED
out vec2 vUv;
#endif

void main() {
  vec3 point = instancePoint(aPosition);
  vec3 up = normalize(point);
  point += windAt(point, up) * (0.05 * aSwayGlow.x);
  vec3 normal = instanceNormal(aNormal);

  Light light = lightAt(point, up);
  float downward = 0.5 - 0.5 * dot(normal, up);
  float rim = 1.0 - abs(dot(normal, normalize(uEye - point)));
  vec3 shaded = light.sky * (0.98 - 0.3 * downward + 0.5 * rim * rim * rim) + light.sun * (0.04 + 0.42 * downward);
  vec3 lit = shaded + light.sun * (sunShare(dot(normal, light.direction)) * aTint.a * cloudLight(up));

  vec3 paint = aColour.rgb * aTint.rgb;
  float haze = hazeAt(point);
  float glow = aSwayGlow.y > 1.0 ? aSwayGlow.y - 1.0 : aSwayGlow.y * min(light.night * 3.0, 1.0);
  vColour = mix(mix(display(albedo(paint, light) * lit), uHaze, haze), paint, glow);
  gl_Position = uViewProjection * vec4(point, 1.0);
#ifdef FLOOR
  vPoint = point;
  vShade = mix(sqrt(shaded / lit), vec3(1.0), haze);
#endif
#ifdef TEXTURED
  vUv = aUv;
#endif
}
