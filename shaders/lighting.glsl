// The light that reaches a surface, in linear units. It is called for each pixel with HDR, and otherwise for
// each vertex.
#include "colour.glsl"
#include "frame.glsl"

uniform vec3 uToSun;
uniform vec3 uSunLight;
uniform vec3 uSkyLight;
uniform vec3 uBounceLight;
uniform vec4 uFarSide;  // w is how deep its night is
uniform vec4 uSunbeam;  // a point on its axis, and 1 / its radius squared
uniform float uNight;
uniform int uLightCount;
uniform vec4 uLightPlaces[16];  // w is 1 / range squared
uniform vec4 uLightColours[16];
uniform vec3 uFogColour;  // sRGB
uniform float uFogStart;
uniform float uFogDensity;

// From the material.
uniform float uFoliage;  // 0 or 1
uniform float uEmissive;
uniform float uFogged;
uniform float uRimLight;

struct Light {
  vec3 ambient;  // all that the shadow map does not stop
  vec3 sun;
  float night;
  float lamplight;  // how much of the ambient light is from point lights
};

vec3 pointLights(vec3 point, vec3 normal) {
  vec3 sum = vec3(0.0);
#ifdef HDR
  int count = uLightCount;
#else
  const int count = 6;  // a fixed loop is unrolled, and then costs a tenth as much in software
#endif
  for (int i = 0; i < count; ++i) {
    vec3 toLight = uLightPlaces[i].xyz - point;
    float distance2 = dot(toLight, toLight) + 1e-4;
    float reach = distance2 * uLightPlaces[i].w;
    float window = max(1.0 - reach, 0.0);
    float facing = max(dot(normal, toLight) * inversesqrt(distance2) * 0.7 + 0.3, 0.0);
    sum += uLightColours[i].rgb * (window * window * facing / (1.0 + 5.0 * reach));
  }
  return sum;
}

// A planet shades its own far side: 0 there, and 1 on its lit side or on flat land.
float daySideAt(vec3 up) { return max(smoothstep(-0.15, 0.2, dot(up, uToSun)), 1.0 - uUp.w); }

float nightAt(vec3 up) { return max(uNight, (1.0 - daySideAt(up)) * uFarSide.w); }

// Sunlight that comes through a gap in thin cloud: 1 in the beam, and less outside it.
float sunbeamAt(vec3 point) {
  const float kThroughCloud = 0.52;
  vec3 aside = cross(point - uSunbeam.xyz, uToSun);
  return mix(1.0, kThroughCloud, smoothstep(0.1, 1.0, dot(aside, aside) * uSunbeam.w));
}

Light lightAt(vec3 point, vec3 normal, float glow) {
  vec3 up = upAt(point);
  vec3 toEye = normalize(uEye - point);
  float rim = 1.0 - abs(dot(normal, toEye));
  // Lambert's law, eased so that slanting light stays bright. It wraps round foliage.
  float facing = max(mix(dot(normal, uToSun), dot(normal, uToSun) * 0.7 + 0.3, uFoliage), 0.0);
  facing *= 1.35 - 0.35 * facing;
  float daySide = daySideAt(up);

  Light light;
  light.night = nightAt(up);
  light.sun = uSunLight * (facing * daySide * sunbeamAt(point));
  // Hemisphere lighting, a rim light, and sunlight that is scattered through leaves or bounces back from what
  // it falls on (a fill light).
  float fill = max(0.3 - dot(normal, uToSun), 0.0);
  light.ambient = mix(uBounceLight, uSkyLight, dot(normal, up) * 0.5 + 0.5) +
                  (uSkyLight + 0.4 * uSunLight) * (uRimLight * rim * rim * rim) +
                  uSunLight * (((0.09 + 0.2 * fill) * uFoliage + 0.2 * fill) * daySide);
  vec3 lamps = pointLights(point, normal);
  light.lamplight = lamps.r / (lamps.r + light.ambient.b + uSunLight.r + 1e-6);
  light.ambient = light.ambient * mix(uFarSide.rgb, vec3(1.0), daySide) + lamps;
  light.ambient = mix(light.ambient, vec3(1.0), uEmissive) + glow;
  light.sun *= 1.0 - uEmissive;
  return light;
}

// Colours fade toward blue by moonlight, and toward grey by lamplight, which would otherwise turn grass lime.
vec3 albedoOf(vec3 srgb, Light light) {
  vec3 colour = toLinear(srgb);
  float moonlit = light.night * max(0.45 - 0.8 * light.ambient.r, 0.0);
  float grey = dot(colour, vec3(0.3, 0.6, 0.1));
  return mix(mix(colour, vec3(grey), 0.55 * light.lamplight), grey * vec3(0.6, 1.0, 1.45), moonlit);
}

vec3 withFog(vec3 linear, vec3 point) {
  float fog = clamp((distance(point, uEye) - uFogStart) * uFogDensity, 0.0, 0.8) * uFogged;
  return mix(linear, toLinear(uFogColour), fog);
}
