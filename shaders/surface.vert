#version 330 core
// Every mesh. With HDR it only hands on its values. Otherwise it lights and tone-maps them here, and with
// PIXEL_SHADOWS leaves the shadow to the pixel. The linker drops the outputs that a variant does not read.
#include "cards.glsl"
#include "lighting.glsl"
#include "mesh.glsl"
#include "shadow.glsl"
#include "wind.glsl"

uniform vec4 uAfterglow;  // toward the sunset, and its strength
uniform float uSurf;  // these two are as in gfx::Material
uniform float uReach;
uniform vec4 uTrampler;  // w is 1 if this mesh bends away from it

invariant gl_Position;  // blended meshes are drawn twice at the same depth
out vec3 vPoint;
out vec3 vNormal;
out vec2 vUv;
out vec3 vColour;  // sRGB: as painted with HDR, and otherwise lit
out vec3 vBareColour;
out vec3 vWhite;  // what white would be, for foam
out vec3 vShade;  // what shadow multiplies a lit colour by
out vec3 vShadowPoint;
out vec3 vGrainPoint;
flat out vec4 vGrain;
out float vAlpha;
out float vGlow;
out float vCover;
out float vGrass;  // of terrain: 1 where its cover is green, and 0 where it is snow
out vec2 vScreenUp;  // the way that a blade would point on the screen, in the wind
out float vWaterDepth;
out float vFresnel;  // how much of the sky water reflects
out float vSheen;  // how much more its wavelets do: at a slant, and on the way to the sun

vec3 shown(vec3 srgb, Light light, float sun, vec3 point) {
#ifdef HDR
  return srgb;
#else
#ifdef TEXTURED
  const float kTexel = 0.72;  // a typical one; lit as white, it would lose its sunlight to the tone map
#else
  const float kTexel = 1.0;
#endif
  return display(withFog(albedoOf(srgb * kTexel, light) * (light.ambient + light.sun * sun), point)) / kTexel;
#endif
}

// Where a direction points on the screen, from a place in clip space. The result has no set length.
vec2 onScreen(vec3 direction, vec4 place) {
  mat3 rows = transpose(mat3(uViewProjection));
  vec4 change = uViewProjection * vec4(direction, 0.0);
  return (change.xy * place.w - place.xy * change.w) * vec2(length(rows[1]), length(rows[0]));  // pixels are square
}

void main() {
  vec3 point = instancePoint(aPosition);
  vec3 normal = instanceNormal(aNormal);
  vec3 up = upAt(point);
  vec3 fromFeet = point - uTrampler.xyz;
  vec3 parting = fromFeet * (uTrampler.w * aSwayQuiver.x * max(0.5 - 2.7 * dot(fromFeet, fromFeet), 0.0));
  vec3 moved = point + windOffset(point, up, aSwayQuiver.x, aSwayQuiver.y) + parting - up * dot(parting, up);
  moved -= up * (0.2 * edge(distance(uEye, point) - uReach + 0.7, 0.7));  // over its last 1.4 m
  vec3 toEye = normalize(uEye - point);
  vec3 spread = vec3(0.0);
  vUv = aUv;
#ifdef CARDS
  // A card stands a little proud of its plant. One that goes round to the back of a crown shrinks away.
  spread = cardCorner(toEye, up + 0.6 * normalize(transpose(mat3(uViewProjection))[1]));
  spread = (spread + toEye * (0.3 * length(spread))) * edge(dot(normal, toEye) + 0.25, 4.0);
  vUv = cardUv();
#endif
  gl_Position = uViewProjection * vec4(moved + spread, 1.0);

  vPoint = moved;
  vNormal = normal;
  vAlpha = aColour.a;
  vGrainPoint = aPosition * length(aRows[0].xyz);
  vGrain = vec4(aGrainAxisGrain.xyz / 127.0, aGrainAxisGrain.w);
  vCover = aCover;
  vGrass = clamp(5.0 * (aColour.g - aColour.b), 0.0, 1.0);
  vScreenUp = onScreen(up + windOffset(point, up, 3.5, 0.0), gl_Position);
  // From afar the surf and the shallows are widened, or they would be thinner than a pixel.
  vWaterDepth = aWaterDepthBillboard.x / (1.0 + 0.06 * uSurf * uSurf * max(distance(uEye, point) - 13.0, 0.0));
  float grazing = 1.0 - max(dot(normal, toEye), 0.0);
  float sunPath = smoothstep(0.75, 1.0, dot(normal, normalize(toEye + uAfterglow.xyz)));
  float path = sunPath * sunPath * sunPath;
  vFresnel = 0.05 + 0.75 * grazing * grazing * grazing + uAfterglow.w * 0.75 * path * path;
  vSheen = 0.1 + 0.3 * grazing + uAfterglow.w * (0.17 + 0.75 * path);
  vGlow = aGlowNightGlow.x + aGlowNightGlow.y * min(3.0 * nightAt(up), 1.0);

  float lift = 0.06 * uFoliage;  // leaves would speckle each other
  float sun = 1.0;
  // Where the light grazes a surface, its facets would shade each other (the shadow terminator).
  float grazed = 1.0 - abs(dot(normal, uToSun));
  float grazingLift = 0.05 * grazed * grazed * grazed * grazed;
#ifdef HDR
  vShadowPoint = shadowPoint(moved, normal, lift + 0.006 + grazingLift);
#endif
#ifdef PIXEL_SHADOWS
  vShadowPoint = shadowPoint(point, normal, 1.5 * lift + 2.0 * grazingLift + 0.016);
#endif
#ifdef VERTEX_SHADOWS
  sun = hardShadow(shadowPoint(point + uToSun * 0.1, normal, 0.05 + 1.5 * lift));
#endif

  Light light = lightAt(point, normal, vGlow);
  vColour = shown(aColour.rgb * aTint.rgb, light, sun, point);
  vBareColour = shown(aBareColour.rgb, light, sun, point);
  vWhite = shown(vec3(1.0), light, sun, point);
  vShade = shown(aColour.rgb * aTint.rgb, light, 0.0, point) / max(vColour, 0.004);
}
