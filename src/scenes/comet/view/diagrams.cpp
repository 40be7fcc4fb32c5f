#include "scenes/comet/view/diagrams.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "scenes/comet/world/dust_grid.h"

namespace tinyworlds::comet {
namespace {

// The conic through a state, out to about `reach` from the Sun, where it fades away. It keeps `gap` clear of
// the body.
void drawOrbit(Sketch& sketch, const OrbitState& state, double reach, const glm::vec4& colour, int segments,
               double gap) {
  const glm::dvec3 momentum = glm::cross(state.position, state.velocity);
  const glm::dvec3 outward = glm::normalize(state.position);
  const glm::dvec3 eccentricity = glm::cross(state.velocity, momentum) - outward;
  const double e = std::max(glm::length(eccentricity), 1e-12);
  const glm::dvec3 apse = e > 1e-9 ? eccentricity / e : outward;
  const glm::dvec3 onward = glm::cross(glm::normalize(momentum), apse);
  const double latus = glm::dot(momentum, momentum);
  const double widest = std::acos(std::clamp((latus / reach - 1) / e, -1.0, 1.0));

  glm::dvec3 last(0);
  for (int i = 0; i <= segments; ++i) {
    // The steps of angle shrink toward the ends, where a thin orbit runs far in each.
    const double even = 2.0 * i / segments - 1;
    const double angle = widest * std::lerp(even, std::sin(even * std::numbers::pi / 2), std::min(e, 1.0));
    const double radius = latus / (1 + e * std::cos(angle));
    const glm::dvec3 point = (apse * std::cos(angle) + onward * std::sin(angle)) * radius;
    const auto fade = static_cast<float>(
        (1 - glm::smoothstep(0.5, 1.0, radius / reach)) *
        glm::smoothstep(gap, 2 * gap, glm::distance((last + point) / 2.0, state.position)));
    if (i > 0) sketch.line(last, point, {glm::vec3(colour), colour.a * fade});
    last = point;
  }
}

void drawOrbits(const Shot& shot, Sketch& sketch) {
  constexpr glm::vec3 kCometOrbit(0.5F, 0.62F, 0.85F);
  const RealComet* real = shot.world.real();
  const Moment& moment = shot.moment;
  const double coma = 1e-4 + 0.06 * moment.scale * moment.visibility;
  if (real == nullptr) {
    const KeplerSettings& orbit = shot.settings().orbit;
    // A mistimed comet is still on the ellipse, but its velocity would describe another.
    const double angle = std::atan2(-moment.nucleus.position.z, moment.nucleus.position.x);
    drawOrbit(sketch, keplerState(orbit, timeAtTrueAnomaly(orbit, angle)), 9 * orbit.perihelion,
              {kCometOrbit, 0.22F}, 300, coma);
    return;
  }
  const double reach = std::max(6.0, 2.5 * glm::length(moment.nucleus.position));
  drawOrbit(sketch, moment.nucleus, reach, {kCometOrbit, 0.4F}, 600, coma);
  for (std::size_t i = 0; i < kPlanets.size(); ++i) {
    drawOrbit(sketch, planetState(kPlanets[i], real->date(shot.frame.blend)), 10,
              {kPlanetColours[i], kPlanets[i] == Planet::earth ? 0.42F : 0.2F}, 120, 1e-4);
  }
}

// A wedge for each equal share of the pass's time. By Kepler's second law they all have one area.
void drawSweptAreas(const Shot& shot, Sketch& sketch) {
  constexpr int kWedges = 12;
  constexpr int kSlices = 12;
  const TeachingPass& pass = shot.world.pass();
  const double slice = 2 * pass.halfSpan() / (kWedges * kSlices);
  const auto fade = static_cast<float>(shot.moment.time > 0 ? shot.moment.visibility : 1);
  for (int i = 0; i < kWedges * kSlices; ++i) {
    const double start = i * slice - pass.halfSpan();
    if (start >= shot.moment.time) break;
    const glm::dvec3 from = pass.nucleusAt(start).position;
    const glm::dvec3 to = pass.nucleusAt(std::min(start + slice, shot.moment.time)).position;
    const glm::vec3 tint = i / kSlices % 2 == 0 ? glm::vec3(0.3F, 0.55F, 1) : glm::vec3(1, 0.68F, 0.32F);
    sketch.triangle(glm::dvec3(0), from, to, {tint, 0.3F * fade});
    sketch.line(from, to, {tint, 0.8F * fade});
    if (i % kSlices == 0) sketch.line(glm::dvec3(0), from, {0.85F, 0.9F, 1, 0.5F * fade});
  }
}

void drawDustGrid(const Shot& shot, Sketch& sketch) {
  for (const GridLine& line : dustGrid(shot.world, shot.moment)) {
    const glm::vec4 colour(glm::vec3(line.colour()), 0.7 * shot.moment.visibility);
    for (std::size_t i = 1; i < line.points.size(); ++i)
      sketch.line(line.points[i - 1], line.points[i], colour);
  }
}

void drawConstellations(const Shot& shot, std::span<const std::array<glm::vec3, 2>> lines, Sketch& sketch) {
  const glm::dmat3 toEquator = shot.equatorFromWorld();
  const double gap = 0.011 * shot.camera.fieldOfView;  // each line stops short of its stars
  for (const std::array<glm::vec3, 2>& ends : lines) {
    const glm::dvec3 from = glm::dvec3(ends[0]) * toEquator;
    const glm::dvec3 to = glm::dvec3(ends[1]) * toEquator;
    if (glm::distance(from, to) < 3 * gap) continue;
    const glm::dvec3 inset = glm::normalize(to - from) * gap;
    sketch.line(shot.camera.position + from + inset, shot.camera.position + to - inset,
                {0.5F, 0.64F, 0.9F, 0.27F});
  }
}

// The ion pool from its first slot to its last: blue in use, flashing orange when overwritten.
void drawPoolStrip(const Shot& shot, Sketch& sketch) {
  const ParticlePool& ions = shot.world.pass().tails(shot.moment).ions.pool;
  const auto& heat = shot.world.pass().log().slotHeat;
  const float width = (kStripHigh.x - kStripLow.x) / static_cast<float>(heat.size());
  for (std::size_t i = 0; i < heat.size(); ++i) {
    const bool live = i * ions.capacity() / heat.size() < ions.size();
    const glm::vec3 rest = live ? glm::vec3(0.2F, 0.38F, 0.72F) : glm::vec3(0.12F, 0.14F, 0.2F);
    const float left = kStripLow.x + width * static_cast<float>(i);
    sketch.box({left, kStripLow.y}, {left + width, kStripHigh.y},
               {glm::mix(rest, glm::vec3(1, 0.5F, 0.22F), heat[i]), 0.95F});
  }
}

}  // namespace

void drawDiagrams(const Shot& shot, std::span<const std::array<glm::vec3, 2>> constellations,
                  Sketch& sketch) {
  const Settings& settings = shot.settings();
  const bool teaching = shot.world.real() == nullptr;
  sketch.begin(shot.frame, shot.camera);
  if (shot.fromEarth() && settings.constellations) drawConstellations(shot, constellations, sketch);
  if (!shot.fromEarth() && teaching && settings.areas) drawSweptAreas(shot, sketch);
  if (!shot.fromEarth() && settings.orbitLine) drawOrbits(shot, sketch);
  if (settings.grid) drawDustGrid(shot, sketch);
  if (teaching && settings.poolStrip) drawPoolStrip(shot, sketch);
}

}  // namespace tinyworlds::comet
