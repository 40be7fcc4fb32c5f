#include "scenes/planet/moons/readings.h"

#include "core/short_text.h"
#include "scenes/planet/readings.h"

namespace tinyworlds::planet::moons {

void describeStage(const Stage& stage, const Frame& frame, Hud& hud) {
  constexpr double kBadgeTime = 3;  // s
  const World& world = stage.world();
  const Guide& guide = world.guide();
  if (!world.settings().cameraUp) hud.badges.push_back({"planet.badge.world_up", Hud::Tone::wrong});
  if (guide.journey() == Journey::walking) {
    hud.badges.push_back({guide.touring() ? "moons.badge.touring" : "planet.badge.walking"});
  } else if (guide.journey() == Journey::arrived && guide.journeyAge() < kBadgeTime) {
    hud.badges.push_back({"planet.badge.arrived", Hud::Tone::right});
  } else if (guide.journey() == Journey::unreachable && guide.journeyAge() < kBadgeTime) {
    hud.badges.push_back({"moons.badge.unreachable", Hud::Tone::wrong});
  }
  if (world.padUnderfoot() != nullptr) hud.badges.push_back({"moons.badge.pad"});
  if (world.sinceRescue() < kBadgeTime) hud.badges.push_back({"moons.badge.rescued"});
  if (world.starsTaken() == kStations) hud.badges.push_back({"moons.badge.all_stars", Hud::Tone::right});

  hud.readouts.push_back({"moons.stars", shortText("{} / {}", world.starsTaken(), kStations),
                          static_cast<float>(world.starsTaken()) / kStations});
  hud.readouts.push_back({"planet.walked", shortText("{:.1f} m", world.distanceWalked())});
  if (!world.settings().arrows || world.settings().wide) return;
  const Picture picture = stage.picture(frame);
  labelArrows(picture.camera, picture.walker, frame, hud);
}

void traceWorld(const World& world, std::vector<TraceCell>& row) {
  const auto addVector = [&](const glm::dvec3& vector) {
    row.insert(row.end(), {vector.x, vector.y, vector.z});
  };
  const auto addNumber = [&](auto number) { row.emplace_back(static_cast<double>(number)); };
  const CharacterState& walker = world.walker();
  addVector(walker.position);
  addVector(walker.up);
  addVector(walker.forward);
  addNumber(world.height());
  addNumber(walker.grounded());
  addNumber(glm::length(walker.position - walker.up * world.height()));
  addNumber(0);  // there is no globe under the camera
  row.emplace_back(kJourneyNames[static_cast<std::size_t>(world.guide().journey())]);
  addNumber(walker.carry.floor);  // a ride's platform has its station's number
  addNumber(walker.carry.carrier);
  constexpr std::size_t kTurntableAndCrateColumns = 4 * Turntables::kCount + 3;
  row.insert(row.end(), kTurntableAndCrateColumns, 0.0);
  addNumber(world.distanceWalked());
  addNumber(false);  // grabbing
  addNumber(walker.gliding);
  addNumber(world.station());
  addVector(world.lastStep().events.worldVelocity);
  addNumber(world.starsTaken());
}

}  // namespace tinyworlds::planet::moons
