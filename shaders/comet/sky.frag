#version 330 core
// All the diffuse light: tails, coma, the Sun's glow and the Milky Way. It is summed in linear light, in units of
// the faintest that shows, and then stretched as an astrophotograph is.
in vec2 vUv;
out vec4 fragColour;

uniform sampler2D uTails;  // dust and ions, in the polar grid of tail_image.h
uniform sampler2D uMilkyWay;
uniform mat3 uCometRay;   // from vUv to a ray whose z is toward the nucleus
uniform mat3 uGalaxyRay;  // and to one in galactic axes
uniform vec3 uRings;      // PolarGrid's core², innermost and ringsPerStep
uniform vec2 uComa;       // 1 / radius², and brightness
uniform vec4 uSun;        // its direction in the comet's axes, and 1 / radius²
uniform float uGalaxyLight;
uniform float uTailLight;
uniform float uExposure;

const float kRings = 96.0;
const float kSpokes = 1024.0;
const float kMilkyWaySine = 0.75;

// atan(y, x) in turns from 0 to 1; the same approximation as the one that filled the grid.
float turnsOf(vec2 v) {
  vec2 size = abs(v);
  float ratio = (size.x - size.y) / (size.x + size.y + 1e-30);
  float squared = ratio * ratio;
  float fromPole = 0.125 + ratio * (0.15903 + squared * (-0.051116 + squared * (0.023279 - squared * 0.0062049)));
  float turn = 0.25 - (v.x < 0.0 ? -fromPole : fromPole);
  return 0.5 + (v.y < 0.0 ? -turn : turn);
}

vec3 cometLight(vec3 ray) {
  float squared = dot(ray.xy, ray.xy) / ((1.0 + ray.z) * (1.0 + ray.z) + 1e-6);
  float ring = (sqrt(sqrt(sqrt(squared + uRings.x))) - uRings.y) * uRings.z;
  vec2 tails = textureLod(uTails, vec2((ring + 0.5) / kRings, turnsOf(ray.xy) + 0.5 / kSpokes), 0.0).rg;

  // Gas thins as it flows out, until sunlight breaks up the molecules that glow green.
  float spread = squared * uComa.x;
  float halo = 1.0 / (1.0 + 0.3 * spread);
  float inner = inversesqrt(spread + 0.003);
  vec3 coma = uComa.y * halo * halo * inner * (vec3(1.3, 6.8, 4.8) + inner * vec3(3.6, 5.2, 4.2));
  // The green is what a photograph shows of the head, so the tails give way to it there.
  tails *= uTailLight * (1.0 - halo * halo) * (1.0 - 0.75 * halo);
  return tails.r * vec3(4.3, 3.4, 2.0) + tails.g * vec3(0.14, 0.43, 1.2) + coma;
}

vec3 sunLight(vec3 ray) {
  vec3 offset = ray - uSun.xyz;
  float glow = inversesqrt(1.0 + dot(offset, offset) * uSun.w);
  float squared = glow * glow;
  float fourth = squared * squared;
  return squared * (vec3(7.0, 4.0, 1.6) + glow * vec3(20.0, 12.0, 4.0) + fourth * fourth * vec3(9e3, 8e3, 6e3));
}

vec3 skyLight(vec3 ray) {
  float root = textureLod(uMilkyWay, vec2(turnsOf(ray.xy), 0.5 + ray.z * (0.5 / kMilkyWaySine)), 0.0).r;
  vec3 tint = mix(vec3(0.1, 0.19, 0.58), vec3(0.3, 0.3, 0.5), root);
  return vec3(0.016, 0.032, 0.1) + tint * (root * root * uGalaxyLight);
}

// Linear where faint and logarithmic where bright. All three channels are scaled alike, so that the head keeps
// its colour instead of clipping to white (Lupton and others, 2004).
vec3 stretch(vec3 light) {
  float most = max(light.r, max(light.g, light.b));
  float level = 0.27 * log2(most + sqrt(most * most + 1.0)) + 0.012;
  level *= inversesqrt(0.55 + level * level);
  vec3 hue = sqrt(light / most);
  float square = level * level;
  return level * mix(hue, vec3(1.0), 0.4 * square * square * square);
}

void main() {
  vec3 at = vec3(vUv, 1.0);
  vec3 ray = uCometRay * at;
  float toUnit = inversesqrt(dot(ray, ray));
  ray *= toUnit;
  vec3 light = cometLight(ray) + sunLight(ray) + skyLight(uGalaxyRay * at * toUnit);
  // A step of noise hides the bands that eight bits would leave in so dark a sky.
  float grain = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837)))) - 0.5;
  fragColour = vec4(stretch(light * uExposure) + grain / 255.0, 1.0);
}
