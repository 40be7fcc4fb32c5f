#include "scenes/comet/comparisons.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "scenes/comet/world/almanac/astronomy.h"

namespace tinyworlds::comet {
namespace {

constexpr std::string_view kMistakesFile = "src/scenes/comet/world/mistakes.cpp";

Moment momentOf(const Subject& subject) { return subject.moment(1, Viewpoint::space); }
OrbitState nucleusOf(const World& world) { return momentOf(world.subject()).nucleus; }
const ParticlePool& dustOf(const World& world) {
  return world.subject().tails(momentOf(world.subject())).dust.pool;
}

constexpr std::size_t kGrainsMeasured = 100;

double areaRateChange(const TeachingPass::Log& log) {
  return log.firstAreaRate > 0 ? std::abs(log.areaRate / log.firstAreaRate - 1) : 0;
}

double ionTailAngle(const TeachingPass& pass) {
  const Moment moment = momentOf(pass);
  const ParticlePool& ions = pass.tails(moment).ions.pool;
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

double grainError(const TeachingPass& pass) {
  const Moment moment = momentOf(pass);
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

// The mean length of the vector in three columns, over a sample of the pool.
double meanLength(const ParticlePool& pool, std::size_t first) {
  const std::size_t count = std::min(kGrainsMeasured, pool.size());
  double mean = 0;
  for (std::size_t sample = 0; sample < count; ++sample) {
    const std::size_t i = sample * pool.size() / count;
    mean += std::hypot(pool[first][i], pool[first + 1][i], pool[first + 2][i]) / static_cast<double>(count);
  }
  return mean;
}

Comparison keplerTiming(World& world) {
  return {.id = "kepler",
          .key = "comet.kepler",
          .rightWay = &world.settings.keplerTiming,
          .metric = "relative change of the area swept per unit time",
          .unit = "%",
          .decimals = 0,
          .visibleError = 50,
          .error = [&] { return world.real() != nullptr ? 0 : 100 * areaRateChange(world.pass().log()); },
          .demonstration = R"(
            # Every wedge takes the same time. Only with Kepler's equation do they have the same area.
            set comet.name=
            set comet.areas=on
            set comet.follow=off
            set comet.dust=off
            set comet.speed=1.5)",
          .right = {"src/techniques/kepler_orbit.cpp", "kepler timing"},
          .wrong = {kMistakesFile, "even angle"},
          .values = {{"speed", "au/t", "double anomaly", "double angle",
                      [&] { return glm::length(nucleusOf(world).velocity); }},
                     {"|position|", "au", "dvec3 position", "dvec3 position",
                      [&] { return glm::length(nucleusOf(world).position); }}}};
}

Comparison ionDirection(World& world) {
  return {.id = "ion-direction",
          .key = "comet.ions_from_sun",
          .rightWay = &world.settings.ionsAwayFromSun,
          .metric = "angle from anti-sunward",
          .unit = "°",
          .decimals = 0,
          .visibleError = 45,
          .error = [&] { return world.real() != nullptr ? 0 : ionTailAngle(world.pass()); },
          .demonstration = R"(
            # Coming in, the two nearly agree. At perihelion they are square to each other, and going out, opposite.
            set comet.name=
            set comet.labels=on
            set comet.dust=off
            set comet.speed=1.5)",
          .right = {"src/techniques/comet_tails.cpp", "away from the sun"},
          .wrong = {kMistakesFile, "trailing tail"},
          .values = {{"|position|", "au", "dvec3 away", "dvec3 away",
                      [&] { return glm::length(nucleusOf(world).position); }},
                     {"tail · away", "", "dvec3 tail", "dvec3 tail", [&] {
                        return glm::dot(momentOf(world.subject()).ionFrame[0],
                                        glm::normalize(nucleusOf(world).position));
                      }}}};
}

Comparison radiationPressure(World& world) {
  return {.id = "radiation-pressure",
          .key = "comet.radiation_pressure",
          .rightWay = &world.settings.radiationPressure,
          .metric = "distance of the grains from their exact paths for their beta",
          .unit = "au",
          .visibleError = 0.2,
          .error = [&] { return world.real() != nullptr ? 0 : grainError(world.pass()); },
          .demonstration = R"(
            # The grid shows where the grains belong.
            set comet.name=
            set comet.ion=off
            set comet.grid=on
            set comet.speed=1.5)",
          .right = {"src/techniques/comet_tails.cpp", "radiation pressure"},
          .wrong = {kMistakesFile, "gravity alone"},
          .values = {{"mean |position|", "au", "auto squared", "auto squared",
                      [&] { return meanLength(dustOf(world), kPositionX); }},
                     {"mean |velocity|", "au/t",
                      "velocity -=", "velocity -=", [&] { return meanLength(dustOf(world), kVelocityX); }}}};
}

Comparison emissionClock(World& world) {
  return {
      .id = "emission-clock",
      .key = "comet.emit_by_time",
      .rightWay = &world.settings.emitByTime,
      .metric = "relative error of particles emitted per unit of simulated time",
      .unit = "%",
      .decimals = 0,
      .visibleError = 30,
      .error =
          [&] { return world.real() != nullptr ? 0 : 100 * std::abs(world.pass().log().releaseRatio - 1); },
      .demonstration = R"(
            # Single particles, so that their number and their clumps show.
            set comet.name=
            set comet.speed=3
            set comet.dots=on)",
      .right = {"src/techniques/comet_tails.cpp", "emit by time"},
      .wrong = {kMistakesFile, "emit by frame"},
      .values = {{"elapsed / step", "", "double elapsed", "double elapsed",
                  [&] { return world.pass().log().releaseRatio; }},
                 {"grains", "", "releaseParticles", "releaseParticles",
                  [&] { return static_cast<double>(dustOf(world).size()); }, 0}}};
}

Comparison swapRemove(World& world) {
  return {.id = "swap-remove",
          .key = "comet.swap_remove",
          .rightWay = &world.settings.swapRemove,
          .metric = "elements moved per removal",
          .unit = "moves",
          .decimals = 0,
          .visibleError = 100,
          .error = [&] { return world.real() != nullptr ? 0 : world.pass().log().movesPerRemoval; },
          .demonstration = R"(
            # The two pictures are the same. The strip shows the work behind each.
            set comet.name=
            set comet.pool_strip=on
            set comet.speed=1.5)",
          .right = {"src/techniques/particle_pool.cpp", "swap and pop"},
          .wrong = {kMistakesFile, "erase"},
          .values = {{"pool.size()", "", "size_t last", "size_t last",
                      [&] { return static_cast<double>(dustOf(world).size()); }, 0},
                     {"moved / removed", "", "cost.moved", "cost.moved",
                      [&] { return world.pass().log().movesPerRemoval; }, 0}}};
}

}  // namespace

std::vector<Comparison> comparisons(World& world) {
  return {keplerTiming(world), ionDirection(world), radiationPressure(world), emissionClock(world),
          swapRemove(world)};
}

}  // namespace tinyworlds::comet
