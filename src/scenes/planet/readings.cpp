#include "scenes/planet/readings.h"

#include <array>
#include <cmath>

#include "core/short_text.h"
#include "scenes/planet/declarations.h"
#include "scenes/planet/view/overlay_lines.h"

namespace tinyworlds::planet {
namespace {

void addBadges(const World& world, const Camera& camera, Hud& hud) {
  const Settings& settings = world.settings();
  if (!settings.cameraUp) {
    const bool flipped = tiltOnScreen(world, camera) > 90;
    hud.badges.push_back({flipped ? "planet.badge.flipped" : "planet.badge.world_up", Hud::Tone::wrong});
  }
  if (settings.carry.leave == LeaveRule::none)
    hud.badges.push_back({"planet.badge.no_carry", Hud::Tone::wrong});

  const Pilot& pilot = world.pilot();
  if (pilot.journey() == Journey::walking) {
    hud.badges.push_back({"planet.badge.walking"});
  } else if (pilot.journey() == Journey::arrived && pilot.journeyAge() < 3) {
    hud.badges.push_back({"planet.badge.arrived", Hud::Tone::right});
  } else if (pilot.journey() == Journey::unreachable && (pilot.hasTarget() || pilot.journeyAge() < 3)) {
    hud.badges.push_back(
        {pilot.hasTarget() ? "planet.badge.unreachable" : "planet.badge.nowhere", Hud::Tone::wrong});
  }
  if (world.hands().holding()) {
    hud.badges.push_back({"planet.badge.holding"});
  } else if (crateInReach(world.walker(), world.crates())) {
    hud.badges.push_back({"planet.badge.grab"});
  }
}

// The button shows while the walker is near the balloon, and so the planet does not hide it.
void offerBalloonRide(const World& world, const Camera& camera, const Frame& frame, Hud& hud) {
  constexpr double kNear = 11;                 // m along the ground
  const glm::dvec3 basket = balloonBasket(0);  // it drifts a little, but a button should keep still
  const bool near =
      surfaceDistance(basket, world.walker().pose.up) < kNear && glm::dot(basket, camera.position) > 0;
  if (world.settings().terrain != Terrain::hills || !near) return;
  if (const std::optional<glm::vec2> at =
          frame.onScreen(camera, basket * 1.17))  // above it, clear of the trees
    hud.offer = {*at, kToTheMoons};
}

}  // namespace

void describeWorld(const World& world, const Camera& camera, const Picture::Walker& walker,
                   const Frame& frame, Hud& hud) {
  addBadges(world, camera, hud);
  offerBalloonRide(world, camera, frame, hud);
  // North is +y, and longitude runs east from +z towards +x.
  const glm::dvec3 up = walker.up;
  const double latitude = glm::degrees(std::atan2(up.y, std::hypot(up.x, up.z)));
  const double longitude = glm::degrees(std::atan2(up.x, up.z));
  hud.readouts.push_back(
      {"planet.latitude", shortText("{:.1f}° {}", std::abs(latitude), latitude < -0.05 ? 'S' : 'N')});
  hud.readouts.push_back(
      {"planet.longitude", shortText("{:.1f}° {}", std::abs(longitude), longitude < -0.05 ? 'W' : 'E')});
  hud.readouts.push_back({"planet.walked", shortText("{:.1f} m", world.distanceWalked())});

  if (world.settings().arrows && !world.settings().wide) labelArrows(camera, walker, frame, hud);
}

void labelArrows(const Camera& camera, const Picture::Walker& walker, const Frame& frame, Hud& hud) {
  for (const WalkerArrow& arrow : walkerArrows(walker)) {
    if (const std::optional<glm::vec2> at = frame.onScreen(camera, arrow.label)) {
      hud.labels.push_back({.at = *at, .key = arrow.key});
    }
  }
}

void traceWorld(const World& world, const Camera& camera, std::vector<TraceCell>& row) {
  const auto addVector = [&](const glm::dvec3& vector) {
    row.insert(row.end(), {vector.x, vector.y, vector.z});
  };
  const auto addFlag = [&](bool flag) { row.emplace_back(flag ? 1.0 : 0.0); };
  const WalkerState& walker = world.walker();
  addVector(world.feet());
  addVector(walker.pose.up);
  addVector(walker.pose.forward);
  row.emplace_back(world.height());
  addFlag(walker.grounded);
  row.emplace_back(walker.floor.radius);
  row.emplace_back(world.landscape().geography().surface(glm::normalize(camera.position)));
  row.emplace_back(kJourneyNames[static_cast<std::size_t>(world.pilot().journey())]);
  row.emplace_back(static_cast<double>(world.carry().floor));
  row.emplace_back(static_cast<double>(world.carry().carrier));
  // The grid planet has no turntables or crates, and their columns hold zeros.
  const bool furnished = !world.turntables().sites().empty();
  for (int i = 0; i < Turntables::kCount; ++i) {
    addVector(furnished ? world.turntables().sites()[i].axis : glm::dvec3(0));
    row.emplace_back(world.turntables().angle(i));
  }
  addVector(furnished ? world.crates()[0].centre() : glm::dvec3(0));
  row.emplace_back(world.distanceWalked());
  addFlag(world.hands().holding());
  addFlag(walker.gliding);
  row.emplace_back(-1.0);  // stations and stars are the moons'
  addVector(world.lastStep().velocity);
  row.emplace_back(0.0);
}

double tiltOnScreen(const World& world, const Camera& camera) {
  const std::optional<glm::dvec2> feet = camera.project(world.feet(), 1);
  const std::optional<glm::dvec2> head =
      camera.project(world.feet() + world.walker().pose.up * kWalkerHeight, 1);
  if (!feet || !head) return 0;
  return glm::degrees(std::abs(std::atan2(head->x - feet->x, feet->y - head->y)));
}

}  // namespace tinyworlds::planet
