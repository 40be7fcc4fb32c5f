#include "comet_tails.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "noise.h"

namespace tinyworlds {
namespace {

constexpr double kDustShare = 7.0 / 11;                // of the particles
constexpr double kHeadroom = 0.95;                     // of a pool, in use if the comet stayed at perihelion
constexpr double kLifeSpread = 0.1;                    // lives fall short of the setting by up to this share
constexpr std::uint32_t kSerialMask = (1U << 24) - 1;  // a float counts exactly this far
constexpr std::uint32_t kStreamers = 7;
constexpr std::uint32_t kStrands = 3;  // in a streamer

// Multiples of these, modulo 1, fill the interval far more evenly than random numbers, so the tail is smooth.
constexpr double kGoldenStep = std::numbers::phi - 1;
constexpr double kSilverStep = std::numbers::sqrt2 - 1;
constexpr double kPlasticStep = 0.7548776662466927;  // one over the real root of x³ = x + 1

double evenlySpread(std::uint32_t serial, double stride) {
  const double turns = serial * stride;
  return turns - std::floor(turns);
}

double lifeOf(std::uint32_t serial, double longest) {
  return longest * (1 - kLifeSpread * evenlySpread(serial, kSilverStep));
}

// Fine grains fade sooner, before they get far, which rounds off the fan.
double grainLife(const TailSettings& settings, double beta) { return settings.dustLife / (1 + 0.4 * beta); }

// Drift, kick, drift: second order, for one force.
OrbitState leapfrog(OrbitState state, double step, double gravity) {
  state.position += state.velocity * (step / 2);
  const double squared = glm::dot(state.position, state.position);
  state.velocity -= state.position * (gravity * step / (squared * std::sqrt(squared)));
  state.position += state.velocity * (step / 2);
  return state;
}

// The same for every grain. Without __restrict the compiler must assume that the columns overlap.
void leapfrogAll(float* __restrict x, float* __restrict y, float* __restrict z, float* __restrict vx,
                 float* __restrict vy, float* __restrict vz, const float* __restrict beta, std::size_t count,
                 float step) {
  const float half = step / 2;
  for (std::size_t i = 0; i < count; ++i) {
    const float midX = x[i] + vx[i] * half;
    const float midY = y[i] + vy[i] * half;
    const float midZ = z[i] + vz[i] * half;
    const float squared = midX * midX + midY * midY + midZ * midZ;
    const float kick = (1 - beta[i]) * step / (squared * std::sqrt(squared));
    vx[i] -= midX * kick;
    vy[i] -= midY * kick;
    vz[i] -= midZ * kick;
    x[i] = midX + vx[i] * half;
    y[i] = midY + vy[i] * half;
    z[i] = midZ + vz[i] * half;
  }
}

void resetTail(Tail& tail, std::size_t columns, std::size_t capacity, double life) {
  if (tail.pool.capacity() != capacity) tail.pool = ParticlePool(columns, capacity);
  tail.pool.truncate(0);
  tail.peakRate = kHeadroom * static_cast<double>(capacity) / life;
  tail.released = 0;
}

// Calls release(serial, share) for each particle due, with the share of the step that has passed since.
template <typename Release>
void forEachDue(Tail& tail, double due, Release release) {
  const auto first = static_cast<std::uint64_t>(tail.released) + 1;
  tail.released += due;
  for (std::uint64_t number = first; static_cast<double>(number) <= tail.released; ++number) {
    release(static_cast<std::uint32_t>(number & kSerialMask),
            (tail.released - static_cast<double>(number)) / due);
  }
}

template <typename... Values>
void addRow(ParticlePool& pool, Values... values) {
  pool.add(std::array{static_cast<float>(values)...});
}

// The nucleus turns, and its jets face the Sun by fits. Dust from one fit lies along a line: a stria.
double dustOutburst(double time, std::uint32_t seed) {
  return (1 + 0.3 * valueNoise(time * 3.5, seed)) * (1 + 0.55 * valueNoise(time * 15, seed + 1));
}

}  // namespace

double cometActivity(double distance, double perihelion) {
  const auto sublimation = [](double r) { return std::min(3.0, 1.6 / (r * r)); };
  return std::min(1.0, sublimation(distance) / sublimation(perihelion));
}

double releaseShare(double activity) { return std::sqrt(activity); }

double windShare(double activity) { return std::pow(activity, 0.45); }

glm::dmat3 sunFacingFrame(const OrbitState& nucleus) {
  const glm::dvec3 away = glm::normalize(nucleus.position);
  const glm::dvec3 pole = glm::normalize(glm::cross(away, nucleus.velocity));
  return {away, pole, glm::cross(away, pole)};
}

void resetTails(TailState& state, const TailSettings& settings, double perihelion, std::uint32_t seed) {
  state.perihelion = perihelion;
  state.timeScale = perihelion * std::sqrt(perihelion);
  state.seed = seed;
  const auto all = static_cast<std::size_t>(std::max(settings.particles, 0));
  const auto grains = static_cast<std::size_t>(std::lround(static_cast<double>(all) * kDustShare));
  // The life is convex in β, so this is a little over its mean.
  const double meanLife = (grainLife(settings, settings.betaMin) + grainLife(settings, settings.betaMax) +
                           2 * grainLife(settings, (settings.betaMin + settings.betaMax) / 2)) /
                          4;
  resetTail(state.dust, kDustColumns, grains, meanLife * state.timeScale);
  resetTail(state.ions, kIonColumns, all - grains, settings.ionLife * state.timeScale);
}

void stepTails(TailState& state, const TailSettings& settings, const OrbitState& nucleus, double time,
               double step) {
  moveDust(state.dust.pool, static_cast<float>(step));
  ageTails(state, static_cast<float>(step));
  removeDead(state.dust.pool);
  removeDead(state.ions.pool);
  releaseParticles(state, settings, nucleus, time, step, step);
}

void moveDust(ParticlePool& dust, float step) {
  leapfrogAll(dust[kPositionX], dust[kPositionY], dust[kPositionZ], dust[kVelocityX], dust[kVelocityY],
              dust[kVelocityZ], dust[kBeta], dust.size(), step);
}

void ageTails(TailState& state, float step) {
  ageParticles(state.dust.pool, step);
  ageParticles(state.ions.pool, step);
}

void releaseParticles(TailState& state, const TailSettings& settings, const OrbitState& nucleus, double time,
                      double step, double spread) {
  const double midway = glm::length(nucleus.position - nucleus.velocity * (spread / 2));
  const double activity = cometActivity(midway, state.perihelion);
  const double share = releaseShare(activity);
  // The more particles, the less light each carries, so the pool's size does not change the brightness.
  const auto weight = [&](const Tail& tail) { return 1 / (tail.peakRate * state.timeScale); };

  const double ionLife = settings.ionLife * state.timeScale;
  const double wind = settings.ionSpeed * windShare(activity) * state.perihelion / state.timeScale;
  const double ionsDue = settings.ion ? state.ions.peakRate * share * step : 0;
  forEachDue(state.ions, ionsDue, [&](std::uint32_t serial, double since) {
    const double age = since * spread;
    const IonLaunch launch = launchIon(serial, (time - age) / ionLife, state.seed);
    const glm::dvec3 velocity = launch.velocity * wind;
    addRow(state.ions.pool, age, lifeOf(serial, ionLife), weight(state.ions) * share * launch.brightness,
           serial, velocity.x, velocity.y, velocity.z);
  });

  const double grainsDue = settings.dust ? state.dust.peakRate * share * step : 0;
  forEachDue(state.dust, grainsDue, [&](std::uint32_t serial, double since) {
    const double age = since * spread;
    const double beta = std::lerp(settings.betaMin, settings.betaMax, evenlySpread(serial, kGoldenStep));
    OrbitState grain = leapfrog(nucleus, -age, 1);
    grain.velocity += grainEjection(state, settings, serial);
    grain = leapfrog(grain, age, 1 - beta);
    addRow(state.dust.pool, age, lifeOf(serial, grainLife(settings, beta) * state.timeScale),
           weight(state.dust) * dustOutburst((time - age) / state.timeScale, state.seed), serial,
           grain.velocity.x, grain.velocity.y, grain.velocity.z, grain.position.x, grain.position.y,
           grain.position.z, beta);
  });
}

IonLaunch launchIon(std::uint32_t serial, double livesSinceEpoch, std::uint32_t seed) {
  // Slopes across the wind, and strengths. The slopes balance, and no two streamers line up from above.
  static constexpr std::array<glm::dvec3, kStreamers> kFan{{{0, 0.002, 1.7},
                                                            {0.02, -0.023, 1.2},
                                                            {-0.025, 0.026, 1.3},
                                                            {-0.03, -0.052, 0.9},
                                                            {0.035, 0.056, 0.8},
                                                            {0.01, -0.094, 0.55},
                                                            {-0.01, 0.098, 0.55}}};
  const std::uint32_t streamer = serial % kStreamers;
  const std::uint32_t strand = serial % (kStreamers * kStrands);
  const auto fixed = [&](std::uint32_t salt) { return unitInterval(hash(strand, seed + salt)) - 0.5; };
  const double sway = 0.011 * valueNoise(livesSinceEpoch * 2.5, hash(streamer, seed)) +
                      0.005 * valueNoise(livesSinceEpoch * 4, seed + 2);
  const double knot = valueNoise(livesSinceEpoch * 12, hash(streamer, seed + 3));
  const double gust = valueNoise(livesSinceEpoch * 6, seed + 4);
  const glm::dvec3 fan = kFan[streamer];
  const glm::dvec3 direction(1, fan.x + 0.012 * fixed(5), fan.y + 0.012 * fixed(6) + sway);
  const double speed = 1 - 2.5 * std::abs(fan.y);
  return {direction * speed, 0.85 * fan.z * std::exp(1.1 * knot + 0.5 * gust)};
}

glm::dvec3 grainEjection(const TailState& state, const TailSettings& settings, std::uint32_t serial) {
  const double height = 2 * evenlySpread(serial, kPlasticStep) - 1;
  const double turn = 2 * std::numbers::pi * evenlySpread(serial, kPlasticStep * kPlasticStep);
  const double ring = std::sqrt(1 - height * height);
  return glm::dvec3(ring * std::cos(turn), height, ring * std::sin(turn)) *
         (settings.dustScatter * state.perihelion / state.timeScale);
}

void placeDust(const ParticlePool& dust, std::size_t first, const glm::dvec3& nucleus, ParticleBatch& batch) {
  const std::size_t count = std::min(ParticleBatch::kCapacity, dust.size() - first);
  const float* x = dust[kPositionX] + first;
  const float* y = dust[kPositionY] + first;
  const float* z = dust[kPositionZ] + first;
  const float* age = dust[ParticlePool::kAge] + first;
  const float* life = dust[ParticlePool::kLife] + first;
  const float* weight = dust[kWeight] + first;
  const glm::vec3 head(nucleus);
  const float headSquared = glm::dot(head, head);
  batch.size = count;
  for (std::size_t i = 0; i < count; ++i) {
    // Dust shines by sunlight, here relative to that at the nucleus, and fades out before it is removed.
    const float left = life[i] - age[i];
    const float squared = x[i] * x[i] + y[i] * y[i] + z[i] * z[i];
    batch.light[i] = weight[i] * left * left * headSquared / (life[i] * life[i] * squared);
  }
  for (std::size_t i = 0; i < count; ++i) {
    batch.x[i] = x[i] - head.x;
    batch.y[i] = y[i] - head.y;
    batch.z[i] = z[i] - head.z;
  }
}

void placeIons(const ParticlePool& ions, std::size_t first, const glm::dmat3& frame, float lag,
               ParticleBatch& batch) {
  const std::size_t count = std::min(ParticleBatch::kCapacity, ions.size() - first);
  const float* vx = ions[kVelocityX] + first;
  const float* vy = ions[kVelocityY] + first;
  const float* vz = ions[kVelocityZ] + first;
  const float* age = ions[ParticlePool::kAge] + first;
  const float* life = ions[ParticlePool::kLife] + first;
  const float* weight = ions[kWeight] + first;
  const glm::mat3 axes(frame);
  batch.size = count;
  for (std::size_t i = 0; i < count; ++i) {
    const float flown = std::abs(age[i] - lag);
    batch.x[i] = (axes[0].x * vx[i] + axes[1].x * vy[i] + axes[2].x * vz[i]) * flown;
    batch.y[i] = (axes[0].y * vx[i] + axes[1].y * vy[i] + axes[2].y * vz[i]) * flown;
    batch.z[i] = (axes[0].z * vx[i] + axes[1].z * vy[i] + axes[2].z * vz[i]) * flown;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const float left = 1 - age[i] / life[i];
    batch.light[i] = weight[i] * left * std::sqrt(std::abs(left));
  }
}

}  // namespace tinyworlds
