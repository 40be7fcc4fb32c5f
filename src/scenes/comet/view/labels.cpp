// The names and marks over the picture.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/short_text.h"
#include "scenes/comet/view/captions.h"
#include "scenes/comet/view/label_room.h"
#include "scenes/comet/view/planets.h"
#include "scenes/comet/view/tail_labels.h"
#include "scenes/comet/world/almanac/atmosphere.h"
#include "scenes/comet/world/cameras.h"
#include "scenes/comet/world/dust_grid.h"

namespace tinyworlds::comet {
namespace {

constexpr glm::vec4 kSunInk(1, 0.84F, 0.5F, 0.95F);

// A step across the view, of a length in heights of the view, the way that `toward` leads from the nucleus.
glm::vec2 stepAlong(const Shot& shot, const glm::dvec3& toward, float length) {
  const glm::dvec3 line = shot.moment.nucleus.position - shot.camera.position;
  const glm::dvec3 flat =
      toward - line * (glm::dot(toward, shot.camera.forward) / glm::dot(line, shot.camera.forward));
  const glm::dvec2 step(glm::dot(flat, glm::cross(shot.camera.forward, shot.camera.up)),
                        -glm::dot(flat, shot.camera.up));
  return glm::vec2(step / (glm::length(step) + 1e-30) / glm::dvec2(shot.frame.aspect(), 1)) * length;
}

void addLabel(const Shot& shot, const glm::dvec3& point, std::string_view key, const glm::vec4& colour,
              float below, Hud& hud) {
  const std::optional<glm::vec2> body = shot.inView(point);
  if (!body) return;
  for (const float side : {below, -below}) {
    const glm::vec2 at = *body + glm::vec2(0, side);
    if (isTaken(shot, hud, at)) continue;
    hud.labels.push_back({at, key, {}, colour});
    return;
  }
}

void addArrows(const Shot& shot, Hud& hud) {
  const Moment& moment = shot.moment;
  const glm::dvec3 head = moment.nucleus.position;
  const glm::vec4 fade(1, 1, 1, moment.visibility);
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

void addBodyNames(const Shot& shot, const Photometry& photometry, Hud& hud) {
  const Viewpoint view = shot.settings().view;
  // Far from the Sun a comet is only a speck.
  if (!shot.fromEarth() &&
      (view == Viewpoint::orbit || (shot.world.real() != nullptr && shot.moment.activity < 0.6)))
    addLabel(shot, shot.moment.nucleus.position, "comet.hud.name", {0.7F, 1, 0.88F, 1}, -0.035F, hud);
  if (view == Viewpoint::earth) {
    if (const std::optional<glm::vec2> sun = shot.inView(glm::dvec3(0)))
      addRing(shot, *sun, 0.012F, kSunInk, hud);
  }
  if (shot.fromEarth() || shot.settings().labels)
    addLabel(shot, glm::dvec3(0), "comet.label.sun", kSunInk, 0.04F, hud);
  // Where they crowd, Earth's name comes first; but among the outer planets, it comes last.
  const std::span<const ShownPlanet> planets = planetsIn(shot);
  for (std::size_t i = 0; i < planets.size(); ++i) {
    const ShownPlanet& planet = planets[view == Viewpoint::space ? planets.size() - 1 - i : i];
    const glm::dvec3 place = stateOf(planet, shot).position;
    if (shot.fromEarth() &&
        planetMagnitude(planet.planet, place, shot.camera.position) > nakedEyeLimit(photometry.sky))
      continue;
    addLabel(shot, place, planet.label, {planet.colour, 0.9F}, 0.03F, hud);
  }
}

void addAphelion(const Shot& shot, Hud& hud) {
  const RealComet* real = shot.world.real();
  const KeplerSettings orbit = real != nullptr
                                   ? KeplerSettings{.eccentricity = real->record().elements.eccentricity,
                                                    .perihelion = real->record().elements.perihelion}
                                   : shot.settings().orbit;
  const std::optional<Ellipse> ellipse = ellipseOf(orbit.perihelion, orbit.eccentricity);
  if (!ellipse) return;
  const glm::dvec3 farthest = glm::normalize(shot.world.subject().nucleusAt(0).position) * -ellipse->aphelion;
  if (const std::optional<glm::vec2> at = shot.inView(farthest)) addRing(shot, *at, 0.007F, kPaleInk, hud);
  addLabel(shot, farthest, "comet.hud.aphelion", kPaleInk, 0.035F, hud);
}

void addSkyNames(const Shot& shot, const SkyChart& chart, Hud& hud) {
  constexpr double kLowest = 3;  // degrees; the air and the land hide what is lower
  constexpr glm::vec4 kStarInk(0.86F, 0.9F, 1, 0.75F);
  constexpr glm::vec4 kConstellationInk(0.58F, 0.7F, 0.95F, 0.9F);
  for (const SkyName& name : chart.names) {
    const glm::dvec3 point = shot.camera.position + glm::dvec3(name.direction) * shot.equatorFromWorld();
    const bool star = name.key.starts_with("star");
    if (shot.isBelowHorizon(point, kLowest) || !shot.inView(point, 0.08F) ||
        (!star && !shot.settings().constellations))
      continue;
    addLabel(shot, point, name.key, star ? kStarInk : kConstellationInk, star ? 0.025F : 0, hud);
  }
}

void addConstellationLines(const Shot& shot, const SkyChart& chart, Hud& hud) {
  constexpr glm::vec4 kInk(0.5F, 0.64F, 0.9F, 0.22F);
  const glm::dmat3 toEquator = shot.equatorFromWorld();
  const glm::dvec3 eye = shot.camera.position;
  const double gap = 0.011 * shot.camera.fieldOfView;  // each line stops short of its stars
  const double nearest = std::cos(std::min(shot.cornerAngle() + 0.35, 1.5));
  const double lowest = std::sin(glm::radians(2.0));
  for (const std::array<glm::vec3, 2>& ends : chart.lines) {
    glm::dvec3 from = glm::dvec3(ends[0]) * toEquator;
    glm::dvec3 to = glm::dvec3(ends[1]) * toEquator;
    if (glm::dot(from + to, shot.camera.forward) < 2 * nearest || glm::distance(from, to) < 3 * gap) continue;
    const glm::dvec3 inset = glm::normalize(to - from) * gap;
    from += inset;
    to -= inset;
    if (shot.horizon) {
      const double a = (*shot.horizon * from).z - lowest;
      const double b = (*shot.horizon * to).z - lowest;
      if (a <= 0 && b <= 0) continue;
      if (a < 0 || b < 0) (a < 0 ? from : to) = glm::mix(from, to, a / (a - b));
    }
    const std::optional<glm::vec2> start = shot.frame.onScreen(shot.camera, eye + from);
    const std::optional<glm::vec2> end = shot.frame.onScreen(shot.camera, eye + to);
    if (start && end) hud.strokes.push_back({*start, *end, kInk, 1});
  }
}

void addCompass(const Shot& shot, const glm::dmat3& horizon, Hud& hud) {
  constexpr std::array<std::string_view, 8> kPoints{
      "comet.label.north", "comet.label.north_east", "comet.label.east", "comet.label.south_east",
      "comet.label.south", "comet.label.south_west", "comet.label.west", "comet.label.north_west"};
  for (std::size_t i = 0; i < kPoints.size(); ++i) {
    const glm::dvec3 way = directionOf({0, 45.0 * static_cast<double>(i)}) * horizon;
    if (const std::optional<glm::vec2> at = shot.frame.onScreen(shot.camera, shot.camera.position + way))
      hud.labels.push_back({*at + glm::vec2(0, 0.03F), kPoints[i], {}, kSunInk});
  }
}

// The ion pool from its first slot to its last: blue in use, flashing orange when overwritten.
void addPoolStrip(const Shot& shot, Hud& hud) {
  constexpr float kLeft = 0.06F;
  constexpr float kHeight = 0.9F;
  const ParticlePool& ions = shot.world.pass().tails(shot.moment).ions.pool;
  const auto& heat = shot.world.pass().log().slotHeat;
  const float width = (1 - 2 * kLeft) / static_cast<float>(heat.size());
  for (std::size_t i = 0; i < heat.size(); ++i) {
    const bool live = i * ions.capacity() / heat.size() < ions.size();
    const glm::vec3 rest = live ? glm::vec3(0.2F, 0.38F, 0.72F) : glm::vec3(0.12F, 0.14F, 0.2F);
    const float left = kLeft + width * static_cast<float>(i);
    hud.strokes.push_back({{left, kHeight},
                           {left + width, kHeight},
                           {glm::mix(rest, glm::vec3(1, 0.5F, 0.22F), heat[i]), 1},
                           22});
  }
  hud.labels.push_back({{0.5F, kHeight - 0.06F}, "comet.label.pool", {}, kPaleInk});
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

// Where labels overlap, the earlier one is shown.
void addLabels(const Shot& shot, const SkyChart& chart, Hud& hud) {
  hud.labels.reserve(256);  // once, so that no later frame allocates
  hud.strokes.reserve(1024);
  const Settings& settings = shot.settings();
  const Photometry photometry(shot.world, shot.moment, shot.camera.position, shot.horizon);
  const bool teaching = shot.world.real() == nullptr;
  if (!teaching && makesAMistake(settings))
    hud.labels.push_back({{0.5F, 0.12F}, "comet.label.cannot_compare", {}, kSunInk});
  if (shot.fromEarth() && !shot.world.enhanced()) addFaintCometMarker(shot, photometry, hud);
  if (settings.names || settings.labels) addTailLabels(shot, photometry, hud);
  if (settings.labels) addArrows(shot, hud);
  if (teaching && settings.poolStrip) addPoolStrip(shot, hud);
  if (settings.view == Viewpoint::earth) addScaleBar(shot, hud);
  if (shot.horizon) addCompass(shot, *shot.horizon, hud);
  if (settings.view == Viewpoint::orbit) addAphelion(shot, hud);
  if (settings.names || settings.labels) addBodyNames(shot, photometry, hud);
  if (settings.grid) addGridLabels(shot, hud);

  constexpr double kBrightStar = 2;  // magnitude
  if (!shot.fromEarth() || nakedEyeLimit(photometry.sky) < kBrightStar) return;
  if (settings.constellations) addConstellationLines(shot, chart, hud);
  if (settings.names) addSkyNames(shot, chart, hud);
}

}  // namespace tinyworlds::comet
