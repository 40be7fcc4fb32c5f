#include "scenes/comet/world/release_ages.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "techniques/universal_orbit.h"

namespace tinyworlds::comet {

ReleaseAges::ReleaseAges(const OrbitState& nucleus, double young, double oldest) {
  // Samples are as dense as 1 / (age + young) plus twice the angular speed. The table steps evenly in their
  // sum.
  constexpr double kStep = 0.04;
  const double momentum = glm::length(glm::cross(nucleus.position, nucleus.velocity));
  double age = 0;
  do {
    const glm::dvec3 then = propagate(nucleus, -age).position;
    age += kStep / (1 / (age + young) + 2 * momentum / glm::dot(then, then));
    ages_[++last_] = age;
  } while (age < oldest && last_ + 1 < ages_.size());
  span_ = static_cast<double>(last_) - std::max(0.0, (age - oldest) / (age - ages_[last_ - 1]));
}

double ReleaseAges::at(double share) const {
  const double place = share * span_;
  const std::size_t before = std::min(static_cast<std::size_t>(place), last_ - 1);
  return std::lerp(ages_[before], ages_[before + 1], place - static_cast<double>(before));
}

}  // namespace tinyworlds::comet
