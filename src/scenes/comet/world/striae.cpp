#include "scenes/comet/world/striae.h"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "scenes/comet/world/almanac/astronomy.h"
#include "techniques/noise.h"

namespace tinyworlds::comet {
namespace {

// One set of figures for every comet. Only one that comes close to the Sun has time to break its grains.
constexpr std::size_t kBursts = 130;
constexpr std::size_t kFragmentsInBurst = 72;
constexpr double kBurstPeriod = 0.17 * kTimePerDay;  // as the nucleus turns a jet to the Sun
constexpr double kBreakingDose = 45 * kTimePerDay;   // of sunlight, as time at 1 au
constexpr double kFragileWithin = 0.3;  // au; fewer of the grains that leave further out will break
constexpr double kParentBeta = 0.85;
constexpr double kCoarsestFragmentBeta = 0.2;
constexpr double kFinestFragmentBeta = 1.9;
constexpr double kFragmentShare = 1.4;  // their light over that of the other dust

struct BreakUp {
  OrbitState state;
  double delay;  // after the release
};

BreakUp breakUp(const OrbitState& release, double beta) {
  constexpr int kSteps = 4;
  BreakUp result{release, 0};
  for (int step = 0; step < kSteps; ++step) {
    result.delay += kBreakingDose / kSteps * glm::dot(result.state.position, result.state.position);
    result.state = grainState(release, beta, result.delay);
  }
  return result;
}

}  // namespace

ParticlePool makeFragmentPool() { return {kDustColumns, kBursts * kFragmentsInBurst}; }

void growFragments(ParticlePool& pool, const OrbitState& nucleus, double time, std::uint32_t seed,
                   const std::function<double(double)>& production) {
  pool.truncate(0);
  const double oldest = kBursts * kBurstPeriod;
  for (std::size_t index = 0; index < kBursts; ++index) {
    const double number = std::floor(time / kBurstPeriod) - static_cast<double>(index);
    Random random(hash(static_cast<std::uint32_t>(static_cast<std::int64_t>(number)), seed));
    const double age = time - (number + random.between(0.0, 0.6)) * kBurstPeriod;
    const OrbitState release = propagate(nucleus, -age);
    const double distance = glm::length(release.position);
    if (kBreakingDose * distance * distance > 2 * age) continue;
    const BreakUp parent = breakUp(release, kParentBeta * random.between(0.8, 1.2));
    const double flown = age - parent.delay;
    if (flown <= 0) continue;

    // A new stria brightens as its grains break, and so does not start as a dot.
    const double broken = 1 - std::exp(-std::pow(0.6 * flown / parent.delay, 2));
    const double fragile = 1 / (1 + std::pow(distance / kFragileWithin, 4));
    const double strength = (0.3 + 2.1 * std::pow(random.uniform(), 2)) * broken;
    const double light =
        kFragmentShare * production(distance) * fragile * kBurstPeriod * strength / kFragmentsInBurst;
    for (std::size_t i = 0; i < kFragmentsInBurst; ++i) {
      const double along = (static_cast<double>(i) + 0.5) / kFragmentsInBurst;
      const double beta = std::lerp(kCoarsestFragmentBeta, kFinestFragmentBeta, along);
      const double window = 20 * along * std::pow(1 - along, 3);  // of mean 1
      addGrain(pool, {.motion = grainState(parent.state, beta, flown),
                      .beta = beta,
                      .age = flown,
                      .life = oldest - parent.delay,
                      .weight = light * window,
                      .serial = static_cast<std::uint32_t>(index * kFragmentsInBurst + i)});
    }
  }
}

}  // namespace tinyworlds::comet
