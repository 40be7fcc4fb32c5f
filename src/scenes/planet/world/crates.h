// The crates: square boxes that ride the turntables, slide when pushed and overlap nothing.
#pragma once

#include <array>
#include <glm/gtc/quaternion.hpp>
#include <numbers>
#include <optional>
#include <span>

#include "scenes/planet/world/landscape.h"
#include "scenes/planet/world/turntables.h"
#include "techniques/sphere_geometry.h"

namespace tinyworlds::planet {

struct Crate {
  static constexpr double kHalfSize = 0.3;
  static constexpr double kCornerReach = kHalfSize * std::numbers::sqrt2;

  SurfacePose pose;
  double base = 0;          // from the planet's centre to its underside
  int floor = kNoPlatform;  // the turntable under its centre

  [[nodiscard]] double top() const { return base + 2 * kHalfSize; }
  [[nodiscard]] glm::dvec3 centre() const { return pose.up * (base + kHalfSize); }
  // Seen from above, with a disc of this radius.
  [[nodiscard]] std::optional<Overlap> overlap(const glm::dvec3& place, double radius) const;
  [[nodiscard]] bool overlaps(const Crate& other) const;
};

class Crates {
 public:
  static constexpr int kMost = 3;

  // One on each turntable, and one on the land if there is room.
  Crates(const Landscape& landscape, const Turntables& turntables);

  [[nodiscard]] std::span<const Crate> all() const { return std::span(crates_).first(count_); }
  [[nodiscard]] const Crate& operator[](int index) const { return crates_[index]; }

  // Turns each with its floor. One that would hit something, or a walker `pinned` at a place, stays behind.
  void ride(const Turntables& turntables, const std::optional<glm::dvec3>& pinned = std::nullopt);
  // Moves one by a rotation about the planet's centre, if there is room.
  bool push(int index, const glm::dquat& rotation);

 private:
  [[nodiscard]] Crate placedAt(const SurfacePose& pose) const;
  [[nodiscard]] bool fits(const Crate& crate, int index) const;

  const Landscape* landscape_;
  std::array<Crate, kMost> crates_{};
  int count_ = 0;
};

// Where a crate's underside lies. Beyond a rim it slopes down to the land, as the crate tips over the edge.
double crateBaseAt(const Landscape& landscape, const glm::dvec3& place);

}  // namespace tinyworlds::planet
