#include "scenes/comet/world/almanac/astronomy.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "scenes/comet/world/almanac/calendar.h"

namespace tinyworlds::comet {
namespace {

constexpr double kLightAuPerDay = 299792.458 * 86400 / kKilometresPerAu;
constexpr double kObliquityDegrees = 84381.448 / 3600;

// E. M. Standish, "Keplerian Elements for Approximate Positions of the Major Planets" (JPL), for 1800 to
// 2050. Semi-major axis, eccentricity, inclination, mean longitude, longitude of perihelion, ascending node.
struct PlanetElements {
  std::array<double, 6> atJ2000;
  std::array<double, 6> perCentury;
};
constexpr std::array<PlanetElements, 8> kPlanetElements{{
    {{0.38709927, 0.20563593, 7.00497902, 252.25032350, 77.45779628, 48.33076593},
     {0.00000037, 0.00001906, -0.00594749, 149472.67411175, 0.16047689, -0.12534081}},
    {{0.72333566, 0.00677672, 3.39467605, 181.97909950, 131.60246718, 76.67984255},
     {0.00000390, -0.00004107, -0.00078890, 58517.81538729, 0.00268329, -0.27769418}},
    {{1.00000261, 0.01671123, -0.00001531, 100.46457166, 102.93768193, 0},
     {0.00000562, -0.00004392, -0.01294668, 35999.37244981, 0.32327364, 0}},
    {{1.52371034, 0.09339410, 1.84969142, -4.55343205, -23.94362959, 49.55953891},
     {0.00001847, 0.00007882, -0.00813131, 19140.30268499, 0.44441088, -0.29257343}},
    {{5.20288700, 0.04838624, 1.30439695, 34.39644051, 14.72847983, 100.47390909},
     {-0.00011607, -0.00013253, -0.00183714, 3034.74612775, 0.21252668, 0.20469106}},
    {{9.53667594, 0.05386179, 2.48599187, 49.95424423, 92.59887831, 113.66242448},
     {-0.00125060, -0.00050991, 0.00193609, 1222.49362201, -0.41897216, -0.28867794}},
    {{19.18916464, 0.04725744, 0.77263783, 313.23810451, 170.95427630, 74.01692503},
     {-0.00196176, -0.00004397, -0.00242939, 428.48202785, 0.40805281, 0.04240589}},
    {{30.06992276, 0.00859048, 1.77004347, -55.12002969, 44.96476227, 131.78422574},
     {0.00026291, 0.00005105, 0.00035372, 218.45945325, -0.32241464, -0.00508664}},
}};

// 1 when the observer looks at the body against the Sun, and -1 with the Sun behind.
double scatteringCosine(const glm::dvec3& body, const glm::dvec3& observer) {
  return glm::dot(glm::normalize(body), glm::normalize(observer - body));
}

double bearing(double sine, double cosine) {
  return std::fmod(glm::degrees(std::atan2(sine, cosine)) + 360, 360.0);
}

}  // namespace

OrbitState planetState(Planet planet, double date) {
  const PlanetElements& table = kPlanetElements[static_cast<std::size_t>(planet)];
  const auto now = [&](std::size_t i) {
    return table.atJ2000[i] + table.perCentury[i] * (date - kJ2000) / kDaysInCentury;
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

std::optional<Ellipse> ellipseOf(double perihelion, double eccentricity) {
  if (eccentricity >= 1) return std::nullopt;
  const double axis = perihelion / (1 - eccentricity);
  return Ellipse{2 * axis - perihelion, 2 * std::numbers::pi * std::pow(axis, 1.5) / kTimePerDay};
}

HeadLight headLightAt(const CometRecord& comet, const glm::dvec3& nucleus, const glm::dvec3& observer) {
  return headLight(comet.light, glm::length(nucleus), glm::distance(nucleus, observer),
                   scatteringCosine(nucleus, observer));
}

std::optional<double> predictedMagnitude(const CometRecord& comet, double date) {
  if (!comet.hasMagnitude) return std::nullopt;
  const glm::dvec3 nucleus = nucleusState(comet, dateSeen(comet, date)).position;
  const double magnitude = headLightAt(comet, nucleus, planetState(Planet::earth, date).position).magnitude();
  return std::clamp(magnitude, -99.0, 99.0);  // a steep slope far from 1 au can overflow
}

double planetMagnitude(Planet planet, const glm::dvec3& place, const glm::dvec3& observer) {
  // At 1 au from both, fully lit; and the magnitudes lost for each degree of phase angle.
  constexpr std::array kAbsolute{-0.6, -4.5, -4.0, -1.5, -9.4, -9.2, -7.2, -6.9};
  constexpr std::array kPerDegree{0.03, 0.016, 0.013, 0.016, 0.005, 0.04, 0.0, 0.0};
  const auto index = static_cast<std::size_t>(planet);
  const double phase = glm::degrees(std::acos(std::clamp(-scatteringCosine(place, observer), -1.0, 1.0)));
  return kAbsolute[index] + kPerDegree[index] * phase +
         5 * std::log10(glm::length(place) * glm::distance(place, observer));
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
