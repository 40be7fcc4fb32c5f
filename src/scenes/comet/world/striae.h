// Striae: the straight bands across a great comet's dust tail, which point nearer to the Sun than to the
// head. Fragile grains leave in one burst and fly together until sunlight breaks them up. Their fragments, of
// every β, then spread along a line from that point (Z. Sekanina and J. A. Farrell, 1980).
#pragma once

#include <cstdint>
#include <functional>

#include "techniques/comet_tails.h"

namespace tinyworlds::comet {

ParticlePool makeFragmentPool();

// Fills the pool for the nucleus as it is at `time`. production(distance) is the light of the dust that
// leaves in a unit of time. A fragment's age counts from the break-up.
void growFragments(ParticlePool& pool, const OrbitState& nucleus, double time, std::uint32_t seed,
                   const std::function<double(double)>& production);

}  // namespace tinyworlds::comet
