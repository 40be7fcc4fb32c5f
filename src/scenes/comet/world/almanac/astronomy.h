// Where a real comet, its grains and the planets are, and how they look from Earth. Places are in au
// about the Sun, on the ecliptic of J2000. Dates are Julian dates in TT; velocities are in units where
// GM = 1. The picture and --ephemeris both come from here.
#pragma once

#include <glm/mat3x3.hpp>

#include "scenes/comet/world/almanac/comet_record.h"

namespace tinyworlds::comet {

inline constexpr double kTimePerDay = 0.01720209895;  // Gauss's constant: a day, in units where GM = 1
inline constexpr double kKilometresPerAu = 149597870.7;
inline constexpr double kKilometresPerSecond = kKilometresPerAu * kTimePerDay / 86400;  // in a unit of speed

enum class Planet { mercury, venus, earth, mars, jupiter, saturn, uranus, neptune };

// Earth is the Earth-Moon barycentre, good to 20,000 km from 1800 to 2050.
OrbitState planetState(Planet planet, double date);

OrbitState nucleusState(const CometRecord& comet, double date);

// A grain that left the nucleus, when that was at `release`, with no speed of its own. The age is in time
// units.
OrbitState grainState(const OrbitState& release, double beta, double age);

// When the light that reaches Earth on this date left the comet.
double dateSeen(const CometRecord& comet, double date);

// Nothing if the orbit does not close.
struct Ellipse {
  double aphelion;  // au
  double period;    // days
};
std::optional<Ellipse> ellipseOf(double perihelion, double eccentricity);

// The light that reaches an observer.
HeadLight headLightAt(const CometRecord& comet, const glm::dvec3& nucleus, const glm::dvec3& observer);
// As seen from Earth; nothing if the comet's file gave no magnitude.
std::optional<double> predictedMagnitude(const CometRecord& comet, double date);
// To about half a magnitude.
double planetMagnitude(Planet planet, const glm::dvec3& place, const glm::dvec3& observer);

glm::dmat3 equatorialFromEcliptic();

// Angles are in degrees, on the equator of J2000; position angles run from north through east.
struct Sighting {
  double distance;
  double rightAscension;
  double declination;
  double antiSunAngle;
  double elongation;
};
Sighting sight(const glm::dvec3& body, const glm::dvec3& earth);
double positionAngle(const glm::dvec3& lineOfSight, const glm::dvec3& offset);

}  // namespace tinyworlds::comet
