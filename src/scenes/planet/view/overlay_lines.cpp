#include "scenes/planet/view/overlay_lines.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tinyworlds::planet {
namespace {

constexpr double kLineLift = 0.05;
constexpr double kLineSpacing = 0.15;
constexpr glm::vec4 kRouteInk{1, 0.5F, 0.1F, 1};
constexpr glm::vec4 kGuideInk{0.13F, 0.3F, 0.75F, 0.95F};  // where it should go
constexpr glm::vec4 kPaleGuideInk{1, 0.95F, 0.55F, 1};
constexpr glm::vec4 kTrackInk{0.95F, 0.25F, 0.3F, 0.95F};  // where it went

}  // namespace

std::array<WalkerArrow, 3> walkerArrows(const Picture::Walker& walker) {
  const glm::dvec3 head = walker.feet + walker.up * (kWalkerHeight + 0.1);
  const glm::dvec3 waist = walker.feet + walker.up * 0.3;
  const glm::dvec3 right = glm::cross(walker.forward, walker.up);
  const glm::dvec3 beside = waist + right * 0.55;
  const glm::dvec3 ahead = waist + walker.forward * 1.4;
  // Seen from behind, up and forward point the same way, so forward's label stands to one side.
  return {{{"planet.arrow.up", head, head + walker.up * 1.1, head + walker.up * 1.35, {0.55F, 0.85F, 1, 1}},
           {"planet.arrow.forward",
            waist + walker.forward * 0.3,
            ahead,
            ahead - right * 0.85,
            {1, 0.85F, 0.25F, 1}},
           {"planet.arrow.gravity",
            beside + walker.up * 0.5,
            beside - walker.up * 0.3,
            beside + right * 0.75,
            {1, 0.6F, 0.65F, 1}}}};
}

std::optional<Picture::Target> targetMarker(const World& world, const Turntables& turntables) {
  using Status = Picture::Target::Status;
  const Pilot& pilot = world.pilot();
  if (!pilot.hasTarget()) return std::nullopt;
  const glm::dvec3 place = turntables.locate(pilot.navigator().target());
  Picture::Target target{.position = place * world.landscape().surfaceAt(place), .age = pilot.journeyAge()};
  if (pilot.journey() == Journey::arrived) target.status = Status::arrived;
  if (pilot.journey() == Journey::unreachable) {
    target.status = Status::unreachable;
    target.age = std::min(target.age, 2.0);  // so that it stays for as long as its badge does
  }
  return target;
}

OverlayLines::OverlayLines() {
  points_.reserve(Picture::kMaxLinePoints);
  lines_.reserve(Picture::kMaxLines);
}

std::span<const gfx::Line> OverlayLines::build(const World& world, const Marks& marks,
                                               const Turntables& turntables, const Picture::Walker& walker,
                                               const std::optional<Destination>& underCursor) {
  landscape_ = &world.landscape();
  points_.clear();
  lines_.clear();
  lineStart_ = 0;
  const Settings& settings = world.settings();
  if (settings.guides) addGuides(world, marks, walker);
  if (settings.trail) {
    addTrack(marks.trail, turntables);
    addPoint(walker.feet + walker.up * kLineLift);
    endLine({.colour = kTrackInk, .width = settings.wide ? 0.2F : 0.06F});
  }
  addJump(marks, turntables);
  addGrab(marks, turntables);
  if (settings.arrows) {
    for (const WalkerArrow& arrow : walkerArrows(walker)) {
      addPoint(arrow.from);
      addPoint(arrow.to);
      endLine({.colour = arrow.colour, .width = 0.05F, .arrow = true, .onTop = true});
    }
  }
  if (world.pilot().journey() == Journey::walking) addRoute(world, turntables, walker);
  if (underCursor) addCursorMark(world, *underCursor);
  return lines_;
}

// A ring round the foot of a thing, or a small one on bare ground. A dark edge makes it show on sand too.
void OverlayLines::addCursorMark(const World& world, const Destination& destination) {
  const bool wide = world.settings().wide;
  const bool thing = destination.radius > 0;
  const double radius = std::max(destination.radius + 0.17, wide ? 0.4 : 0.0);
  const float width = (thing ? 0.06F : 0.035F) * (wide ? 2.5F : 1);
  addRing(destination.place, radius);
  endLine({.colour = {0.12F, 0.13F, 0.25F, 0.5F}, .width = 1.8F * width, .onTop = thing});
  addRing(destination.place, radius);
  endLine({.colour = {1, 1, 1, 0.95F}, .width = width, .onTop = thing});
}

// Drawn backward from the target, so that its dashes stand still while the walker eats them up.
void OverlayLines::addRoute(const World& world, const Turntables& turntables, const Picture::Walker& walker) {
  const Navigator& navigator = world.pilot().navigator();
  const std::span<const Anchored> corners = navigator.cornersAhead();
  const auto addLeg = [&](const glm::dvec3& from, const glm::dvec3& to) {
    addArc({from, tangentAt(from, to)}, 0, angleBetween(from, to) * kSeaRadius);
    return to;
  };
  glm::dvec3 at = turntables.locate(corners.back());
  const int deck = navigator.target().platform;
  if (deck != kNoPlatform && corners.back().platform == kNoPlatform && landscape_->deckAt(at) == deck) {
    // The last leg aims at the axis only as far as the rim. From there the way leads to the target.
    const TurntableSite& site = turntables.sites()[deck];
    const glm::dvec3 outside =
        corners.size() > 1 ? turntables.locate(corners[corners.size() - 2]) : walker.up;
    at = addLeg(turntables.locate(navigator.target()),
                stepTowards(site.axis, outside, site.radius / site.deck));
  }
  for (std::size_t i = corners.size() - 1; i-- > 0;) at = addLeg(at, turntables.locate(corners[i]));
  addLeg(at, walker.up);
  endLine({.colour = kRouteInk, .width = world.settings().wide ? 0.16F : 0.08F, .dashed = true});
}

void OverlayLines::addGuides(const World& world, const Marks& marks, const Picture::Walker& walker) {
  if (const int deck = world.carry().floor; deck != kNoPlatform) {
    const TurntableSite& site = world.turntables().sites()[deck];
    addRing(site.axis, marks.ridingRadius * kSeaRadius / site.deck);
  } else {
    addArc(marks.setOut, 0, 2 * std::numbers::pi * kSeaRadius);
  }
  const bool onBlue = landscape_->geography().terrain() == Terrain::grid;
  endLine({.colour = onBlue ? kPaleGuideInk : kGuideInk,
           .width = world.settings().wide ? 0.2F : 0.05F,
           .dashed = true});
  if (walker.height > 0.05) {
    addPoint(walker.feet - walker.up * walker.height);
    addPoint(walker.feet);
    endLine({.colour = kTrackInk, .width = 0.04F, .dashed = true});
  }
}

void OverlayLines::addJump(const Marks& marks, const Turntables& turntables) {
  const glm::vec4 fading(1, 1, 1, glm::smoothstep(6.0, 5.0, marks.sinceFlight));
  if (!marks.takeOff || fading.a == 0) return;
  constexpr double kMarkRadius = 0.3;
  const glm::dvec3 mark = turntables.locate(*marks.takeOff);
  addRingAt(mark, kMarkRadius);
  endLine({.colour = kGuideInk * fading, .width = 0.06F});
  // A running jump has a second mark, where it would have landed on firm ground.
  const glm::dvec3 landing =
      turntables.locate({marks.firmJump.up, marks.takeOff->platform}) * glm::length(mark);
  if (glm::distance(landing, mark) > 2 * kMarkRadius) {
    addRingAt(landing, kMarkRadius);
    endLine({.colour = kGuideInk * fading, .width = 0.06F, .dashed = true});
  }
  addTrack(marks.arc, turntables);
  endLine({.colour = kTrackInk * fading, .width = 0.045F});
}

void OverlayLines::addGrab(const Marks& marks, const Turntables& turntables) {
  if (!marks.grabLine) return;
  const int platform = marks.grabLine->platform;
  const SurfacePose& start = marks.grabLine->start;
  const SurfacePose along{turntables.locate({start.up, platform}),
                          turntables.locate({start.forward, platform})};
  // As far as the floor goes, each way.
  const auto reach = [&](double direction) {
    double length = 0;
    while (std::abs(length) < 5 &&
           landscape_->deckAt(advanced(along, (length + direction * 0.05) / kSeaRadius).up) == platform) {
      length += direction * 0.05;
    }
    return length;
  };
  addArc(along, reach(-1), reach(1));
  endLine({.colour = kGuideInk, .width = 0.06F, .dashed = true});
  addTrack(marks.crateTrack, turntables);
  endLine({.colour = kTrackInk, .width = 0.07F});
}

void OverlayLines::addPoint(const glm::dvec3& point) {
  const bool repeats = points_.size() > lineStart_ && glm::distance(glm::dvec3(points_.back()), point) < 1e-3;
  if (!repeats && std::ssize(points_) < Picture::kMaxLinePoints) points_.emplace_back(point);
}

void OverlayLines::addOnGround(const glm::dvec3& place) {
  addPoint(place * (landscape_->surfaceAt(place) + kLineLift));
}

void OverlayLines::addArc(const SurfacePose& along, double from, double to) {
  const int pieces = static_cast<int>(std::ceil((to - from) / kLineSpacing));
  for (int i = 0; i <= pieces; ++i)
    addOnGround(advanced(along, std::min(from + i * kLineSpacing, to) / kSeaRadius).up);
}

void OverlayLines::addRing(const glm::dvec3& centre, double radius) {
  constexpr int kPieces = 64;
  const SurfacePose pose{centre, tangentAt(centre, centre)};
  for (int i = 0; i <= kPieces; ++i) {
    addOnGround(advanced(turned(pose, 2 * std::numbers::pi * i / kPieces), radius / kSeaRadius).up);
  }
}

void OverlayLines::addRingAt(const glm::dvec3& point, double radius) {
  const SurfacePose centre{glm::normalize(point), tangentAt(glm::normalize(point), Geography::start())};
  for (int i = 0; i <= 32; ++i) {
    addPoint(advanced(turned(centre, i * std::numbers::pi / 16), radius / kSeaRadius).up *
             (glm::length(point) + kLineLift / 2));
  }
}

void OverlayLines::addTrack(const Track& track, const Turntables& turntables) {
  for (const glm::dvec3& local : track.points()) {
    const glm::dvec3 point = turntables.locate({local, track.platform()});
    addPoint(point + glm::normalize(point) * (kLineLift + 0.01));
  }
}

void OverlayLines::endLine(gfx::Line style) {
  style.points = std::span(points_).subspan(lineStart_);
  if (style.points.size() >= 2) lines_.push_back(style);
  lineStart_ = points_.size();
}

}  // namespace tinyworlds::planet
