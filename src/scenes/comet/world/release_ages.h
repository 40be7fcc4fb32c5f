// The ages at which to sample a dust tail. They crowd where the tail changes fast: among the young grains,
// and where the comet swung round the Sun, since each release lies along a line that points a new way.
#pragma once

#include <array>
#include <cstddef>

#include "techniques/kepler_orbit.h"

namespace tinyworlds::comet {

class ReleaseAges {
 public:
  // Below about `young` they crowd no further.
  ReleaseAges(const OrbitState& nucleus, double young, double oldest);

  // From 0 at a share of 0 to the oldest at 1.
  [[nodiscard]] double at(double share) const;

 private:
  std::array<double, 512> ages_{};
  std::size_t last_ = 0;
  double span_ = 0;  // where the oldest falls among ages_
};

}  // namespace tinyworlds::comet
