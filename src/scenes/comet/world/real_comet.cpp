#include "scenes/comet/world/real_comet.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/input.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/release_ages.h"
#include "techniques/noise.h"

namespace tinyworlds::comet {
namespace {

// One likeness for every comet; none of these is fitted to any one of them.
constexpr double kOldestGrain = 90 * kTimePerDay;
constexpr double kFading = 9 * kTimePerDay;  // of the dust, close to the Sun
constexpr double kSmallestBeta = 0.001;
constexpr double kLargestBeta = 2.2;
constexpr double kIonLife = 4 * kTimePerDay;
constexpr double kIonReach = 0.3;      // au, for a comet within 1 au of the Sun
constexpr double kIceLine = 3;         // au; beyond it a comet soon goes quiet
constexpr double kMaxActiveAt = 0.15;  // au; closer in, it sheds no faster

constexpr std::size_t kGrainsPerRelease = 3;

double dustProduction(double distance) { return 1 / (distance * distance + kMaxActiveAt * kMaxActiveAt); }

template <typename... Values>
void addParticle(ParticlePool& pool, Values... values) {
  pool.add(std::array{static_cast<float>(values)...});
}

}  // namespace

RealComet::RealComet(const Settings& settings, CometRecord record, double date, std::uint32_t seed)
    : settings_(&settings),
      record_(std::move(record)),
      atPerihelion_(perihelionState(record_.elements)),
      seed_(seed),
      start_(date) {
  regrowTails();
}

double RealComet::date(double blend) const {
  return std::clamp(start_ + settings_->scrub + std::lerp(lastPlayed_, played_, blend), kFirstDate,
                    kLastDate);
}

void RealComet::jumpTo(double date) {
  start_ = date;
  played_ = lastPlayed_ = 0;
}

void RealComet::regrowTails() {
  TailSettings sized = settings_->tails;
  sized.particles = std::min(sized.particles, kMaxParticles);
  resetTails(tails_, sized, record_.elements.perihelion, seed_);
  tailsTime_.reset();
}

void RealComet::tick() {
  lastPlayed_ = played_;
  if (settings_->play) played_ += settings_->speed * kDaysPerSecond * kTick;
}

OrbitState RealComet::nucleusAt(double time) const { return propagate(atPerihelion_, time); }

// A few slots stay free, as in the teaching pass.
std::size_t RealComet::ionCount() const { return settings_->tails.ion ? tails_.ions.pool.capacity() - 1 : 0; }

std::size_t RealComet::dustCount() const {
  return settings_->tails.dust ? (tails_.dust.pool.capacity() - 1) / kGrainsPerRelease * kGrainsPerRelease
                               : 0;
}

Moment RealComet::moment(double blend, Viewpoint from) const {
  const double now = date(blend);
  const double shown = from == Viewpoint::earth ? dateSeen(record_, now) : now;
  Moment moment;
  moment.time = (shown - record_.perihelionDate) * kTimePerDay;
  moment.nucleus = nucleusState(record_, shown);
  moment.earth = planetState(Planet::earth, now).position;
  moment.ionFrame = sunFacingFrame(moment.nucleus);
  moment.dustOrigin = moment.nucleus.position;

  const double distance = glm::length(moment.nucleus.position);
  moment.ionLength = kIonReach / std::pow(1 + std::pow(distance, 4), 0.25);
  moment.scale = moment.ionLength / 2;
  moment.dustAge = kOldestGrain;
  moment.dustReach = 8 * moment.scale;
  moment.activity = 1 / (1 + std::pow(distance / kIceLine, 2));
  moment.dustGain = 2.6 * moment.activity;
  moment.ionGain = 0.7 * moment.activity * moment.activity;
  return moment;
}

const TailState& RealComet::tails(const Moment& moment) const {
  if (tailsTime_ != moment.time) {
    growDust(moment);
    growIons(moment);
    tailsTime_ = moment.time;
  }
  return tails_;
}

void RealComet::growDust(const Moment& moment) const {
  ParticlePool& pool = tails_.dust.pool;
  pool.truncate(0);
  const double distance = glm::length(moment.nucleus.position);
  // The time in which sunlight pushes a grain of β = 1 one tail's length. Light is counted per this time, and
  // against today's production, so every comet's head comes out about as bright: the exposure is automatic.
  const double crossing = distance * std::sqrt(2 * moment.scale);
  const ReleaseAges ages(moment.nucleus, std::min(crossing, kOldestGrain) / 8, kOldestGrain);
  const double fading = kFading * (1 + distance * distance);
  const std::size_t releases = dustCount() / kGrainsPerRelease;
  for (std::size_t index = 0; index < releases; ++index) {
    const auto ageAt = [&](double part) {
      return ages.at((static_cast<double>(index) + part) / static_cast<double>(releases));
    };
    const double age = ageAt(0.5);
    const OrbitState release = nucleusAt(moment.time - age);
    const double day = (moment.time - age) / kTimePerDay;
    const double outburst = 1 + 0.25 * valueNoise(day * 0.9, seed_) + 0.25 * valueNoise(day * 3.1, seed_ + 1);
    const double light = (ageAt(1) - ageAt(0)) / crossing * outburst *
                         dustProduction(glm::length(release.position)) / dustProduction(distance);
    for (std::size_t grain = 0; grain < kGrainsPerRelease; ++grain) {
      const double turns = static_cast<double>(index) * (std::numbers::phi - 1);
      const double share = (turns - std::floor(turns) + static_cast<double>(grain)) / kGrainsPerRelease;
      const double beta =
          static_cast<float>(std::lerp(kSmallestBeta, kLargestBeta, share * std::sqrt(share)));
      const double spent = age / fading;
      const double left = std::exp(-spent - 0.16 * beta * spent * spent * spent);  // fine grains fade sooner
      const OrbitState state = grainState(release, beta, age);
      addParticle(pool, age, kOldestGrain * 1.1, light * left / kGrainsPerRelease, pool.size(),
                  state.velocity.x, state.velocity.y, state.velocity.z, state.position.x, state.position.y,
                  state.position.z, beta);
    }
  }
}

void RealComet::growIons(const Moment& moment) const {
  ParticlePool& pool = tails_.ions.pool;
  pool.truncate(0);
  const auto count = static_cast<double>(ionCount());
  const double newest = moment.time / kIonLife * count;  // ions leave at the whole numbers
  for (std::size_t index = 0; index < ionCount(); ++index) {
    const double number = std::floor(newest) - static_cast<double>(index);
    const auto serial = static_cast<std::uint32_t>(static_cast<std::int64_t>(number) + (1LL << 31));
    const IonLaunch launch = launchIon(serial, number / count, seed_);
    const glm::dvec3 velocity = launch.velocity * (moment.ionLength / kIonLife);
    addParticle(pool, (newest - number) / count * kIonLife, kIonLife, launch.brightness / count, index,
                velocity.x, velocity.y, velocity.z);
  }
}

}  // namespace tinyworlds::comet
