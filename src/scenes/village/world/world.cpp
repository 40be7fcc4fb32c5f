#include "scenes/village/world/world.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace tinyworlds::village {
namespace {

constexpr double kFallHeight = 8.5;
constexpr double kDropInterval = 3.4;
constexpr double kSquashTime = 0.14;  // it stays on the ground this long, and then bounces
constexpr double kBounceSpeed = 4.2;

}  // namespace

double Crate::landsAt() const { return droppedAt + std::sqrt(2 * kFallHeight / kGravity); }

double Crate::height(double time) const {
  const double fallen = std::max(time - droppedAt, 0.0);
  const double bounced = std::max(time - landsAt() - kSquashTime, 0.0);
  return kCrateSide / 2.0 + std::max({kFallHeight - kGravity * fallen * fallen / 2,
                                      (kBounceSpeed - kGravity * bounced / 2) * bounced, 0.0});
}

double Crate::squash(double time) const {
  const double age = time - landsAt();
  if (age < 0) return 1 + 0.1 * std::max(1 + age * 2, 0.0);
  return 1 - 0.42 * std::exp(-age * 8) * std::sin(age / kSquashTime * std::numbers::pi);
}

World::World(const Settings& settings, std::uint32_t seed, double startTime)
    : settings_(&settings),
      layout_(seed),
      camera_(seed, startTime * settings.camera.shake.frequency),
      startTime_(startTime),
      takeOffs_(layout_.perches.size(), kLongAgo) {
  crates_.push_back(settings.autoDrop ? Crate{.droppedAt = time(), .falling = true} : Crate{});
}

double World::time(double blend) const {
  return startTime_ + (static_cast<double>(ticks_) + blend - 1) * kTick;
}

void World::tick(const Input& input) {
  if (input.click) dropUnder(*input.click);
  if (settings_->autoDrop && time() - crate().droppedAt > kDropInterval - kTick / 2) drop({0, 0});
  ++ticks_;
  for (Crate& crate : crates_) {
    if (crate.falling && time() >= crate.landsAt()) land(crate);
  }
  std::erase_if(crates_, [this](const Crate& crate) { return time() > crate.leavesAt + Crate::kShrinkTime; });
  camera_.tick(settings_->camera);
}

void World::drop(glm::vec2 place) {
  if (crates_.size() == kMostCrates) {
    if (crates_.front().falling) return;
    crates_.erase(crates_.begin());
  }
  crates_.back().leavesAt = std::max(time(), crates_.back().landsAt() + kSquashTime);
  crates_.push_back(
      {.place = place, .turn = Crate{}.turn + 0.13F * place.x, .droppedAt = time(), .falling = true});
}

void World::dropOnPlaza() {
  constexpr int kRingPlaces = 5;
  constexpr float kRingRadius = 2.3F;  // m; neighbours on it do not touch
  // Of the middle and the ring round it, the first place that is free, or else the one used longest ago.
  glm::vec2 best(0);
  double bestLastUse = std::numeric_limits<double>::infinity();
  for (int i = 0; i <= kRingPlaces; ++i) {
    const float angle = 4 * std::numbers::pi_v<float> * static_cast<float>(i) / kRingPlaces;
    const glm::vec2 place =
        i == 0 ? glm::vec2(0) : layout_.roomForCrate(heading(angle) * kRingRadius).value_or(best);
    double lastUse = -std::numeric_limits<double>::infinity();
    for (const Crate& crate : crates_) {
      if (crate.falling && glm::distance(crate.place, place) < kCrateSide / 2) lastUse = crate.droppedAt;
    }
    if (lastUse < bestLastUse) {
      bestLastUse = lastUse;
      best = place;
    }
  }
  drop(best);
}

// The ray comes from the rest pose, so a pixel means the same place however hard the picture shakes.
void World::dropUnder(const Click& click) {
  const Ray ray = camera_.rest().rayThrough(click);
  if (ray.direction.y > -1e-3) return;
  const glm::vec3 point(ray.origin - ray.direction * (ray.origin.y / ray.direction.y));
  if (const std::optional<glm::vec2> place = layout_.roomForCrate(flat(point))) drop(*place);
}

void World::hit(double amount) {
  camera_.hit(settings_->camera, amount);
  strikeGround(crate().place, static_cast<float>(std::min(amount, 1.0)));
}

void World::settingsChanged() {
  if (settings_->autoDrop || ticks_ > 0 || crates_.size() > 1) return;
  crates_.back() = {};  // switched off before time began, so the opening drop does not happen
}

void World::land(Crate& crate) {
  crate.falling = false;
  camera_.landing(settings_->camera, onGround(crate.place));
  strikeGround(crate.place, 1);
}

void World::strikeGround(glm::vec2 place, float weight) {
  std::shift_right(impacts_.begin(), impacts_.end(), 1);
  impacts_[0] = {place, time(), weight, impacts_[1].number + 1};
  if (weight < 0.5F) return;
  for (std::size_t i = 0; i < takeOffs_.size(); ++i) {
    if (time() < takeOffs_[i] + kFlightTime) continue;
    takeOffs_[i] = time() + glm::distance(flat(layout_.perches[i]), place) / (2 * kWaveSpeed);
  }
}

}  // namespace tinyworlds::village
