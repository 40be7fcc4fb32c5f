// Two ways to drive the planet: by script through its trace, or through its world, which is quicker.
#pragma once

#include <fmt/format.h>

#include <memory>
#include <string>

#include "scenes/planet/world/world.h"
#include "support/run.h"

namespace tinyworlds::planet {

inline std::string numbers(const glm::dvec3& vector) {
  return fmt::format("{} {} {}", vector.x, vector.y, vector.z);
}

class PlanetRun {
 public:
  explicit PlanetRun(const std::string& script)
      : runner(test::startRun("scene planet\nset planet.wander=off\n" + script)) {}

  [[nodiscard]] test::Row row() const { return test::Row(runner.scene()); }
  test::Row at(double seconds) {
    runner.runUntil(seconds);
    return row();
  }
  template <typename Check>
  void eachTickUntil(double seconds, Check check) {
    while (runner.time() < seconds) {
      runner.tick();
      check(row());
    }
  }

  Runner runner;
};

// A vector in the first turntable's frame, worked out from the trace alone.
inline glm::dvec3 onTurntable(const test::Row& row, const std::string& prefix) {
  return glm::angleAxis(-row["platform0_angle"], row.vec("platform0_")) * row.vec(prefix);
}

inline Input holding(Button button, bool pressed = false) {
  Input input;
  input.buttons[static_cast<std::size_t>(button)] = {.held = true, .pressed = pressed};
  return input;
}

class WorldRun {
 public:
  explicit WorldRun(std::uint32_t seed = kDefaultSeed, double startTime = 0)
      : world(settings, std::make_shared<const Landscape>(seed, Terrain::hills), startTime) {
    settings.wander = false;
  }

  void wait(double seconds, const Input& input = {}) {
    for (int tick = 0; tick < std::lround(seconds / kTick); ++tick) world.tick(input);
  }
  Journey finishJourney(double limit = 300) {
    const double end = world.time() + limit;
    while (world.pilot().journey() == Journey::walking && world.time() < end) world.tick({});
    return world.pilot().journey();
  }
  // Facing outward from a turntable's axis, at a distance on the way towards a place.
  [[nodiscard]] SurfacePose fromAxis(int deck, const glm::dvec3& towards, double distance) const {
    const TurntableSite& site = world.turntables().sites()[deck];
    return advanced({site.axis, tangentAt(site.axis, towards)}, distance / site.deck);
  }
  void stand(const SurfacePose& pose) { world.teleport(pose.up, pose.forward); }
  [[nodiscard]] double distanceTo(const glm::dvec3& place) const {
    return angleBetween(world.walker().pose.up, place) * world.walker().floor.radius;
  }

  Settings settings;
  World world;
};

}  // namespace tinyworlds::planet
