// Flies a comet in to perihelion, and checks that its dust has fallen behind.
#include "techniques/comet_tails.h"

#include <cstdio>
#include <glm/geometric.hpp>

int main() {
  using namespace tinyworlds;
  const KeplerSettings orbit;
  const TailSettings settings;
  TailState tails;
  resetTails(tails, settings, orbit.perihelion, 7);
  for (int i = -500; i <= 0; ++i) stepTails(tails, settings, keplerState(orbit, i * 0.01), i * 0.01, 0.01);

  const OrbitState nucleus = keplerState(orbit, 0);
  glm::dvec3 sum(0);
  ParticleBatch batch;  // draw each of these as an additive sprite; placeIons() gives the other tail
  for (std::size_t first = 0; first < tails.dust.pool.size(); first += batch.size) {
    placeDust(tails.dust.pool, first, nucleus.position, batch);
    for (std::size_t i = 0; i < batch.size; ++i) sum += glm::dvec3(batch.x[i], batch.y[i], batch.z[i]);
  }
  std::printf("%zu grains, %zu ions\n", tails.dust.pool.size(), tails.ions.pool.size());
  return glm::dot(sum, nucleus.velocity) < 0 && glm::dot(sum, nucleus.position) > 0 ? 0 : 1;
}
