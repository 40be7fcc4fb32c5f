#include "scenes/planet/view/moons/overlay.h"

#include <cmath>
#include <numbers>

#include "scenes/planet/view/overlay_lines.h"

namespace tinyworlds::planet::moons {
namespace {

constexpr glm::vec4 kFloorInk{0.3F, 1, 0.45F, 1};
constexpr glm::vec4 kWallInk{1, 0.27F, 0.3F, 1};
constexpr glm::vec4 kWhiteInk{1, 1, 1, 0.95F};
constexpr glm::vec4 kPullInk{1, 0.93F, 0.45F, 1};

}  // namespace

Overlay::Overlay() {
  points_.reserve(2048);  // more than all the lines together have, so that no span is left dangling
  lines_.reserve(kMostLines);
}

std::span<const gfx::Line> Overlay::build(const World& world, const Picture& picture, const Frame& frame) {
  points_.clear();
  lines_.clear();
  lineStart_ = 0;
  const Settings& settings = world.settings();
  if (settings.showField) addField(world, picture);
  if (settings.showContacts) addContacts(world, picture);
  if (settings.guides) addJumpGuide(picture);
  if (settings.trail) {
    points_.insert(points_.end(), picture.trail.begin(), picture.trail.end());
    endLine({.colour = kWallInk});
  }
  if (settings.arrows) {
    for (const WalkerArrow& arrow : walkerArrows(picture.walker))
      addSegment(arrow.from, arrow.to, {.colour = arrow.colour, .arrow = true, .onTop = true});
  }
  if (world.guide().journey() == Journey::walking && !world.guide().touring()) addWayAhead(world, picture);

  const std::optional<Spot> underCursor =
      frame.pointer ? world.pick(picture.camera.rayThrough({*frame.pointer, frame.aspect()})) : std::nullopt;
  if (underCursor && underCursor->solid == world.body()) {
    const glm::dvec3 point = world.course().locate(*underCursor);
    const glm::dvec3 up = gravityAt(world.layout().fields, point).up;
    addRing(point + up * 0.05, up, 0.17, {.colour = kWhiteInk, .width = 0.035F});
  }
  return lines_;
}

// A grid of arrows in the plane through the walker that faces the camera.
void Overlay::addField(const World& world, const Picture& picture) {
  const Camera& camera = picture.camera;
  const double spacing = glm::distance(camera.position, picture.walker.feet) / 8.5;
  const glm::dvec3 right = glm::cross(camera.forward, camera.up);
  for (int row = -4; row <= 5; ++row) {
    for (int column = -8; column <= 8; ++column) {
      const glm::dvec3 point =
          picture.walker.feet + (right * (column + 0.5) + camera.up * (row + 0.5)) * spacing;
      const Gravity gravity = gravityAt(world.layout().fields, point);
      if (gravity.strength < 0.1) continue;
      const glm::dvec3 half = gravity.up * (0.3 * spacing * gravity.strength);
      addSegment(point + half, point - half,
                 {.colour = kPullInk, .width = static_cast<float>(0.035 * spacing), .arrow = true});
    }
  }
}

// The capsule's outline as the camera sees it, and what the query reports near it.
void Overlay::addContacts(const World& world, const Picture& picture) {
  constexpr double kShownWithin = 0.5;  // m
  const CharacterState& walker = world.walker();
  const Capsule capsule = capsuleOf(walker, kBuild);
  const glm::dvec3 shift = picture.walker.feet - walker.position;
  const glm::dvec3 side = glm::cross(walker.up, tangentAt(walker.up, picture.camera.forward));
  for (int i = 0; i <= 26; ++i) {
    const int step = i % 26;
    const double angle = std::numbers::pi * (step < 13 ? step : step - 1) / 12;
    points_.emplace_back((step < 13 ? capsule.b : capsule.a) + shift +
                         (side * std::cos(angle) + walker.up * std::sin(angle)) * capsule.radius);
  }
  endLine({.colour = kWhiteInk, .width = 0.02F, .onTop = true});

  Contacts contacts;
  world.course().solids.findContacts(capsule, kShownWithin, contacts);
  for (const Contact& contact : contacts) {
    glm::vec4 ink =
        angleBetween(contact.normal, walker.gravityUp) <= kBuild.slopeLimit ? kFloorInk : kWallInk;
    if (contact.distance > kTouchDistance) ink.a = 0.45F;
    const glm::dvec3 point = contact.point + shift;
    addRing(point, contact.normal, 0.12, {.colour = ink, .width = 0.025F, .onTop = true});
    addSegment(point, point + contact.normal * 1.1,
               {.colour = ink, .width = 0.04F, .arrow = true, .onTop = true});
  }
}

// Over the floor: a dashed ring as high as a held jump should rise, and a solid one as high as the last did.
void Overlay::addJumpGuide(const Picture& picture) {
  const planet::Picture::Walker& walker = picture.walker;
  const glm::dvec3 floor = walker.feet - walker.up * walker.height;
  addRing(floor + walker.up * picture.heldJumpHeight, walker.up, 0.62,
          {.colour = kPullInk, .width = 0.04F, .dashed = true});
  if (picture.apex < 0.01) return;
  addRing(floor + walker.up * picture.apex, walker.up, 0.5, {.colour = kWallInk, .width = 0.04F});
}

// Drawn backward from the target, so that its dashes stand still while the walker eats them up.
void Overlay::addWayAhead(const World& world, const Picture& picture) {
  constexpr double kLift = 0.12;  // m; a chord dips below a round surface
  const std::span<const glm::dvec3> way = world.guide().wayAhead();
  std::transform(way.rbegin(), way.rend(), std::back_inserter(points_), [&](const glm::dvec3& point) {
    return point + gravityAt(world.layout().fields, point).up * kLift;
  });
  points_.emplace_back(picture.walker.feet + picture.walker.up * kLift);
  endLine({.colour = {1, 0.5F, 0.1F, 1}, .width = 0.07F, .dashed = true});
}

void Overlay::addSegment(const glm::dvec3& from, const glm::dvec3& to, const gfx::Line& style) {
  points_.insert(points_.end(), {from, to});
  endLine(style);
}

void Overlay::addRing(const glm::dvec3& centre, const glm::dvec3& axis, double radius,
                      const gfx::Line& style) {
  constexpr int kPieces = 32;
  const SurfacePose pose{axis, tangentAt(axis, axis)};
  for (int i = 0; i <= kPieces; ++i)
    points_.emplace_back(centre + turned(pose, 2 * std::numbers::pi * i / kPieces).forward * radius);
  endLine(style);
}

void Overlay::endLine(gfx::Line style) {
  style.points = std::span(points_).subspan(lineStart_);
  if (style.points.size() >= 2) lines_.push_back(style);
  lineStart_ = points_.size();
}

}  // namespace tinyworlds::planet::moons
