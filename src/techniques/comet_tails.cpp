#include "comet_tails.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "comet_light.h"
#include "noise.h"

namespace tinyworlds {
namespace {

// Art constants: they shape the picture, and are not physics.
constexpr double kDustShare = 7.0 / 11;   // of the particles
constexpr double kLifeSpread = 0.1;       // lives fall short of the setting by up to this fraction
constexpr double kLifeLostPerBeta = 0.4;  // fine grains fade before they get far, which rounds off the fan
constexpr double kFinestShare = 0.9;      // of betaMax; finer grains are few
constexpr double kWindExponent = 0.45;    // how the ion tail shortens as the activity falls

double dustOutburst(double time, std::uint32_t seed);

}  // namespace

void stepTails(TailState& state, const TailSettings& settings, const OrbitState& nucleus, double time,
               double step) {
  // 1. Move the dust. An ion's place follows from its age.
  moveDust(state.dust.pool, static_cast<float>(step));
  // 2. Age every particle, and remove the dead.
  ageTails(state, static_cast<float>(step));
  const RemovalCost dust = removeDead(state.dust.pool);
  const RemovalCost ions = removeDead(state.ions.pool);
  state.lastRemoval = {.removed = dust.removed + ions.removed, .moved = dust.moved + ions.moved};
  // 3. Emit new ones.
  //! [emit by time]
  // Emit for the simulated time that has passed.
  const double elapsed = step;
  // Give each particle its own moment within that time.
  const double spread = step;
  releaseParticles(state, settings, nucleus, time, elapsed, spread);
  //! [emit by time]
}

// ---- Motion ----

namespace {

// Leapfrog integration (drift, kick, drift): second order, with one force evaluation.
template <typename Vector, typename Real>
void leapfrog(Vector& position, Vector& velocity, Real beta, Real step) {
  //! [radiation pressure]
  position += velocity * (step / 2);
  // Sunlight pushes outward and cancels a part, beta, of gravity.
  const auto gravity = 1 - beta;
  const auto squared = glm::dot(position, position);
  const auto cubed = squared * std::sqrt(squared);
  velocity -= position * (gravity * step / cubed);
  position += velocity * (step / 2);
  //! [radiation pressure]
}

}  // namespace

OrbitState stepGrain(OrbitState grain, double beta, double step) {
  leapfrog(grain.position, grain.velocity, beta, step);
  return grain;
}

//! [away from the sun]
glm::dmat3 sunFacingFrame(const OrbitState& nucleus) {
  const glm::dvec3 away = glm::normalize(nucleus.position);
  const glm::dvec3 pole = glm::normalize(glm::cross(away, nucleus.velocity));
  // The solar wind blows the ions straight away from the Sun.
  const glm::dvec3 tail = away;
  return {tail, pole, glm::cross(tail, pole)};
}
//! [away from the sun]

void ageTails(TailState& state, float step) {
  ageParticles(state.dust.pool, step);
  ageParticles(state.ions.pool, step);
}

// ---- Emission ----

double cometActivity(double distance, double perihelion) {
  // Sublimation follows sunlight, by the inverse square law, up to a cap close to the Sun.
  const auto sublimation = [](double r) { return std::min(3.0, 1.6 / (r * r)); };
  return std::min(1.0, sublimation(distance) / sublimation(perihelion));
}

double releaseShare(double activity) { return std::sqrt(activity); }

double windShare(double activity) { return std::pow(activity, kWindExponent); }

namespace {

// The particles that one call of releaseParticles() lets out.
struct Emission {
  OrbitState nucleus;
  double time;      // now
  double step;      // the simulated time that they are due for
  double spread;    // the time, up to now, over which they leave
  double activity;  // 0 to 1
};

// An emission accumulator: keeps the fraction of a particle that is owed, so any step size gives the same
// rate. Calls emit(serial, age) for each whole particle due.
template <typename Emit>
void forEachDue(Tail& tail, const Emission& emission, Emit emit) {
  constexpr std::uint32_t kSerialMask = (1U << 24) - 1;  // a float counts exactly this far
  const double due = tail.peakRate * releaseShare(emission.activity) * emission.step;
  const auto first = static_cast<std::uint64_t>(tail.released) + 1;
  tail.released += due;
  for (std::uint64_t number = first; static_cast<double>(number) <= tail.released; ++number) {
    const double age = (tail.released - static_cast<double>(number)) / due * emission.spread;
    emit(static_cast<std::uint32_t>(number & kSerialMask), age);
  }
}

// Strides for lowDiscrepancy(). Each is irrational, and unrelated to the others.
constexpr double kGoldenStep = std::numbers::phi - 1;
constexpr double kSilverStep = std::numbers::sqrt2 - 1;
constexpr double kPlasticStep = 0.7548776662466927;  // one over the real root of x³ = x + 1

// A low-discrepancy sequence in [0, 1). It is more even than random numbers, so the tails are smooth.
double lowDiscrepancy(std::uint32_t serial, double stride) {
  const double turns = serial * stride;
  return turns - std::floor(turns);
}

// A particle's life: a little under the longest, so that the tail has no sharp end.
double lifeOf(std::uint32_t serial, double longest) {
  return longest * (1 - kLifeSpread * lowDiscrepancy(serial, kSilverStep));
}

// The longest life of a grain with this β.
double grainLife(const TailSettings& settings, double beta) {
  return settings.dustLife / (1 + kLifeLostPerBeta * beta);
}

// One particle's share of a tail's light, so that the pool's size does not change the brightness.
double particleWeight(const TailState& state, const Tail& tail) {
  return 1 / (tail.peakRate * state.timeScale);
}

// Stores a vector in three columns of a new particle.
void setVector(std::span<float> row, TailColumn first, const glm::dvec3& vector) {
  for (int axis = 0; axis < 3; ++axis)
    row[first + static_cast<std::size_t>(axis)] = static_cast<float>(vector[axis]);
}

// Adds an ion that left the nucleus `age` ago.
void emitIon(TailState& state, const TailSettings& settings, const Emission& emission, std::uint32_t serial,
             double age) {
  const double life = settings.ionLife * state.timeScale;
  const double wind = settings.ionSpeed * windShare(emission.activity) * state.perihelion / state.timeScale;
  const IonLaunch launch = launchIon(serial, (emission.time - age) / life, state.seed);
  const double weight =
      particleWeight(state, state.ions) * releaseShare(emission.activity) * launch.brightness;

  std::array<float, kIonColumns> ion{};
  ion[ParticlePool::kAge] = static_cast<float>(age);
  ion[ParticlePool::kLife] = static_cast<float>(lifeOf(serial, life));
  ion[kWeight] = static_cast<float>(weight);
  ion[kSerial] = static_cast<float>(serial);
  setVector(ion, kVelocityX, launch.velocity * wind);
  state.ions.pool.add(ion);
}

// Adds a grain that left the nucleus `age` ago: go back to that moment, let it go, and bring it up to now.
void emitGrain(TailState& state, const TailSettings& settings, const Emission& emission, std::uint32_t serial,
               double age) {
  const double beta = std::lerp(settings.betaMin, settings.betaMax, lowDiscrepancy(serial, kGoldenStep));
  OrbitState motion = stepGrain(emission.nucleus, 0, -age);
  motion.velocity += grainEjection(state, settings, serial);
  motion = stepGrain(motion, beta, age);
  const double outburst = dustOutburst((emission.time - age) / state.timeScale, state.seed);

  const double sizes = crossSectionPerBeta(beta, kFinestShare * settings.betaMax);
  addGrain(state.dust.pool, {.motion = motion,
                             .beta = beta,
                             .age = age,
                             .life = lifeOf(serial, grainLife(settings, beta) * state.timeScale),
                             .weight = particleWeight(state, state.dust) * outburst * sizes,
                             .serial = serial});
}

// Empties a tail, and sets the rate that nearly fills its pool at perihelion.
void resetTail(Tail& tail, std::size_t columns, std::size_t capacity, double life) {
  constexpr double kHeadroom = 0.95;  // a pool that fills up would leave a gap in the tail
  if (tail.pool.capacity() != capacity) tail.pool = ParticlePool(columns, capacity);
  tail.pool.truncate(0);
  tail.peakRate = kHeadroom * static_cast<double>(capacity) / life;
  tail.released = 0;
}

}  // namespace

void addGrain(ParticlePool& dust, const Grain& grain) {
  std::array<float, kDustColumns> row{};
  row[ParticlePool::kAge] = static_cast<float>(grain.age);
  row[ParticlePool::kLife] = static_cast<float>(grain.life);
  row[kWeight] = static_cast<float>(grain.weight);
  row[kSerial] = static_cast<float>(grain.serial);
  row[kBeta] = static_cast<float>(grain.beta);
  setVector(row, kPositionX, grain.motion.position);
  setVector(row, kVelocityX, grain.motion.velocity);
  dust.add(row);
}

void releaseParticles(TailState& state, const TailSettings& settings, const OrbitState& nucleus, double time,
                      double step, double spread) {
  const double midway = glm::length(nucleus.position - nucleus.velocity * (spread / 2));
  const Emission emission{.nucleus = nucleus,
                          .time = time,
                          .step = step,
                          .spread = spread,
                          .activity = cometActivity(midway, state.perihelion)};
  const auto ion = [&](std::uint32_t serial, double age) { emitIon(state, settings, emission, serial, age); };
  const auto grain = [&](std::uint32_t serial, double age) {
    emitGrain(state, settings, emission, serial, age);
  };
  if (settings.ion) forEachDue(state.ions, emission, ion);
  if (settings.dust) forEachDue(state.dust, emission, grain);
}

glm::dvec3 grainEjection(const TailState& state, const TailSettings& settings, std::uint32_t serial) {
  const double height = 2 * lowDiscrepancy(serial, kPlasticStep) - 1;
  const double turn = 2 * std::numbers::pi * lowDiscrepancy(serial, kPlasticStep * kPlasticStep);
  const double ring = std::sqrt(1 - height * height);
  return glm::dvec3(ring * std::cos(turn), height, ring * std::sin(turn)) *
         (settings.dustScatter * state.perihelion / state.timeScale);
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

// ---- Art: streamers, knots and striae. Change any of it freely. ----

namespace {

// One ray of the ion tail. The slopes are across the wind.
struct Streamer {
  double poleSlope;
  double sideSlope;
  double brightness;
};
// The slopes balance, and no two streamers line up from above.
constexpr std::uint32_t kStreamers = 7;
constexpr std::array<Streamer, kStreamers> kFan{{{0, 0.002, 2},
                                                 {0.016, -0.018, 1.3},
                                                 {-0.02, 0.02, 1.4},
                                                 {-0.034, -0.042, 0.8},
                                                 {0.038, 0.045, 0.7},
                                                 {0.055, -0.078, 0.4},
                                                 {-0.055, 0.082, 0.4}}};
constexpr std::uint32_t kStrands = 3;   // in a streamer
constexpr float kStrandWidth = 0.002F;  // over its length

// How much dust leaves at a time, about 1. Jets face the Sun by turns, and each burst makes a line: a stria.
double dustOutburst(double time, std::uint32_t seed) {
  return (1 + 0.3 * valueNoise(time * 3.5, seed)) * (1 + 0.55 * valueNoise(time * 15, seed + 1));
}

}  // namespace

IonLaunch launchIon(std::uint32_t serial, double livesSinceEpoch, std::uint32_t seed) {
  const std::uint32_t streamer = serial % kStreamers;
  const std::uint32_t strand = serial % (kStreamers * kStrands);
  const auto strandOffset = [&](std::uint32_t salt) { return unitInterval(hash(strand, seed + salt)) - 0.5; };
  // Each is noise, at so many changes in an ion's life. A gust bends the whole tail; a kink, one streamer.
  const double bend =
      0.014 * valueNoise(livesSinceEpoch * 3.5, seed + 2) + 0.009 * valueNoise(livesSinceEpoch * 9, seed + 7);
  const double kink = 0.016 * valueNoise(livesSinceEpoch * 3, hash(streamer, seed)) +
                      0.005 * valueNoise(livesSinceEpoch * 11, hash(strand, seed + 8));
  const double knot = valueNoise(livesSinceEpoch * 9, hash(strand, seed + 3));
  const double cloud = valueNoise(livesSinceEpoch * 13, seed + 4);
  const Streamer& fan = kFan[streamer];
  const double sway = bend + kink;
  const glm::dvec3 direction(1, fan.poleSlope + 0.018 * strandOffset(5) + 0.7 * sway,
                             fan.sideSlope + 0.018 * strandOffset(6) + sway);
  const double speed = 1 - 3 * std::abs(fan.sideSlope);
  return {direction * speed,
          0.75 * fan.brightness * std::exp(1.2 * knot + 0.45 * cloud + 1.5 * strandOffset(9))};
}

// ---- Fast paths: loops over whole columns, which the compiler vectorises ----

namespace {

// leapfrog() for every grain. Without __restrict the compiler must assume that the columns overlap.
TINYWORLDS_VECTORISED
void leapfrogAll(float* __restrict x, float* __restrict y, float* __restrict z, float* __restrict vx,
                 float* __restrict vy, float* __restrict vz, const float* __restrict beta, std::size_t count,
                 float step) {
  for (std::size_t i = 0; i < count; ++i) {
    glm::vec3 position(x[i], y[i], z[i]);
    glm::vec3 velocity(vx[i], vy[i], vz[i]);
    leapfrog(position, velocity, beta[i], step);
    x[i] = position.x;
    y[i] = position.y;
    z[i] = position.z;
    vx[i] = velocity.x;
    vy[i] = velocity.y;
    vz[i] = velocity.z;
  }
}

}  // namespace

void moveDust(ParticlePool& dust, float step) {
  leapfrogAll(dust[kPositionX], dust[kPositionY], dust[kPositionZ], dust[kVelocityX], dust[kVelocityY],
              dust[kVelocityZ], dust[kBeta], dust.size(), step);
}

TINYWORLDS_VECTORISED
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

TINYWORLDS_VECTORISED
void spreadDust(const ParticlePool& dust, std::size_t first, float ejectionSpeed, ParticleBatch& batch) {
  const float* age = dust[ParticlePool::kAge] + first;
  const float* beta = dust[kBeta] + first;
  // Gas drags a grain out, and a fine one faster: the speed goes as √β (Whipple, 1951).
  for (std::size_t i = 0; i < batch.size; ++i) batch.spread[i] = ejectionSpeed * std::sqrt(beta[i]) * age[i];
}

TINYWORLDS_VECTORISED
void scatterToward(const glm::dvec3& observer, const glm::dvec3& nucleus, ParticleBatch& batch) {
  constexpr float kNearest =
      0.01F;  // of the nucleus's distance, squared; a grain at the eye must not blind it
  const glm::vec3 head(nucleus);
  const glm::vec3 headToEye(observer - nucleus);
  const float headSquared = glm::dot(headToEye, headToEye);
  // Two short loops, so that the processor can overlap the square roots of several grains.
  std::array<float, ParticleBatch::kCapacity> cosines;
  for (std::size_t i = 0; i < batch.size; ++i) {
    const glm::vec3 offset(batch.x[i], batch.y[i], batch.z[i]);
    const glm::vec3 sunlight = head + offset;
    const glm::vec3 toEye = headToEye - offset;
    const float squared = glm::dot(toEye, toEye);
    cosines[i] = glm::dot(sunlight, toEye) / std::sqrt(glm::dot(sunlight, sunlight) * squared + 1e-30F);
    batch.light[i] *= headSquared / (squared + kNearest * headSquared + 1e-30F);
  }
  for (std::size_t i = 0; i < batch.size; ++i) batch.light[i] *= fineDustPhase(cosines[i]);
}

TINYWORLDS_VECTORISED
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
    batch.light[i] = weight[i] * left * (0.6F + 0.4F * left);
    batch.spread[i] = kStrandWidth * vx[i] * age[i];
  }
}

}  // namespace tinyworlds
