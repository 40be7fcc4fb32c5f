#include "scenes/comet/view/captions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/short_text.h"
#include "scenes/comet/view/diagrams.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/dust_grid.h"

namespace tinyworlds::comet {
namespace {

constexpr glm::vec4 kPaleInk(0.8F, 0.86F, 0.96F, 0.9F);
constexpr glm::vec4 kSunInk(1, 0.84F, 0.5F, 0.95F);

void addBadges(const Shot& shot, Hud& hud) {
  const auto warnIf = [&](bool wrong, std::string_view key) {
    if (wrong) hud.badges.push_back({key, Hud::Tone::wrong});
  };
  if (const RealComet* real = shot.world.real()) {
    warnIf(farFromEpoch(real->record(), real->date()), "comet.badge.stale");
    warnIf(outsideEarthYears(real->date()), "comet.badge.years");
    return;
  }
  const Settings& settings = shot.settings();
  warnIf(!settings.keplerTiming, "comet.badge.kepler");
  warnIf(!settings.ionsAwayFromSun, "comet.badge.ions");
  warnIf(!settings.radiationPressure, "comet.badge.pressure");
  warnIf(!settings.emitByTime, "comet.badge.clock");
  warnIf(!settings.swapRemove, "comet.badge.erase");
  if (shot.fromEarth()) hud.badges.push_back({"comet.badge.made_up_earth"});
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
  const RealComet* real = shot.world.real();
  if (real == nullptr) return;
  if (const std::optional<double> absolute = real->record().absoluteMagnitude) {
    const double magnitude =
        *absolute + 5 * std::log10(sighting.distance) +
        2.5 * real->record().magnitudeSlope * std::log10(glm::length(seen.nucleus.position));
    hud.readouts.push_back({"comet.hud.magnitude", shortText("{:.1f}", magnitude)});
  }
}

void addFigures(const Shot& shot, Hud& hud) {
  const RealComet* real = shot.world.real();
  if (real != nullptr) {
    hud.readouts.push_back({"comet.hud.name", shortText("{}", real->record().name)});
    hud.readouts.push_back({"comet.hud.date", formatDate(real->date(shot.frame.blend))});
  }
  const OrbitState& nucleus = shot.moment.nucleus;
  if (shot.settings().labels) {
    hud.readouts.push_back(
        {"comet.hud.speed", shortText("{:.1f} km/s", glm::length(nucleus.velocity) * kKilometresPerSecond)});
  }
  const bool onSky = real != nullptr || shot.fromEarth();
  if (onSky || shot.settings().labels) {
    hud.readouts.push_back({"comet.hud.r", shortText("{:.3f} au", glm::length(nucleus.position))});
  }
  if (onSky) addSkyFigures(shot, hud);
}

// A step across the view, of a length in heights of the view, the way that `toward` leads from the nucleus.
glm::vec2 stepAlong(const Shot& shot, const glm::dvec3& toward, float length) {
  const glm::dvec3 line = shot.moment.nucleus.position - shot.camera.position;
  const glm::dvec3 flat =
      toward - line * (glm::dot(toward, shot.camera.forward) / glm::dot(line, shot.camera.forward));
  const glm::dvec2 step(glm::dot(flat, glm::cross(shot.camera.forward, shot.camera.up)),
                        -glm::dot(flat, shot.camera.up));
  return glm::vec2(step / (glm::length(step) + 1e-30) / glm::dvec2(shot.frame.aspect(), 1)) * length;
}

// About what one label takes, in fractions of the view.
glm::vec2 labelRoom(const Shot& shot) {
  return glm::vec2(64, 22) / glm::vec2(720 * shot.frame.aspect(), 720);
}

// By another label, or by the figures in the corner.
bool isTaken(const Shot& shot, const Hud& hud, const glm::vec2& at) {
  const glm::vec2 room = labelRoom(shot);
  const auto rows = static_cast<float>(hud.badges.size() + hud.readouts.size());
  if (rows > 0 && at.x < 5.8F * room.x && at.y < (rows + 1) * room.y) return true;
  return std::any_of(hud.labels.begin(), hud.labels.end(), [&](const Hud::Label& label) {
    return std::abs(label.at.x - at.x) < room.x && std::abs(label.at.y - at.y) < room.y;
  });
}

void addLabel(const Shot& shot, const glm::dvec3& point, std::string_view key, const glm::vec4& colour,
              float below, Hud& hud) {
  const std::optional<glm::vec2> body = shot.inView(point);
  if (!body) return;
  const glm::vec2 at = *body + glm::vec2(0, below);
  if (!isTaken(shot, hud, at)) hud.labels.push_back({at, key, {}, colour});
}

// Just outside the fan's sharp edge, about halfway along the tails.
glm::dvec3 besideDust(const Shot& shot) {
  const Moment& moment = shot.moment;
  const double beta = 1.5 * shot.settings().tails.betaMax;
  const double wanted = 0.45 * moment.ionLength;
  double age = glm::length(moment.nucleus.position) * std::sqrt(2 * wanted / beta);
  glm::dvec3 place(0);
  for (int round = 0; round < 3; ++round) {  // the distance grows about as the square of the age
    place = grainState(shot.world.subject().nucleusAt(moment.time - age), beta, age).position;
    age *= std::sqrt(wanted / (glm::distance(place, moment.nucleus.position) + 1e-9));
  }
  return place;
}

void addLabels(const Shot& shot, Hud& hud) {
  const Moment& moment = shot.moment;
  const glm::dvec3 head = moment.nucleus.position;
  const glm::vec4 fade(1, 1, 1, moment.visibility);
  addLabel(shot, glm::dvec3(0), "comet.label.sun", kSunInk, 0.05F, hud);
  if (shot.settings().tails.ion) {
    addLabel(shot, head + moment.ionFrame[0] * (0.65 * moment.ionLength), "comet.label.ion",
             glm::vec4(0.62F, 0.8F, 1, 1) * fade, -0.07F, hud);
  }
  if (shot.settings().tails.dust && shot.settings().radiationPressure) {
    addLabel(shot, besideDust(shot), "comet.label.dust", glm::vec4(1, 0.9F, 0.72F, 1) * fade, 0, hud);
  }
  const std::optional<glm::vec2> at = shot.inView(head);
  if (!at) return;
  const auto arrow = [&](const glm::dvec3& toward, std::string_view key, const glm::vec4& colour) {
    hud.strokes.push_back({*at + stepAlong(shot, toward, 0.03F), *at + stepAlong(shot, toward, 0.09F),
                           colour * fade, 1.5F, true});
    hud.labels.push_back({*at + stepAlong(shot, toward, 0.135F), key, {}, colour * fade});
  };
  arrow(-head, "comet.label.to_sun", kSunInk);
  arrow(moment.nucleus.velocity, "comet.label.motion", kPaleInk);
}

void addBodyNames(const Shot& shot, const RealComet& real, Hud& hud) {
  constexpr std::array<std::string_view, 4> kNames{"comet.label.mercury", "comet.label.venus",
                                                   "comet.label.earth", "comet.label.mars"};
  // Far from the Sun a comet is only a speck. Earth comes before the planets that it may crowd out.
  if (shot.moment.activity < 0.6)
    addLabel(shot, shot.moment.nucleus.position, "comet.hud.name", kPaleInk, 0.04F, hud);
  for (const std::size_t i : {2U, 3U, 1U, 0U}) {
    if (shot.fromEarth() && kPlanets[i] == Planet::earth) continue;
    addLabel(shot, planetState(kPlanets[i], real.date(shot.frame.blend)).position, kNames[i],
             {kPlanetColours[i], 0.9F}, 0.03F, hud);
  }
}

// Each label goes as far out along its line as is in view and clear of the others.
void addGridLabels(const Shot& shot, Hud& hud) {
  const glm::vec2 room = labelRoom(shot);
  for (const GridLine& line : dustGrid(shot.world, shot.moment)) {
    const glm::vec4 colour(glm::vec3(line.colour()), shot.moment.visibility);
    for (std::size_t i = line.points.size() - 1; i > 2; --i) {
      std::optional<glm::vec2> at = shot.inView(line.points[i], 0.13F);
      if (!at) continue;
      const glm::vec2 run = (*at - shot.frame.onScreen(shot.camera, line.points[i - 1]).value_or(*at)) / room;
      const glm::vec2 onward = run / (glm::length(run) + 1e-9F);
      // Past the line's end, or beside it where it runs on.
      *at += 0.45F * room * (i + 1 == line.points.size() ? onward : glm::vec2(onward.y, -onward.x));
      if (isTaken(shot, hud, *at)) continue;
      const bool syndyne = line.kind == GridLine::Kind::syndyne;
      hud.labels.push_back(
          {*at, {}, syndyne ? shortText("β {:g}", line.value) : shortText("{:.0f} d", line.value), colour});
      break;
    }
  }
}

// A round angle, true at the middle of the field, and which way north and east lie.
void addScaleBar(const Shot& shot, Hud& hud) {
  constexpr std::array kArcminutes{1200, 600, 300, 120, 60, 30, 10, 5, 2, 1};
  const double viewWidth = 2 * shot.camera.halfExtent(shot.frame.aspect()).x;
  const auto widthOf = [&](int minutes) { return 2 * std::tan(glm::radians(minutes / 120.0)) / viewWidth; };
  const int minutes = *std::find_if(kArcminutes.begin(), kArcminutes.end() - 1,
                                    [&](int each) { return widthOf(each) < 0.2; });
  const glm::vec2 middle(0.5F, 0.9F);
  const glm::vec2 half(widthOf(minutes) / 2, 0);
  const glm::vec2 tick(0, 0.007F);
  hud.strokes.push_back({middle - half, middle + half, kPaleInk});
  for (const glm::vec2& end : {middle - half, middle + half})
    hud.strokes.push_back({end - tick, end + tick, kPaleInk});
  hud.labels.push_back({middle - 3.5F * tick,
                        {},
                        minutes < 60 ? shortText("{}'", minutes) : shortText("{}°", minutes / 60),
                        kPaleInk});

  const glm::vec2 north(0, -0.05F);
  const glm::vec2 east(-0.05 / shot.frame.aspect(), 0);
  const glm::vec2 corner = middle - half + 1.2F * east;
  hud.strokes.push_back({corner, corner + north, kPaleInk, 1.2F, true});
  hud.strokes.push_back({corner, corner + east, kPaleInk, 1.2F, true});
  hud.labels.push_back({corner + 1.4F * north, "comet.label.north", {}, kPaleInk});
  hud.labels.push_back({corner + 1.4F * east, "comet.label.east", {}, kPaleInk});
}

}  // namespace

void addCaptions(const Shot& shot, Hud& hud) {
  const Settings& settings = shot.settings();
  addBadges(shot, hud);
  addFigures(shot, hud);
  if (settings.labels) addLabels(shot, hud);
  if (const RealComet* real = shot.world.real()) {
    addBodyNames(shot, *real, hud);
  } else if (settings.poolStrip) {
    hud.labels.push_back({{0.5F, kStripLow.y - 0.03F}, "comet.label.pool", {}, kPaleInk});
  }
  if (shot.fromEarth()) addScaleBar(shot, hud);
  if (settings.grid) addGridLabels(shot, hud);
}

}  // namespace tinyworlds::comet
