#include "scenes/comet/world/real_comet.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/input.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/release_ages.h"
#include "scenes/comet/world/striae.h"
#include "techniques/noise.h"

namespace tinyworlds::comet {
namespace {

// One set of figures for every comet, chosen by eye against four famous ones.
constexpr double kOldestGrain = 90 * kTimePerDay;
// Sunlight crumbles and evaporates grains, the fine ones first. This much of it, as time at 1 au, ends most.
constexpr double kFadingDose = 63 * kTimePerDay;
constexpr double kSmallestBeta = 0.001;
constexpr double kLargestBeta = 3;
constexpr double kFinestBeta = 2;
constexpr double kEjectionSpeed = 0.7 / kKilometresPerSecond;  // at 1 au, for β = 1
constexpr double kComaRadius = 150000 / kKilometresPerAu;      // at 1 au
constexpr double kIonLife = 4 * kTimePerDay;
constexpr double kIonReach = 0.45;  // au, for a comet within 1 au of the Sun
constexpr double kIceLine = 3;      // au; beyond it a comet soon goes quiet

constexpr std::size_t kGrainsPerRelease = 3;

// How fast the date plays at speed 1.
constexpr double kDaysPerSecond = 2;
constexpr double kGroundDaysPerSecond = 5.0 / 1440;
constexpr double kSecondsPerLap = 20;

// The integral of dt / r² along an orbit. By Kepler's second law, that is the angle swept over the momentum.
double sunlightBetween(const OrbitState& then, const OrbitState& now) {
  const glm::dvec3 momentum = glm::cross(now.position, now.velocity);
  const double sine = glm::dot(glm::cross(then.position, now.position), glm::normalize(momentum));
  const double angle = std::atan2(sine, glm::dot(then.position, now.position));
  return (angle < -1e-9 ? angle + 2 * std::numbers::pi : angle) / glm::length(momentum);
}

}  // namespace

RealComet::RealComet(const Settings& settings, CometRecord record, double date, std::uint32_t seed)
    : settings_(&settings),
      record_(std::move(record)),
      atPerihelion_(perihelionState(record_.elements)),
      seed_(seed),
      start_(date),
      fragments_(makeFragmentPool()) {
  regrowTails();
}

double RealComet::date(double blend) const {
  return std::clamp(start_ + sliderDays() + std::lerp(lastPlayed_, played_, blend), kFirstDate, kLastDate);
}

// One orbit; or a century, if that is longer or never ends.
double RealComet::lapDays() const {
  const std::optional<Ellipse> ellipse =
      ellipseOf(record_.elements.perihelion, record_.elements.eccentricity);
  return ellipse ? std::min(ellipse->period, kDaysInCentury) : kDaysInCentury;
}

double RealComet::sliderDays() const {
  if (settings_->view == Viewpoint::ground) return settings_->hours / 24;
  if (settings_->view == Viewpoint::orbit) return settings_->laps * lapDays();
  return settings_->scrub;
}

double RealComet::otherSlidersDays() const {
  return settings_->scrub + settings_->hours / 24 + settings_->laps * lapDays() - sliderDays();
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
  if (!settings_->play) return;
  double daysPerSecond = kDaysPerSecond;
  if (settings_->view == Viewpoint::ground) daysPerSecond = kGroundDaysPerSecond;
  if (settings_->view == Viewpoint::orbit) daysPerSecond = lapDays() / kSecondsPerLap;
  played_ += settings_->speed * daysPerSecond * kTick;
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
  const double shown = onEarth(from) ? dateSeen(record_, now) : now;
  Moment moment;
  moment.time = (shown - record_.perihelionDate) * kTimePerDay;
  moment.nucleus = nucleusState(record_, shown);
  moment.earth = planetState(Planet::earth, now).position;
  moment.ionFrame = sunFacingFrame(moment.nucleus);
  moment.dustOrigin = moment.nucleus.position;

  const double distance = glm::length(moment.nucleus.position);
  moment.ionLength = kIonReach / std::pow(1 + std::pow(distance, 4), 0.25);
  moment.scale = moment.ionLength / 3;
  moment.dustAge = kOldestGrain;
  moment.dustReach = 8 * moment.scale;
  moment.activity = 1 / (1 + std::pow(distance / kIceLine, 2));
  moment.typicalBeta = 0.35 * kFinestBeta;
  moment.graininess = 0.012;
  // Near the Sun the gas is faster, and sunlight breaks it up sooner.
  const double warmth = std::clamp(distance, 0.3, kIceLine);
  moment.ejectionSpeed = kEjectionSpeed / std::sqrt(warmth);
  moment.comaRadius = isEnhanced(*settings_) ? 0.1 * moment.scale : kComaRadius * warmth;
  return moment;
}

const TailState& RealComet::tails(const Moment& moment) const {
  if (tailsTime_ != moment.time) {
    growDust(moment);
    growIons(moment);
    tailsTime_ = moment.time;
    static std::atomic<std::uint64_t> lastRevision = 0;
    tailsRevision_ = ++lastRevision;
  }
  return tails_;
}

const ParticlePool* RealComet::fragments(const Moment& moment) const {
  return tails(moment).dust.pool.size() > 0 ? &fragments_ : nullptr;
}

void RealComet::growDust(const Moment& moment) const {
  ParticlePool& pool = tails_.dust.pool;
  pool.truncate(0);
  const double distance = glm::length(moment.nucleus.position);
  // The time in which sunlight pushes a grain of β = 1 one tail's length. Light is counted per this time, and
  // against today's production.
  const double crossing = distance * std::sqrt(2 * moment.scale);
  const double today = dustProduction(record_.light, distance) * crossing;
  const auto production = [&](double then) { return dustProduction(record_.light, then) / today; };
  const ReleaseAges ages(moment.nucleus, std::min(crossing, kOldestGrain) / 10, kOldestGrain);
  const std::size_t releases = dustCount() / kGrainsPerRelease;
  for (std::size_t index = 0; index < releases; ++index) {
    const auto ageAt = [&](double part) {
      return ages.at((static_cast<double>(index) + part) / static_cast<double>(releases));
    };
    const double age = ageAt(0.5);
    const OrbitState release = nucleusAt(moment.time - age);
    const double day = (moment.time - age) / kTimePerDay;
    const double outburst = 1 + 0.2 * valueNoise(day * 0.9, seed_) + 0.25 * valueNoise(day * 3.1, seed_ + 1);
    const double light = (ageAt(1) - ageAt(0)) * outburst * production(glm::length(release.position));
    const double dose = sunlightBetween(release, moment.nucleus);
    for (std::size_t grain = 0; grain < kGrainsPerRelease; ++grain) {
      const double turns = static_cast<double>(index) * (std::numbers::phi - 1);
      const double share = (turns - std::floor(turns) + static_cast<double>(grain)) / kGrainsPerRelease;
      // Coarse grains stay close together, so they are sampled more finely, and each stands for less β.
      const double beta = static_cast<float>(std::lerp(kSmallestBeta, kLargestBeta, share * share));
      const double betaRange = 2 * share * (kLargestBeta - kSmallestBeta) / kGrainsPerRelease;
      const double spent = dose * std::pow(beta, 0.15) / kFadingDose;
      addGrain(pool, {.motion = grainState(release, beta, age),
                      .beta = beta,
                      .age = age,
                      .life = kOldestGrain * 1.1,
                      .weight = light * betaRange * crossSectionPerBeta(beta, kFinestBeta) *
                                std::exp(-spent * spent * spent),
                      .serial = static_cast<std::uint32_t>(pool.size())});
    }
  }
  growFragments(fragments_, moment.nucleus, moment.time, seed_, std::cref(production));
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
    const std::array row{(newest - number) / count * kIonLife,
                         kIonLife,
                         launch.brightness / count,
                         static_cast<double>(index),
                         velocity.x,
                         velocity.y,
                         velocity.z};
    std::array<float, kIonColumns> ion{};
    std::ranges::transform(row, ion.begin(), [](double value) { return static_cast<float>(value); });
    pool.add(ion);
  }
}

}  // namespace tinyworlds::comet
