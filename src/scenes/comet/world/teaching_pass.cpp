#include "scenes/comet/world/teaching_pass.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "core/input.h"
#include "scenes/comet/world/mistakes.h"

namespace tinyworlds::comet {
namespace {

constexpr double kHalfAngle = glm::radians(125.0);  // of the pass, as seen from the Sun
constexpr double kFadeIn = 0.04;
constexpr double kTeachingEjection = 0.075;  // in √(GM/q); a few times a real comet's, so that the head shows
constexpr int kRegrowSteps = 160;
constexpr int kErasingPoolLimit = 20000;  // the work of erasing grows with the square of the pool
constexpr std::uint64_t kTicksPerLogPeriod = 12;

// The teaching orbit belongs to no real comet. This tilt lays the Milky Way across the view from space.
glm::dmat3 teachingTilt() {
  const glm::dmat4 turned = glm::rotate(glm::dmat4(1), 0.05, glm::dvec3(0, 0, 1));
  return glm::dmat3(glm::rotate(glm::rotate(turned, 0.14, glm::dvec3(1, 0, 0)), -1.14, glm::dvec3(0, 1, 0)));
}

// A made-up Earth, on a circle of 1 au in the ecliptic, that is well clear of the comet at perihelion.
glm::dvec3 teachingEarth(double time) {
  const double longitude = time + 4.9;
  return glm::dvec3(std::cos(longitude), std::sin(longitude), 0) * teachingTilt();
}

double releasedSoFar(const TailState& tails) {
  return std::floor(tails.ions.released) + std::floor(tails.dust.released);
}

}  // namespace

void TeachingPass::restart(std::uint32_t seed) {
  seed_ = seed;
  progress_ = lastProgress_ = 0;
  firstPass_ = true;
  ticks_ = 0;
  log_ = {};
  watchedSerials_ = {};
  regrowTails();
}

void TeachingPass::regrowTails() {
  halfSpan_ = timeAtTrueAnomaly(settings_->orbit, kHalfAngle);
  TailSettings sized = settings_->tails;
  if (!settings_->swapRemove) sized.particles = std::min(sized.particles, kErasingPoolLimit);
  resetTails(tails_, sized, settings_->orbit.perihelion, seed_);

  const double step = std::max(sized.dustLife, sized.ionLife) * tails_.timeScale / kRegrowSteps;
  for (int left = kRegrowSteps - 1; left >= 0; --left) {
    const double time = timeAt(progress_) - left * step;
    stepParticles(nucleusAt(time), time, step, true);
  }
  log_.firstAreaRate = log_.areaRate = 0;
  releasedBefore_ = releasedSoFar(tails_);
  dueSince_ = 0;
}

OrbitState TeachingPass::nucleusAt(double time) const {
  if (settings_->keplerTiming) return keplerState(settings_->orbit, time);
  return evenlyTurningState(settings_->orbit, time, kHalfAngle / halfSpan_);
}

void TeachingPass::tick() {
  ++ticks_;
  lastProgress_ = progress_;
  progress_ += settings_->speed * kTick / kSeconds;
  if (progress_ >= 1) {
    lastProgress_ = progress_ -= 1;
    firstPass_ = false;
    regrowTails();
    return;
  }
  const double time = timeAt(progress_);
  const double step = time - timeAt(lastProgress_);
  const OrbitState nucleus = nucleusAt(time);
  stepParticles(nucleus, time, step, settings_->emitByTime);

  log_.areaRate = glm::length(glm::cross(nucleusAt(time - step).position, nucleus.position)) / (2 * step);
  if (log_.firstAreaRate == 0) log_.firstAreaRate = log_.areaRate;
  logRelease(nucleus, step);
  if (settings_->poolStrip) watchSlots();
}

void TeachingPass::stepParticles(const OrbitState& nucleus, double time, double step, bool emitByTime) {
  const Settings& settings = *settings_;
  if (settings.radiationPressure && settings.swapRemove && emitByTime) {
    stepTails(tails_, settings.tails, nucleus, time, step);
  } else {
    // stepTails(), taken apart so that a mistake can stand in for any one part.
    const auto move = settings.radiationPressure ? moveDust : moveDustByGravityAlone;
    const auto remove = settings.swapRemove ? removeDead : eraseDead;
    move(tails_.dust.pool, static_cast<float>(step));
    ageTails(tails_, static_cast<float>(step));
    const RemovalCost dust = remove(tails_.dust.pool);
    const RemovalCost ions = remove(tails_.ions.pool);
    tails_.lastRemoval = {.removed = dust.removed + ions.removed, .moved = dust.moved + ions.moved};
    if (emitByTime) {
      releaseParticles(tails_, settings.tails, nucleus, time, step, step);
    } else if (ticks_ % 2 == 0) {  // a frame at 60 Hz
      releaseByFrame(tails_, settings.tails, nucleus, time, 2 * step / settings.speed);
    }
  }
  if (const RemovalCost& cost = tails_.lastRemoval; cost.removed > 0) {
    log_.movesPerRemoval = static_cast<double>(cost.moved) / static_cast<double>(cost.removed);
  }
}

void TeachingPass::logRelease(const OrbitState& nucleus, double step) {
  const double peakRate =
      (settings_->tails.ion ? tails_.ions.peakRate : 0) + (settings_->tails.dust ? tails_.dust.peakRate : 0);
  dueSince_ +=
      peakRate * releaseShare(cometActivity(glm::length(nucleus.position), tails_.perihelion)) * step;
  if (ticks_ % kTicksPerLogPeriod != 0) return;
  const double released = releasedSoFar(tails_);
  log_.releaseRatio = dueSince_ > 0 ? (released - releasedBefore_) / dueSince_ : 1;
  releasedBefore_ = released;
  dueSince_ = 0;
}

void TeachingPass::watchSlots() {
  const ParticlePool& ions = tails_.ions.pool;
  for (std::size_t i = 0; i < kWatchedSlots; ++i) {
    const std::size_t slot = i * ions.capacity() / kWatchedSlots;
    const float serial = slot < ions.size() ? ions[kSerial][slot] : 0;
    log_.slotHeat[i] = serial != watchedSerials_[i] ? 1 : std::max(0.0F, log_.slotHeat[i] - 0.07F);
    watchedSerials_[i] = serial;
  }
}

Moment TeachingPass::momentAt(double time) const {
  const double q = settings_->orbit.perihelion;
  Moment moment;
  moment.time = time;
  moment.nucleus = nucleusAt(time);
  moment.earth = teachingEarth(time);
  moment.eclipticFromWorld = teachingTilt();
  moment.ionFrame =
      settings_->ionsAwayFromSun ? sunFacingFrame(moment.nucleus) : trailingFrame(moment.nucleus);
  moment.scale = q;
  moment.activity = cometActivity(glm::length(moment.nucleus.position), q);
  moment.ionLength = settings_->tails.ionSpeed * settings_->tails.ionLife * q * windShare(moment.activity);
  moment.typicalBeta = 0.36 * settings_->tails.betaMax;
  moment.ejectionSpeed = kTeachingEjection / std::sqrt(q);
  moment.graininess = 0.026;
  moment.comaRadius = q * (0.06 + 0.05 * std::sqrt(moment.activity));
  moment.dustAge = settings_->tails.dustLife * tails_.timeScale;
  moment.dustReach = 0.7 * settings_->tails.dustLife * q;
  return moment;
}

Moment TeachingPass::moment(double blend, Viewpoint /*from*/) const {
  const double progress = std::lerp(lastProgress_, progress_, blend);
  Moment moment = momentAt(timeAt(progress));
  moment.ionLag = timeAt(progress_) - moment.time;
  moment.dustOrigin = nucleusAt(timeAt(progress_)).position;
  const double faded = glm::smoothstep(0.0, kFadeOut, 1 - progress) *
                       (firstPass_ ? 1 : glm::smoothstep(0.0, kFadeIn, progress));
  moment.visibility = faded * faded;
  return moment;
}

}  // namespace tinyworlds::comet
