#include "scenes/comet/world/almanac/astronomy.h"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace tinyworlds::comet {
namespace {

constexpr double kJ2000 = 2451545.0;
constexpr double kLightAuPerDay = 299792.458 * 86400 / kKilometresPerAu;
constexpr double kObliquityDegrees = 84381.448 / 3600;

// E. M. Standish, "Keplerian Elements for Approximate Positions of the Major Planets" (JPL), for 1800 to
// 2050. Semi-major axis, eccentricity, inclination, mean longitude, longitude of perihelion, ascending node.
struct PlanetElements {
  std::array<double, 6> atJ2000;
  std::array<double, 6> perCentury;
};
constexpr std::array<PlanetElements, 4> kPlanetElements{{
    {{0.38709927, 0.20563593, 7.00497902, 252.25032350, 77.45779628, 48.33076593},
     {0.00000037, 0.00001906, -0.00594749, 149472.67411175, 0.16047689, -0.12534081}},
    {{0.72333566, 0.00677672, 3.39467605, 181.97909950, 131.60246718, 76.67984255},
     {0.00000390, -0.00004107, -0.00078890, 58517.81538729, 0.00268329, -0.27769418}},
    {{1.00000261, 0.01671123, -0.00001531, 100.46457166, 102.93768193, 0},
     {0.00000562, -0.00004392, -0.01294668, 35999.37244981, 0.32327364, 0}},
    {{1.52371034, 0.09339410, 1.84969142, -4.55343205, -23.94362959, 49.55953891},
     {0.00001847, 0.00007882, -0.00813131, 19140.30268499, 0.44441088, -0.29257343}},
}};

double bearing(double sine, double cosine) {
  return std::fmod(glm::degrees(std::atan2(sine, cosine)) + 360, 360.0);
}

}  // namespace

OrbitState planetState(Planet planet, double date) {
  const PlanetElements& table = kPlanetElements[static_cast<std::size_t>(planet)];
  const auto now = [&](std::size_t i) {
    return table.atJ2000[i] + table.perCentury[i] * (date - kJ2000) / 36525;
  };
  const OrbitalElements elements{now(0) * (1 - now(1)), now(1), glm::radians(now(2)), glm::radians(now(5)),
                                 glm::radians(now(4) - now(5))};
  return propagate(perihelionState(elements), glm::radians(now(3) - now(4)) * std::pow(now(0), 1.5));
}

OrbitState nucleusState(const CometRecord& comet, double date) {
  return propagate(perihelionState(comet.elements), (date - comet.perihelionDate) * kTimePerDay);
}

OrbitState grainState(const OrbitState& release, double beta, double age) {
  return propagate(release, age, 1 - beta);
}

double dateSeen(const CometRecord& comet, double date) {
  const glm::dvec3 earth = planetState(Planet::earth, date).position;
  double seen = date;
  // Each round gains the ratio of the light's speed to the comet's.
  for (int round = 0; round < 3; ++round) {
    seen = date - glm::distance(nucleusState(comet, seen).position, earth) / kLightAuPerDay;
  }
  return seen;
}

glm::dmat3 equatorialFromEcliptic() {
  const double cosine = std::cos(glm::radians(kObliquityDegrees));
  const double sine = std::sin(glm::radians(kObliquityDegrees));
  return {{1, 0, 0}, {0, cosine, sine}, {0, -sine, cosine}};
}

double positionAngle(const glm::dvec3& lineOfSight, const glm::dvec3& offset) {
  const glm::dvec3 pole = glm::dvec3(0, 0, 1) * equatorialFromEcliptic();
  const glm::dvec3 east = glm::cross(pole, lineOfSight);
  const glm::dvec3 north = glm::cross(glm::normalize(lineOfSight), east);
  return bearing(glm::dot(offset, east), glm::dot(offset, north));
}

Sighting sight(const glm::dvec3& body, const glm::dvec3& earth) {
  const glm::dvec3 line = body - earth;
  const glm::dvec3 onSky = equatorialFromEcliptic() * line;
  return {glm::length(line), bearing(onSky.y, onSky.x),
          glm::degrees(std::atan2(onSky.z, std::hypot(onSky.x, onSky.y))), positionAngle(line, body),
          bearing(glm::length(glm::cross(line, earth)), -glm::dot(line, earth))};
}

}  // namespace tinyworlds::comet
