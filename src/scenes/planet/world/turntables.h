// How far the two turntables have turned. Each turns about an axis through the planet's centre, so its
// motion maps places to places.
#pragma once

#include <array>
#include <glm/gtc/quaternion.hpp>
#include <span>

#include "scenes/planet/world/geography.h"
#include "techniques/platform_carry.h"

namespace tinyworlds::planet {

// A point or direction in a turntable's frame, or with kNoPlatform in the world's.
struct Anchored {
  glm::dvec3 local{0, 1, 0};
  int platform = kNoPlatform;
};

class Turntables {
 public:
  static constexpr int kCount = 2;

  // With no sites, as on the grid planet, nothing turns.
  explicit Turntables(std::span<const TurntableSite> sites);

  void turn(double angle);  // the first by this much, and the second the other way
  [[nodiscard]] Turntables partWay(double blend) const;  // between the last two ticks

  [[nodiscard]] std::span<const TurntableSite> sites() const { return sites_; }
  [[nodiscard]] double angle(int platform) const { return platform == 0 ? angle_ : 0 - angle_; }
  // In the last tick; none for kNoPlatform.
  [[nodiscard]] PlatformMotion motion(int platform) const;

  [[nodiscard]] Anchored anchor(const glm::dvec3& world, int platform) const;
  [[nodiscard]] glm::dvec3 locate(const Anchored& anchored) const;

 private:
  std::span<const TurntableSite> sites_;
  double angle_ = 0;
  double lastAngle_ = 0;
  std::array<PlatformMotion, kCount> motions_{};
};

}  // namespace tinyworlds::planet
