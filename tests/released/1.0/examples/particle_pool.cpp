// Sparks that live half a second. However many there are, a death costs at most one move.
#include "techniques/particle_pool.h"

#include <array>
#include <cstdio>

int main() {
  using namespace tinyworlds;
  constexpr std::size_t kHeight = ParticlePool::kFirstFree;
  constexpr float kStep = 1.0F / 64;
  ParticlePool sparks(kHeight + 1, 1000);

  for (int step = 0; step < 200; ++step) {
    for (std::size_t i = 0; i < sparks.size(); ++i) sparks[kHeight][i] += 3 * kStep;
    ageParticles(sparks, kStep);
    const RemovalCost cost = removeDead(sparks);
    if (cost.moved > cost.removed) return 1;
    for (int i = 0; i < 10; ++i) sparks.add(std::array{0.0F, 0.5F, 0.0F});  // age, life, height
  }
  std::printf("%zu sparks\n", sparks.size());
  return sparks.size() == 320 ? 0 : 1;
}
