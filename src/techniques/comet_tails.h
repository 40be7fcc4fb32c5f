// 혜성의 두 꼬리. 먼지는 (1 - β)배로 약해진 중력을 받아 궤도 뒤로 휘고,
// 이온은 태양을 마주 보는 혜성의 좌표계에 실려 언제나 태양 반대쪽으로 곧게 흐른다.
// 파티클은 프레임이 아니라 시뮬레이션 시간에 맞춰 방출하므로, 속도를 바꿔도 모양이 같다.
//
// A comet's dust and ion tails as particles, in the units of kepler_orbit.h. The dust is physics: keep a step
// under 0.03 q^1.5, for perihelion distance q, and each grain stays within 0.005 q of its exact path. The
// ions are a likeness: they go far slower than the solar wind, and are kept straight by being carried with
// the comet.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/mat3x3.hpp>

#include "kepler_orbit.h"
#include "particle_pool.h"

namespace tinyworlds {

// Times are in units of √(q³/GM) and speeds in √(GM/q), so the tails keep their shape on any orbit.
struct TailSettings {
  // Whether each tail gets new particles.
  bool ion = true;
  bool dust = true;
  // Both pools together. Under a few thousand the tails look grainy; time and memory grow in proportion.
  int particles = 11000;
  // The ions' speed. Too low leaves a stub; too high spreads the tail's light thin.
  double ionSpeed = 2.8;
  // How long ions last. Too short leaves a stub; too long, and the whole tail swings round like a stick.
  double ionLife = 0.8;
  // How long the coarsest grains last. Too short shows no curve; too long wraps the tail round the Sun.
  double dustLife = 4.5;
  // A small random speed for each particle, which hides their pattern. Too high makes the tail grainy; for
  // thickness, see spreadDust().
  double dustScatter = 0.008;
  // β is radiation pressure over the Sun's gravity, with no unit; it is larger for smaller grains. Grains
  // near 0 stay on the orbit, and those over 1 are pushed away. A narrow range gives a line, not a fan.
  double betaMin = 0.02;
  double betaMax = 2.2;
};

// The pools' columns. A grain has a place and velocity about the Sun. An ion has only a velocity, in the
// frame of sunFacingFrame(); its place there is that times its age.
enum TailColumn : std::size_t {
  kWeight = ParticlePool::kFirstFree,  // its share of the tail's light, when young
  kSerial,                             // its number in order of release, modulo 2^24
  kVelocityX,
  kVelocityY,
  kVelocityZ,
  kIonColumns,
  kPositionX = kIonColumns,
  kPositionY,
  kPositionZ,
  kBeta,
  kDustColumns
};

struct Tail {
  ParticlePool pool;
  double peakRate = 0;  // particles in a unit of time, at perihelion
  double released = 0;  // so far, with the fraction that is owed
};

struct TailState {
  Tail ions;
  Tail dust;
  double perihelion = 1;
  double timeScale = 1;  // perihelion^1.5
  std::uint32_t seed = 0;
  RemovalCost lastRemoval{};  // of the last step, in both pools
};

// How fast ice turns to gas at this distance from the Sun, as a share of the rate at perihelion.
double cometActivity(double distance, double perihelion);
// The share of peakRate released at this activity. It falls more slowly, to keep thin tails smooth.
double releaseShare(double activity);
// The share of ionSpeed at which ions leave at this activity, so the tail is longest at perihelion.
double windShare(double activity);

// The ion tail's axes, as columns: away from the Sun, along the orbit's pole, and square to both.
glm::dmat3 sunFacingFrame(const OrbitState& nucleus);

// Empties the tails. It allocates only if the number of particles has changed.
void resetTails(TailState& state, const TailSettings& settings, double perihelion, std::uint32_t seed);

// One step that ends at `time`, with the nucleus as it is then.
void stepTails(TailState& state, const TailSettings& settings, const OrbitState& nucleus, double time,
               double step);

// The plain version of a grain's motion: one leapfrog step under gravity and radiation pressure.
OrbitState stepGrain(OrbitState grain, double beta, double step);
// The fast version: the same step for a whole pool, in floats.
void moveDust(ParticlePool& dust, float step);
// Adds to the age of every particle.
void ageTails(TailState& state, float step);
// Releases what is due in `step`, each particle at its own moment within the last `spread` of time.
void releaseParticles(TailState& state, const TailSettings& settings, const OrbitState& nucleus, double time,
                      double step, double spread);

// What a particle starts with depends on its serial number and its moment alone.
struct IonLaunch {
  glm::dvec3 velocity;  // in the Sun-facing frame, for a wind of speed 1
  double brightness;    // about 1
};
// An ion's start: which streamer it joins, and how bright it is.
IonLaunch launchIon(std::uint32_t serial, double livesSinceEpoch, std::uint32_t seed);
// A grain's velocity away from the nucleus.
glm::dvec3 grainEjection(const TailState& state, const TailSettings& settings, std::uint32_t serial);

// One row of a dust pool, for a caller that places its own grains.
struct Grain {
  OrbitState motion;
  double beta = 0;
  double age = 0;
  double life = 1;
  double weight = 1;
  std::uint32_t serial = 0;
};
// Adds it, unless the pool is full.
void addGrain(ParticlePool& dust, const Grain& grain);

// A run of particles, ready to draw: their offsets from the nucleus and their light.
struct ParticleBatch {
  static constexpr std::size_t kCapacity = 256;
  std::size_t size = 0;
  // Aligned, so that no vector of eight straddles two cache lines.
  alignas(32) std::array<float, kCapacity> x{}, y{}, z{}, light{};
  std::array<float, kCapacity> spread{};  // the radius of the cloud that each stands for
};

// Fills a batch with the grains from slot `first` on.
void placeDust(const ParticlePool& dust, std::size_t first, const glm::dvec3& nucleus, ParticleBatch& batch);
// Grains leave in all directions, so each particle stands for a shell that grows round it (Finson and
// Probstein, 1968). Together the shells make the head a parabola. The speed is that of a grain with β = 1.
void spreadDust(const ParticlePool& dust, std::size_t first, float ejectionSpeed, ParticleBatch& batch);
// Multiplies each grain's light by the phase function, and by its nearness relative to that of the nucleus.
void scatterToward(const glm::dvec3& observer, const glm::dvec3& nucleus, ParticleBatch& batch);
// Fills a batch with ions, which are placed as they were `lag` ago.
void placeIons(const ParticlePool& ions, std::size_t first, const glm::dmat3& frame, float lag,
               ParticleBatch& batch);

}  // namespace tinyworlds
