// Marks left by what the walker did: its trail, the take-off mark, and the lines that it should have kept to.
// They are drawn on the ground, and the comparisons' errors are measured from them.
#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <optional>
#include <span>

#include "core/reserved_vector.h"
#include "scenes/planet/world/world.h"

namespace tinyworlds::planet {

// The latest points of a path, in the frame of a turntable or of the world.
class Track {
 public:
  Track(std::size_t capacity, double spacing);

  void restart(int platform);
  void add(const glm::dvec3& point, const Turntables& turntables);

  [[nodiscard]] std::span<const glm::dvec3> points() const { return points_; }
  [[nodiscard]] int platform() const { return platform_; }

 private:
  std::size_t capacity_;
  double spacing_;
  ReservedVector<glm::dvec3> points_;
  int platform_ = kNoPlatform;
};

struct Marks {
  struct GrabLine {
    SurfacePose start;  // the crate and the axis when the walker took hold, in the platform's frame
    int platform = kNoPlatform;
  };

  void restart(const World& world);  // after a teleport
  void follow(const World& world);   // after a tick

  // Each is a length, and 0 where it does not apply.
  [[nodiscard]] double offGreatCircle(const World& world) const;
  [[nodiscard]] double jumpLengthError() const;  // against that of firmJump
  [[nodiscard]] double radiusChange(const World& world) const;

  Track trail{700, 0.1};
  SurfacePose setOut;  // where the walker last turned, which fixes its great circle

  std::optional<Anchored> takeOff;  // of the last jump from a turntable
  Track arc{400, 0.04};
  double offTakeOff = 0;  // along the deck; it keeps its value after landing
  double sinceFlight = 0;
  SurfacePose firmJump;  // where the same controls would have taken it over firm ground, in the deck's frame

  double ridingRadius = 0;  // from the axis, where the walker last stood by its own doing

  std::optional<GrabLine> grabLine;
  Track crateTrack{300, 0.04};
  double offGrabLine = 0;

 private:
  void followJump(const World& world);
  void followCrate(const World& world);
};

}  // namespace tinyworlds::planet
