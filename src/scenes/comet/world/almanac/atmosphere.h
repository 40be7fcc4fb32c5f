// The air over a clear, dark site with no Moon: what it takes from starlight, and how it glows.
// Radiance is the light of so many stars of magnitude 0 in a steradian, for red, green and blue.
#pragma once

#include <glm/vec3.hpp>

namespace tinyworlds::comet {

// Magnitudes lost in one air mass.
inline constexpr glm::dvec3 kExtinction{0.11, 0.15, 0.22};

double radianceOf(double magnitudesPerSquareArcsecond);

// How much air a ray crosses, where straight up is 1. The altitude is in degrees.
double airMass(double altitude);
double airMassAtSine(double sine);  // of the altitude

// Twilight and airglow. The angles are in degrees, and the azimuth is measured from the Sun's.
glm::dvec3 skyRadiance(double altitude, double azimuthFromSun, double sunAltitude);

// The faintest star that the naked eye sees against a sky of this radiance, as it arrives through the air.
double nakedEyeLimit(double radiance);

}  // namespace tinyworlds::comet
