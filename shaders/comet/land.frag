#version 330 core
// A made-up skyline, from a hilltop: three hazy ridges, a town in the valley, and firs close by.
// Places are azimuth and altitude, in degrees.
#include "comet/air.glsl"
#include "comet/film.glsl"
#include "noise.glsl"

in vec2 vUv;
out vec4 fragColour;  // premultiplied

uniform sampler2D uRidges;  // by azimuth: the altitudes of the far, middle, low and nearest ground
uniform mat3 uHorizonRay;
uniform float uPixel;  // degrees
uniform float uLamps;  // 0 by day
uniform float uGrain;

vec4 random(float cell, float row) { return hashCorners(uint(int(cell) + 4096) * 7919u + uint(int(row) + 64) * 611953u + uvec4(1u, 104729u, 1299709u, 15485863u)); }

float below(float altitude, float top) { return clamp((top - altitude) / uPixel + 0.5, 0.0, 1.0); }

vec4 ridgesAt(float azimuth) { return textureLod(uRidges, vec2(azimuth / 360.0, 0.5), 0.0); }

// How much of a pixel the firs cover. One may stand in each cell, on the ridge that `ridge` picks.
float firs(vec2 place, vec4 ridge, float cellsInCircle, float tallest, float row) {
  float cellWidth = 360.0 / cellsInCircle;
  float cover = 0.0;
  for (int i = -2; i <= 2; ++i) {
    float cell = floor(place.x / cellWidth) + float(i);
    vec4 chance = random(mod(cell, cellsInCircle), row);
    float trunk = (cell + chance.x) * cellWidth;
    float turn = radians(trunk);
    float grove = smoothstep(-0.5, 0.9, sin(turn * 13.0 + row) * sin(turn * 29.0 + 1.0) + 0.5 * sin(turn * 7.0 + 2.0));
    float height = tallest * (0.3 + 0.7 * chance.y) * (0.25 + 0.75 * grove);
    float down = (dot(ridgesAt(trunk), ridge) + height - place.y) / height;  // 0 at the tip, 1 at the foot
    float across = place.x - trunk + (chance.z - 0.5) * 0.08 * height * (1.0 - down);
    // Tiers of drooping boughs, each of its own length, and differently on each side.
    float tier = sqrt(max(down, 0.0)) * 17.0 - 9.0 * abs(across) / height + (across < 0.0 ? chance.z : chance.w) * 50.0;
    float bough = (0.45 + 0.55 * fract(tier)) * (0.6 + 0.7 * fract(floor(tier) * floor(tier) * 0.382 + chance.y * 9.0));
    float halfWidth = height * (0.006 + 0.24 * down * bough);
    cover = max(cover, below(abs(across), halfWidth) * below(-down * height, 0.0));
  }
  return cover;
}

// Street lamps and windows: at most one in each cell, and most where the town is dense.
vec3 lamps(vec2 place, float town) {
  const vec2 kCell = vec2(0.25, 0.2);
  vec2 cell = floor(place / kCell);
  vec4 chance = random(cell.x, cell.y);
  float size = min(0.6 * uPixel + 0.004, 0.045);
  vec2 offset = (place - (cell + 0.25 + 0.5 * chance.xy) * kCell) / size;
  vec3 colour = mix(vec3(1.0, 0.42, 0.12), vec3(0.9, 0.9, 0.8), step(0.75, fract(chance.w * 31.0)));
  return colour * (step(chance.z, 0.6 * town) * (0.3 + 5.0 * pow(chance.w, 5.0)) * exp(-dot(offset, offset)));
}

void main() {
  vec3 ray = normalize(uHorizonRay * vec3(vUv, 1.0));
  vec2 place = vec2(mod(degrees(atan(ray.x, ray.y)), 360.0), degrees(asin(ray.z)));
  vec4 ridges = ridgesAt(place.x);

  // Haze gives each ridge some of the sky's colour: more if it is far, and more at its foot.
  vec3 haze = airAlong(vec3(ray.xy, 0.3)).rgb + 0.03 * airAlong(vec3(ray.xy, 0.04)).rgb;
  vec3 mist = 1.0 - exp(-0.6 * max(ridges.xyz - place.y, 0.0));
  float turn = radians(place.x);
  float town = smoothstep(0.0, 0.8, sin(turn * 9.0 + 0.6) + 0.6 * sin(turn * 23.0) + 0.5 * sin(turn * 71.0 + place.y * 4.0) - 0.1) *
               smoothstep(0.35, 0.9, ridges.y - place.y) * uLamps;
  vec3 light = haze * (0.6 + 0.2 * mist.x);
  float middle = below(place.y, ridges.y);
  light = mix(light, haze * (0.33 + 0.16 * mist.y) + lamps(place, town) + town * vec3(0.02, 0.009, 0.002), middle);
  float low = max(below(place.y, ridges.z), firs(place, vec4(0.0, 0.0, 1.0, 0.0), 4000.0, 0.5, 1.0));
  light = mix(light, haze * (0.17 + 0.09 * mist.z), low);
  float nearest = max(below(place.y, ridges.w), firs(place, vec4(0.0, 0.0, 0.0, 1.0), 400.0, 5.2, 2.0));
  light = mix(light, haze * 0.05, nearest);

  float cover = max(max(below(place.y, ridges.x), middle), max(low, nearest));
  fragColour = vec4(expose(develop(light) + sensorNoise(gl_FragCoord.xy) * uGrain, light), 1.0) * cover;
}
