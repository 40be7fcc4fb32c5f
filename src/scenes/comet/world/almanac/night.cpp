#include "scenes/comet/world/almanac/night.h"

#include <algorithm>
#include <cmath>

#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/atmosphere.h"
#include "scenes/comet/world/almanac/calendar.h"

namespace tinyworlds::comet {
namespace {

constexpr double kRisingAltitude = -34.0 / 60;  // degrees: the standard refraction at the horizon

}  // namespace

LocalSky localSky(const CometRecord& comet, const Site& site, double date) {
  const glm::dmat3 toHorizon = horizonFromEcliptic(site, date);
  const glm::dvec3 earth = planetState(Planet::earth, date).position;
  const glm::dvec3 nucleus = nucleusState(comet, dateSeen(comet, date)).position;
  return {bearingOf(toHorizon * (nucleus - earth)), bearingOf(toHorizon * -earth)};
}

double startOfNight(const Site& site, double date) {
  const double ahead = site.longitude / 360;  // days; a Julian date is whole at noon in Greenwich
  return terrestrialTime(std::floor(universalTime(date) + ahead) - ahead);
}

RiseAndSet riseAndSet(const CometRecord& comet, const Site& site, double date) {
  constexpr int kSteps = 48;
  constexpr int kHalvings = 9;  // to within 4 seconds
  const auto isUp = [&](double time) { return localSky(comet, site, time).comet.altitude > kRisingAltitude; };
  const double start = startOfNight(site, date);
  RiseAndSet times;
  bool wasUp = isUp(start);
  for (int step = 1; step <= kSteps; ++step) {
    double after = start + static_cast<double>(step) / kSteps;
    if (isUp(after) == wasUp) continue;
    double before = after - 1.0 / kSteps;
    for (int i = 0; i < kHalvings; ++i) {
      const double middle = (before + after) / 2;
      (isUp(middle) == wasUp ? before : after) = middle;
    }
    (wasUp ? times.set : times.rise) = after;
    wasUp = !wasUp;
  }
  times.alwaysUp = wasUp && !times.rise && !times.set;
  return times;
}

double bestTime(const CometRecord& comet, const Site& site, double date) {
  constexpr int kSteps = 288;  // of five minutes
  const double start = std::ceil(universalTime(startOfNight(site, date)) * kSteps) / kSteps;
  double best = terrestrialTime(start + 0.5);
  double bestContrast = 0;
  for (int step = 0; step < kSteps; ++step) {
    const double time = terrestrialTime(start + static_cast<double>(step) / kSteps);
    const auto [seen, sun] = localSky(comet, site, time);
    if (seen.altitude < 0) continue;
    const double contrast = fluxOf(kExtinction.g * airMass(seen.altitude)) /
                            skyRadiance(seen.altitude, seen.azimuth - sun.azimuth, sun.altitude).g;
    if (contrast > bestContrast) {
      bestContrast = contrast;
      best = time;
    }
  }
  return std::clamp(best, kFirstDate + 1, kLastDate - 1);
}

}  // namespace tinyworlds::comet
