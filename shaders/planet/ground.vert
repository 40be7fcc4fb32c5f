#version 330 core
// Lights each of the ground's colours. The fragment shader only chooses between them, along crisp edges.
#include "planet/light.glsl"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aUvCoveredAltitude;
layout(location = 3) in vec4 aCover;  // alpha is lamplight
layout(location = 4) in vec4 aBare;

invariant gl_Position;  // a crate's shadow is a second pass at the same depth
out vec3 vPoint;
out vec3 vUvCovered;
out vec3 vCover;
out vec3 vBare;
out vec3 vShade;  // what shadow multiplies a colour by
#ifdef WATER
out vec4 vWater;  // alpha is the strength of the glints
out vec3 vFoam;
out vec3 vDepthSwellRipple;
#endif

void main() {
  vec3 up = normalize(aPosition);
  Light light = lightAt(aPosition, up);
  vec3 shaded = light.sky + kLamp * (aCover.a * light.night);
  vec3 lit = shaded + light.sun * (sunShare(dot(aNormal, light.direction)) * cloudLight(up));
  float haze = hazeAt(aPosition);

  vPoint = aPosition;
  vUvCovered = aUvCoveredAltitude.xyz;
  vCover = mix(display(albedo(aCover.rgb, light) * lit), uHaze, haze);
  vBare = mix(display(albedo(aBare.rgb, light) * lit), uHaze, haze);
  vShade = mix(min(sqrt(shaded / lit) * vec3(1.07, 1.01, 1.07), 1.0), vec3(1.0), haze);
  gl_Position = uViewProjection * vec4(aPosition, 1.0);

#ifdef WATER
  float depth = -aUvCoveredAltitude.w;
  vec3 water = mix(vec3(0.52, 0.91, 0.84), vec3(0.27, 0.76, 0.85), smoothstep(0.0, 0.28, depth));
  water = mix(water, vec3(0.25, 0.55, 0.85), smoothstep(0.2, 0.7, depth));
  vec3 toEye = normalize(uEye - aPosition);
  float grazing = 1.0 - max(dot(toEye, up), 0.0);
  float mirror = max(dot(normalize(toEye + light.direction), up), 0.0);
  mirror *= mirror;
  mirror *= mirror;
  mirror *= mirror;
  water = display(toLinear(water) * lit + light.sun * (0.1 * mirror * mirror));
  vWater = vec4(mix(water, uHaze, haze + 0.3 * grazing * grazing * grazing), 0.55 + 0.45 * mirror);
  vFoam = display(lit * 1.1 + 0.1);
  vDepthSwellRipple = vec3(depth, sin(uPhases.z + dot(aPosition, vec3(0.5, 0.7, -0.4))),
                           sin(uPhases.w + dot(aPosition, vec3(-1.1, 0.8, 1.3))));
#endif
}
