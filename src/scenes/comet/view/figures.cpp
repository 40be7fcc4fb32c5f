// The badges and the readouts in the corner.
#include <cmath>
#include <glm/geometric.hpp>

#include "core/short_text.h"
#include "scenes/comet/view/captions.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/night.h"
#include "scenes/comet/world/cameras.h"

namespace tinyworlds::comet {
namespace {

void addBadges(const Shot& shot, Hud& hud) {
  const auto warnIf = [&](bool wrong, std::string_view key) {
    if (wrong) hud.badges.push_back({key, Hud::Tone::wrong});
  };
  const auto noteIf = [&](bool so, std::string_view key) {
    if (so) hud.badges.push_back({key});
  };
  const Settings& settings = shot.settings();
  if (const RealComet* real = shot.world.real()) {
    warnIf(farFromEpoch(real->record(), real->date()), "comet.badge.stale");
    warnIf(outsideEarthYears(real->date()), "comet.badge.years");
    noteIf(shot.world.enhanced(), "comet.badge.enhanced");
    noteIf(!shot.world.enhanced() && !real->record().hasMagnitude, "comet.badge.guessed");
    noteIf(shot.isBelowHorizon(shot.moment.nucleus.position), "comet.badge.below");
    noteIf(shot.horizon && !shot.isBelowHorizon(glm::dvec3(0)), "comet.badge.daylight");
    noteIf(settings.view == Viewpoint::orbit && real->record().elements.eccentricity >= 1,
           "comet.badge.open_orbit");
    return;
  }
  warnIf(!settings.keplerTiming, "comet.badge.kepler");
  warnIf(!settings.ionsAwayFromSun, "comet.badge.ions");
  warnIf(!settings.radiationPressure, "comet.badge.pressure");
  warnIf(!settings.emitByTime, "comet.badge.clock");
  warnIf(!settings.swapRemove, "comet.badge.erase");
  noteIf(shot.fromEarth(), "comet.badge.made_up_earth");
}

void addSkyFigures(const Shot& shot, Hud& hud) {
  const Moment seen = shot.world.subject().moment(shot.frame.blend, Viewpoint::earth);
  const Sighting sighting =
      sight(seen.eclipticFromWorld * seen.nucleus.position, seen.eclipticFromWorld * seen.earth);
  const long seconds = std::lround(sighting.rightAscension * 240) % 86400;
  const long minutes = std::lround(std::abs(sighting.declination) * 60);
  hud.readouts.push_back({"comet.hud.delta", shortText("{:.3f} au", sighting.distance)});
  hud.readouts.push_back(
      {"comet.hud.ra", shortText("{}h {:02}m {:02}s", seconds / 3600, seconds / 60 % 60, seconds % 60)});
  hud.readouts.push_back({"comet.hud.dec", shortText("{}{}° {:02}'", sighting.declination < 0 ? '-' : '+',
                                                     minutes / 60, minutes % 60)});
  hud.readouts.push_back({"comet.hud.elongation", shortText("{:.1f}°", sighting.elongation)});
}

void addGroundFigures(const Shot& shot, const RealComet& real, Hud& hud) {
  const double date = real.date(shot.frame.blend);
  const Site& site = shot.world.site();
  const int zone = shot.world.zoneMinutes();
  const LocalSky sky = localSky(real.record(), site, date);
  hud.readouts.push_back({"comet.hud.local_time", formatCivilTime(date, zone)});
  hud.readouts.push_back({site.label.empty() ? "comet.hud.site" : site.label,
                          shortText("{:.2f}, {:.2f}", site.latitude, site.longitude)});
  hud.readouts.push_back({"comet.hud.altitude", shortText("{:.2f}°", sky.comet.altitude)});
  hud.readouts.push_back({"comet.hud.azimuth", shortText("{:.2f}°", sky.comet.azimuth)});
  const RiseAndSet times = riseAndSet(real.record(), site, date);
  if (times.rise) hud.readouts.push_back({"comet.hud.rises", formatClock(*times.rise, zone)});
  if (times.set) hud.readouts.push_back({"comet.hud.sets", formatClock(*times.set, zone)});
  if (!times.rise && !times.set)
    hud.readouts.push_back({times.alwaysUp ? "comet.hud.never_sets" : "comet.hud.never_rises"});
  hud.readouts.push_back({"comet.hud.sun_altitude", shortText("{:.1f}°", sky.sun.altitude)});
  hud.readouts.push_back(
      {"comet.hud.lens", shortText("{:.0f} mm", kFrameHeight / 2 / std::tan(shot.camera.fieldOfView / 2))});
}

void addOrbitFigures(double perihelion, double eccentricity, Hud& hud) {
  hud.readouts.push_back({"comet.hud.perihelion", shortText("{:.3f} au", perihelion)});
  if (const std::optional<Ellipse> ellipse = ellipseOf(perihelion, eccentricity)) {
    hud.readouts.push_back({"comet.hud.aphelion", shortText("{:.1f} au", ellipse->aphelion)});
    hud.readouts.push_back({"comet.hud.period", shortText("{:.1f}", ellipse->period / kDaysInYear)});
  }
}

}  // namespace

void addFigures(const Shot& shot, Hud& hud) {
  addBadges(shot, hud);
  const Settings& settings = shot.settings();
  const RealComet* real = shot.world.real();
  const bool wholeOrbit = settings.view == Viewpoint::orbit;
  const bool fromSite = real != nullptr && shot.horizon;
  if (real != nullptr) hud.readouts.push_back({"comet.hud.name", shortText("{}", real->record().name)});
  if (fromSite) {
    addGroundFigures(shot, *real, hud);
  } else if (real != nullptr) {
    hud.readouts.push_back({"comet.hud.date", formatDate(real->date(shot.frame.blend))});
  }

  const OrbitState& nucleus = shot.moment.nucleus;
  const bool onChart = !shot.horizon && !wholeOrbit && (real != nullptr || shot.fromEarth());
  if (settings.labels || wholeOrbit) {
    hud.readouts.push_back(
        {"comet.hud.speed", shortText("{:.1f} km/s", glm::length(nucleus.velocity) * kKilometresPerSecond)});
  }
  if (settings.labels || wholeOrbit || onChart) {
    hud.readouts.push_back({"comet.hud.r", shortText("{:.3f} au", glm::length(nucleus.position))});
  }
  if (onChart) addSkyFigures(shot, hud);
  if (real == nullptr) {
    if (wholeOrbit) addOrbitFigures(settings.orbit.perihelion, settings.orbit.eccentricity, hud);
    return;
  }
  if (wholeOrbit) {
    addOrbitFigures(real->record().elements.perihelion, real->record().elements.eccentricity, hud);
  } else if (const std::optional<double> magnitude =
                 predictedMagnitude(real->record(), real->date(shot.frame.blend))) {
    hud.readouts.push_back({"comet.hud.magnitude", shortText("{:.1f}", *magnitude)});
  }
  if (fromSite) hud.readouts.push_back({"comet.hud.no_moon"});
}

}  // namespace tinyworlds::comet
