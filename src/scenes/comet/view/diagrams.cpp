#include "scenes/comet/view/diagrams.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "scenes/comet/view/planets.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/cameras.h"
#include "scenes/comet/world/dust_grid.h"

namespace tinyworlds::comet {
namespace {

constexpr glm::vec3 kCometOrbit(0.55F, 0.68F, 0.92F);

}  // namespace

void Diagrams::draw(const Shot& shot, gfx::RenderScene& scene) {
  constexpr std::size_t kMaxLines = 1024;
  scene.lines.reserve(kMaxLines);
  shot_ = &shot;
  scene_ = &scene;
  points_.clear();
  lineStart_ = 0;
  const Settings& settings = shot.settings();
  if (!shot.fromEarth() && shot.world.real() == nullptr && settings.areas) addSweptAreas();
  if (!shot.fromEarth() && settings.orbitLine) addOrbits();
  if (settings.view == Viewpoint::orbit && settings.orbitLine) addTimeMarks();
  if (settings.grid) addDustGrid();
}

glm::vec3 Diagrams::onDome(const glm::dvec3& point) const {
  return glm::vec3(glm::normalize(point - shot_->camera.position) * kDome);
}

void Diagrams::lineTo(const glm::dvec3& point) {
  if (points_.size() < kMaxPoints) points_.push_back(onDome(point));
}

void Diagrams::endLine(const glm::vec4& colour) {
  const std::span<const glm::vec3> points = std::span(points_).subspan(lineStart_);
  lineStart_ = points_.size();
  const auto width = static_cast<float>(1.6 * shot_->pixelAngle(720) * kDome);
  if (points.size() >= 2 && colour.a > 0)
    scene_->lines.push_back({.points = points, .colour = colour, .width = width, .onTop = true});
}

// The conic through a state. If it does not close within `reach` of the Sun, it fades away there. It keeps
// `gap` clear of the body.
void Diagrams::addOrbit(const OrbitState& state, double reach, const glm::vec4& colour, int segments,
                        double gap) {
  constexpr double kFadeSteps = 8;
  const glm::dvec3 momentum = glm::cross(state.position, state.velocity);
  const glm::dvec3 outward = glm::normalize(state.position);
  const glm::dvec3 eccentricity = glm::cross(state.velocity, momentum) - outward;
  const double e = std::max(glm::length(eccentricity), 1e-12);
  const glm::dvec3 apse = e > 1e-9 ? eccentricity / e : outward;
  const glm::dvec3 onward = glm::cross(glm::normalize(momentum), apse);
  const double latus = glm::dot(momentum, momentum);
  const double widest = std::acos(std::clamp((latus / reach - 1) / e, -1.0, 1.0));
  const bool closes = widest == std::numbers::pi;

  float lastFade = 0;
  for (int i = 0; i <= segments; ++i) {
    // The steps of angle shrink toward the ends, where a thin orbit runs far in each.
    const double even = 2.0 * i / segments - 1;
    const double eased = std::sin(std::sin(even * std::numbers::pi / 2) * std::numbers::pi / 2);
    const double angle = widest * std::lerp(even, eased, std::min(e, 1.0));
    const double radius = latus / (1 + e * std::cos(angle));
    const glm::dvec3 point = (apse * std::cos(angle) + onward * std::sin(angle)) * radius;
    const double left = (closes ? 1 : 1 - glm::smoothstep(0.5, 1.0, radius / reach)) *
                        glm::smoothstep(gap, 2 * gap, glm::distance(point, state.position));
    const auto fade = static_cast<float>(std::round(left * kFadeSteps) / kFadeSteps);
    lineTo(point);
    if (fade == lastFade && i < segments) continue;
    endLine({glm::vec3(colour), colour.a * lastFade});
    if (i < segments) lineTo(point);
    lastFade = fade;
  }
}

void Diagrams::addOrbits() {
  const RealComet* real = shot_->world.real();
  const Moment& moment = shot_->moment;
  const bool whole = shot_->settings().view == Viewpoint::orbit;
  const double coma = whole ? 1e-9 : 1e-4 + 0.08 * moment.scale * moment.visibility;
  if (real == nullptr) {
    const KeplerSettings& orbit = shot_->settings().orbit;
    // A mistimed comet is still on the ellipse, but its velocity would describe another.
    const double angle = std::atan2(-moment.nucleus.position.z, moment.nucleus.position.x);
    const double reach =
        whole ? 1.01 * orbitReach(orbit.perihelion, orbit.eccentricity) : 9 * orbit.perihelion;
    addOrbit(keplerState(orbit, timeAtTrueAnomaly(orbit, angle)), reach, {kCometOrbit, whole ? 0.7F : 0.18F},
             300, coma);
  } else {
    const OrbitalElements& elements = real->record().elements;
    const double least = whole ? 1.01 * orbitReach(elements.perihelion, elements.eccentricity) : 6;
    addOrbit(moment.nucleus, std::max(least, 2.5 * glm::length(moment.nucleus.position)),
             {kCometOrbit, whole ? 0.7F : 0.3F}, 600, coma);
  }
  for (const ShownPlanet& planet : planetsIn(*shot_)) {
    addOrbit(stateOf(planet, *shot_), 40, {planet.colour, planet.planet == Planet::earth ? 0.34F : 0.2F}, 120,
             1e-9);
  }
}

// A dot for each equal step of time. They crowd where the comet is slow. A larger one marks the comet.
void Diagrams::addTimeMarks() {
  constexpr int kMostMarks = 100;
  const auto addDot = [&](const glm::dvec3& point, double pixels, gfx::Sprite::Shape shape,
                          const glm::vec3& colour) {
    const auto radius = static_cast<float>(pixels * shot_->pixelAngle(720) * kDome);
    scene_->sprites.push_back({.centre = onDome(point),
                               .halfSize = glm::vec2(radius),
                               .shape = shape,
                               .colour = colour,
                               .additive = 1});
  };
  addDot(shot_->moment.nucleus.position, 14, gfx::Sprite::Shape::glow,
         glm::vec3(0.7F, 1, 0.88F) * static_cast<float>(shot_->moment.visibility));
  const RealComet* real = shot_->world.real();
  if (real == nullptr) return;
  const std::optional<Ellipse> ellipse =
      ellipseOf(real->record().elements.perihelion, real->record().elements.eccentricity);
  const double years = ellipse ? ellipse->period / kDaysInYear : HUGE_VAL;
  if (years > kMostMarks) return;
  for (int year = -static_cast<int>(years / 2); year < years / 2; ++year)
    addDot(real->nucleusAt(year * kDaysInYear * kTimePerDay).position, 2.4, gfx::Sprite::Shape::disc,
           0.6F * kCometOrbit);
}

// A wedge for each equal share of the pass's time. By Kepler's second law they all have one area. Each is
// hatched at the same spacing, so they also take the same amount of ink.
void Diagrams::addSweptAreas() {
  constexpr int kWedges = 12;
  constexpr int kSlices = 12;
  const TeachingPass& pass = shot_->world.pass();
  const Moment& moment = shot_->moment;
  const double span = 2 * pass.halfSpan() / kWedges;
  const double spacing = 0.06 * moment.scale;
  const auto fade = static_cast<float>(moment.time > 0 ? moment.visibility : 1);
  for (int wedge = 0; wedge < kWedges; ++wedge) {
    const double start = wedge * span - pass.halfSpan();
    if (start >= moment.time) break;
    std::array<glm::dvec3, kSlices + 1> arc{};
    for (int i = 0; i <= kSlices; ++i)
      arc[i] = pass.nucleusAt(std::lerp(start, std::min(start + span, moment.time),
                                        static_cast<double>(i) / kSlices))
                   .position;
    const glm::vec3 tint = wedge % 2 == 0 ? glm::vec3(0.35F, 0.6F, 1) : glm::vec3(1, 0.68F, 0.32F);
    const auto hatches = static_cast<int>(glm::length(pass.nucleusAt(start + span / 2).position) / spacing);
    for (int hatch = hatches; hatch > 0; --hatch) {
      for (const glm::dvec3& point : arc) lineTo(point * (static_cast<double>(hatch) / hatches));
      endLine({tint, (hatch == hatches ? 0.9F : 0.5F) * fade});
    }
    lineTo(glm::dvec3(0));
    lineTo(arc.front());
    endLine({0.85F, 0.9F, 1, 0.5F * fade});
  }
}

void Diagrams::addDustGrid() {
  for (const GridLine& line : dustGrid(shot_->world, shot_->moment)) {
    for (const glm::dvec3& point : line.points) {
      if (shot_->isBelowHorizon(point)) break;
      lineTo(point);
    }
    endLine({glm::vec3(line.colour()), 0.7 * shot_->moment.visibility});
  }
}

}  // namespace tinyworlds::comet
