#include "scenes/comet/world/measures.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "scenes/comet/world/almanac/astronomy.h"

namespace tinyworlds::comet {
namespace {

constexpr std::size_t kGrainsMeasured = 100;

double areaRateChange(const TeachingPass::Log& log) {
  return log.firstAreaRate > 0 ? std::abs(log.areaRate / log.firstAreaRate - 1) : 0;
}

double ionTailAngle(const TailState& tails, const Moment& moment) {
  const ParticlePool& ions = tails.ions.pool;
  if (ions.size() == 0) return 0;
  glm::dvec3 sum(0);
  ParticleBatch batch;
  for (std::size_t first = 0; first < ions.size(); first += batch.size) {
    placeIons(ions, first, moment.ionFrame, 0, batch);
    for (std::size_t i = 0; i < batch.size; ++i) sum += glm::dvec3(batch.x[i], batch.y[i], batch.z[i]);
  }
  const glm::dvec3 away = moment.nucleus.position;
  return glm::degrees(std::atan2(glm::length(glm::cross(sum, away)), glm::dot(sum, away)));
}

double grainError(const TeachingPass& pass, const Moment& moment) {
  const TailState& tails = pass.tails(moment);
  const ParticlePool& dust = tails.dust.pool;
  const std::size_t count = std::min(kGrainsMeasured, dust.size());
  double mean = 0;
  for (std::size_t sample = 0; sample < count; ++sample) {
    const std::size_t i = sample * dust.size() / count;
    const double age = dust[ParticlePool::kAge][i];
    OrbitState release = pass.nucleusAt(moment.time - age);
    release.velocity +=
        grainEjection(tails, pass.settings().tails, static_cast<std::uint32_t>(dust[kSerial][i]));
    const glm::dvec3 position(dust[kPositionX][i], dust[kPositionY][i], dust[kPositionZ][i]);
    mean += glm::distance(position, grainState(release, dust[kBeta][i], age).position) /
            static_cast<double>(count);
  }
  return mean;
}

}  // namespace

std::vector<Comparison> comparisons() {
  return {
      {"kepler", "comet.kepler", "off", "relative change of the area swept per unit time", "%",
       "E - e sin E = n t", "angle = ω t", "src/techniques/kepler_orbit.cpp"},
      {"ion-direction", "comet.ions_from_sun", "off", "angle from anti-sunward", "°",
       "axis = normalize(comet - sun)", "axis = -normalize(velocity)", "src/techniques/comet_tails.cpp"},
      {"radiation-pressure", "comet.radiation_pressure", "off",
       "distance of the grains from their exact paths for their beta", "au", "a = -(1 - β) r / |r|³",
       "a = -r / |r|³", "src/techniques/comet_tails.cpp"},
      {"emission-clock", "comet.emit_by_time", "off",
       "relative error of particles emitted per unit of simulated time", "%", "due += rate * simulatedStep",
       "due += rate * frameTime", "src/techniques/comet_tails.cpp"},
      {"swap-remove", "comet.swap_remove", "off", "elements moved per removal", "moves",
       "pool[i] = pool[--count]", "pool.erase(pool.begin() + i)", "src/techniques/particle_pool.cpp"},
  };
}

double measureError(const TeachingPass& pass, std::string_view comparison) {
  if (comparison == "kepler") return 100 * areaRateChange(pass.log());
  if (comparison == "emission-clock") return 100 * std::abs(pass.log().releaseRatio - 1);
  if (comparison == "swap-remove") return pass.log().movesPerRemoval;
  const Moment moment = pass.moment(1, Viewpoint::space);
  if (comparison == "ion-direction") return ionTailAngle(pass.tails(moment), moment);
  if (comparison == "radiation-pressure") return grainError(pass, moment);
  return 0;
}

}  // namespace tinyworlds::comet
