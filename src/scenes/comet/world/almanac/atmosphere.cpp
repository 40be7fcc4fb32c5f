#include "scenes/comet/world/almanac/atmosphere.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/trigonometric.hpp>

#include "techniques/comet_light.h"

namespace tinyworlds::comet {
namespace {

constexpr double kSquareArcsecondsInSteradian = 4.2545e10;

// The sunlit air at the zenith, in magnitudes per square arcsecond. With the Sun 5° to 12° down, this is the
// fit of F. Patat and others (2006). Below that it goes on straight, and above it eases into daylight.
double twilightAtZenith(double sunAltitude) {
  constexpr double kDaylight = 4;
  const double x = -sunAltitude - 5;
  if (x < 0) return kDaylight + (11.84 - kDaylight) * std::exp(1.518 * x / (11.84 - kDaylight));
  const double fitted = std::min(x, 7.0);
  return 11.84 + 1.518 * fitted - 0.057 * fitted * fitted + 0.8 * (x - fitted);
}

}  // namespace

double radianceOf(double magnitudesPerSquareArcsecond) {
  return fluxOf(magnitudesPerSquareArcsecond) * kSquareArcsecondsInSteradian;
}

double airMass(double altitude) { return airMassAtSine(std::sin(glm::radians(std::max(altitude, 0.0)))); }

// G. V. Rozenberg's formula (1966), which stays finite at the horizon.
double airMassAtSine(double sine) { return 1 / (sine + 0.025 * std::exp(-11 * sine)); }

// Only the zenith's brightness is measured. The way it spreads over the sky is a likeness.
glm::dvec3 skyRadiance(double altitude, double azimuthFromSun, double sunAltitude) {
  constexpr double kNightAtZenith = 21.6;
  constexpr glm::dvec3 kAirglow(0.48, 1, 1.9);
  constexpr glm::dvec3 kBlueHour(0.3, 1, 3);  // ozone takes the red out of grazing sunlight
  constexpr glm::dvec3 kArch(0.6, 1, 1.1);
  constexpr glm::dvec3 kAfterglow(3.1, 1, 0.1);

  const double height = std::max(altitude, 0.0);
  const double air = airMass(height);
  // A longer path holds more glowing air, until it hides its own far end.
  const double depth = (1 - std::exp(-0.3 * air)) / (1 - std::exp(-0.3));
  const double night = glm::smoothstep(0.0, 9.0, -sunAltitude);
  const double sunward = std::cos(glm::radians(azimuthFromSun)) - 1;  // from -2 to 0
  const double arch = night * 8 * std::exp(2.6 * sunward - height / 6.5);
  const double afterglow =
      glm::smoothstep(-6.0, 4.0, -sunAltitude) * (4 + 17 * night) * std::exp(3.2 * sunward - height / 2.1);
  // Near the horizon, the air in front reddens the glow behind it.
  const glm::dvec3 reddening = glm::exp(glm::dvec3(0, -0.012, -0.05) * (air - 1) * (1 + 0.4 * sunward));
  const glm::dvec3 blue =
      glm::mix(kBlueHour, kArch, 1 - std::exp(-0.06 * air)) * (depth * (1 + 0.25 * night * (1 + sunward)));
  const glm::dvec3 twilight = (blue + kArch * arch) * reddening + kAfterglow * afterglow;
  const glm::dvec3 airglow = glm::mix(kAirglow, glm::dvec3(1.15, 1.1, 0.9), 1 - std::exp(-0.07 * air));
  return twilight * radianceOf(twilightAtZenith(sunAltitude)) +
         airglow * (std::pow(depth, 0.75) * radianceOf(kNightAtZenith));
}

// After B. E. Schaefer (1990).
double nakedEyeLimit(double radiance) {
  const double sky = -2.5 * std::log10(radiance / kSquareArcsecondsInSteradian);
  constexpr double kByDay = -4;  // Venus, for those who know where to look
  return std::max(7.93 - 5 * std::log10(std::pow(10.0, 4.316 - sky / 5) + 1), kByDay);
}

}  // namespace tinyworlds::comet
