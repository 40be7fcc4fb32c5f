// Flat patterns for a picture that repeats sideways.
#pragma once

namespace tinyworlds::clouds {

// Fractal noise that is read round a circle, so that it repeats after one turn.
float ringNoise(float turns, float radius, float y, int octaves);

// How far streaks of cirrus cover a sky, from 0 to 1. Its height runs from 0 at the horizon to 1.
float cirrus(float turns, float height, float streaksAround);

}  // namespace tinyworlds::clouds
