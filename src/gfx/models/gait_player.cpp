#include "gfx/models/gait_player.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds::gfx {
namespace {

using Points = std::vector<glm::vec3>;

// A few thousand of the visible vertices stand for the whole surface.
Points surfacePoints(const Asset& asset, std::span<const glm::mat4> matrices) {
  const std::size_t step = 1 + asset.model->triangles / 2000;
  Points points;
  for (const ModelPart& part : asset.model->parts) {
    if (asset.choices.hiddenParts.contains(part.name)) continue;
    for (std::size_t i = 0; i < part.skin.size(); i += step) {
      const glm::vec3 point = skinned(part.mesh.vertices[i], part.skin[i], matrices).position;
      points.push_back(glm::length(point) < 1e6F ? point : glm::vec3(0));  // a NaN too
    }
  }
  if (points.empty()) points.emplace_back(0);
  return points;
}

// The middle in x and z, and the lowest y.
glm::vec3 footOf(const Points& points) {
  glm::vec3 foot(0, points[0].y, 0);
  for (const glm::vec3& point : points) {
    foot += glm::vec3(point.x, 0, point.z) / static_cast<float>(points.size());
    foot.y = std::min(foot.y, point.y);
  }
  return foot;
}

// How far the lowest points slide backward from one pose to the next, in x and z.
glm::vec2 slideOfSoles(const Points& from, const Points& to) {
  constexpr float kSole = 0.012F;  // metres
  const float lowest = footOf(from).y;
  glm::vec3 sum(0);
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (from[i].y <= lowest + kSole) sum += glm::vec3(from[i].x - to[i].x, from[i].z - to[i].z, 1);
  }
  return glm::vec2(sum) / sum.z;
}

// From the hindmost to the foremost point of the legs.
float spreadOfLegs(const Points& points) {
  const float knee = footOf(points).y + 0.15F;
  glm::vec2 ends(1e9F, -1e9F);
  for (const glm::vec3& point : points) {
    if (point.y <= knee) ends = {std::min(ends.x, point.z), std::max(ends.y, point.z)};
  }
  return ends.y - ends.x;
}

}  // namespace

int quarterTurnsToFront(const Asset& asset) {
  const Model& model = *asset.model;
  const Clip* walk = chooseClips(model.rig)[static_cast<std::size_t>(Gait::walk)];
  if (walk == nullptr) return 0;
  constexpr int kSteps = 48;
  const glm::vec3 size = model.restBounds.high - model.restBounds.low;
  const glm::mat4 toUnitSize = place({}, glm::vec3(1 / std::max({size.x, size.y, size.z})));
  Pose pose(model.rig);
  const auto pointsAt = [&](int step) {
    pose.sample(walk, walk->duration * static_cast<float>(step) / kSteps);
    return surfacePoints(asset, pose.jointMatrices(toUnitSize));
  };
  const glm::vec3 drift = footOf(pointsAt(kSteps)) - footOf(pointsAt(0));
  glm::vec2 travel(drift.x, drift.z);
  for (int step = 0; step < kSteps; ++step) travel += slideOfSoles(pointsAt(step), pointsAt(step + 1));
  // Only a clear answer overrules the specification, by which a model faces +z.
  constexpr float kClear = 0.3F;
  if (std::abs(travel.x) > kClear + 2 * std::abs(travel.y)) return travel.x > 0 ? 3 : 1;
  return -travel.y > kClear + 2 * std::abs(travel.x) ? 2 : 0;
}

GaitPlayer::GaitPlayer(const Asset& asset, const glm::mat4& fit)
    : model_(asset.model), fit_(fit), pose_(model_->rig), other_(model_->rig) {
  const GaitClips clips = chooseClips(model_->rig, asset.choices.clips);
  for (std::size_t gait = 0; gait < clips.size(); ++gait)
    tracks_[gait] = measure(asset, clips[gait], static_cast<Gait>(gait) >= Gait::jump);

  // A gait with no clip borrows another's, so that the model never shows its rest pose in mid-stride.
  auto& [idle, walk, run, jump, fall] = tracks_;
  const auto borrow = [](Track& track, const Track& from, std::optional<float> heldAt) {
    if (track.clip != nullptr || from.clip == nullptr) return;
    track = from;
    if (heldAt) track.heldAt = heldAt;
  };
  borrow(walk, run, {});
  borrow(run, walk, {});
  borrow(idle, walk, walk.narrowest);
  borrow(fall, jump, 0.6F);
  borrow(jump, fall, 0.0F);
  borrow(idle, jump, 0.0F);
  for (Track* air : {&jump, &fall}) borrow(*air, run, run.widest);
  for (Track* other : {&walk, &run, &jump, &fall}) borrow(*other, idle, 0.0F);
}

GaitPlayer::Track GaitPlayer::measure(const Asset& asset, const Clip* clip, bool inAir) {
  Track track{clip};
  if (clip == nullptr) return track;
  const auto pointsAt = [&](const Clip* sampled, int sample) {
    pose_.sample(sampled, clip->duration * static_cast<float>(sample) / kSamples);
    return surfacePoints(asset, pose_.jointMatrices(fit_));
  };
  const glm::vec3 home = footOf(pointsAt(nullptr, 0));
  std::vector<Points> poses;
  for (int sample = 0; sample <= kSamples; ++sample) poses.push_back(pointsAt(clip, sample));

  // Root motion. In the air the game moves the model in every direction. On the ground, only a steady drift
  // goes, and the sway of each step stays.
  const glm::vec3 drift = (footOf(poses.back()) - footOf(poses.front())) * glm::vec3(1, 0, 1);
  glm::vec3 mean(0);
  for (int sample = 0; sample < kSamples; ++sample)
    mean +=
        (footOf(poses[sample]) - home - drift * (static_cast<float>(sample) / kSamples)) / float{kSamples};
  for (int sample = 0; sample <= kSamples; ++sample) {
    const glm::vec3 steady = mean * glm::vec3(1, 0, 1) + drift * (static_cast<float>(sample) / kSamples);
    track.rootMotion[sample] = inAir ? footOf(poses[sample]) - home : steady;
  }

  // The stride is the pace at which a planted foot goes backward. The median leaves out the swings.
  std::vector<float> slides;
  std::vector<float> spreads;
  for (int sample = 0; sample < kSamples; ++sample) {
    const float slide = slideOfSoles(poses[sample], poses[sample + 1]).y + drift.z / kSamples;
    if (slide > 0) slides.push_back(slide * kSamples);
    spreads.push_back(spreadOfLegs(poses[sample]));
  }
  std::ranges::sort(slides);
  constexpr float kShortestStride = 0.15F;  // metres; less means that it has no feet to go by
  if (slides.size() > kSamples / 4 && slides[slides.size() / 2] > kShortestStride)
    track.stride = slides[slides.size() / 2];
  const auto [narrowest, widest] = std::ranges::minmax_element(spreads);
  track.narrowest = static_cast<float>(narrowest - spreads.begin()) / kSamples;
  track.widest = static_cast<float>(widest - spreads.begin()) / kSamples;
  return track;
}

std::span<const glm::mat4> GaitPlayer::jointMatrices(const GaitMotion& motion) {
  const auto duration = [&](Gait gait) {
    return track(gait).clip != nullptr ? std::max(track(gait).clip->duration, 1e-3F) : 1;
  };
  const auto loop = [](double loops) { return static_cast<float>(loops - std::floor(loops)); };
  // It runs from the speed at which the run clip was made, or from twice that of the walk if that is more.
  const float runsFrom =
      std::max(stride(Gait::run) / duration(Gait::run), 2 * stride(Gait::walk) / duration(Gait::walk));
  const float running = glm::smoothstep(0.8F * runsFrom, runsFrom, motion.speed);
  const float grounded = 1 - motion.airborne;
  // A jump skips its crouch, since the game has already left the ground, and stops before its landing.
  const float jumped = std::min(0.25F + motion.sinceTakeOff / duration(Gait::jump), 0.6F);
  const std::array<std::pair<float, float>, kGaitNames.size()> sharesAndParts{
      {{grounded * (1 - motion.moving), loop(motion.time / duration(Gait::idle))},
       {grounded * motion.moving * (1 - running), loop(motion.distance / stride(Gait::walk))},
       {grounded * motion.moving * running, loop(motion.distance / stride(Gait::run))},
       {motion.airborne * (1 - motion.falling), jumped},
       {motion.airborne * motion.falling, loop(motion.time / duration(Gait::fall))}}};

  float total = 0;
  glm::vec3 rootMotion(0);
  for (std::size_t gait = 0; gait < tracks_.size(); ++gait) {
    const Track& played = tracks_[gait];
    const float share = sharesAndParts[gait].first;
    if (share < 1e-3F) continue;
    const float part = played.heldAt.value_or(sharesAndParts[gait].second);
    const int sample = std::min(static_cast<int>(part * kSamples), kSamples - 1);
    const glm::vec3 moved = glm::mix(played.rootMotion[sample], played.rootMotion[sample + 1],
                                     part * kSamples - static_cast<float>(sample));
    const bool first = total == 0;
    total += share;
    (first ? pose_ : other_).sample(played.clip, part * duration(static_cast<Gait>(gait)));
    if (!first) pose_.blendToward(other_, share / total);
    rootMotion = glm::mix(rootMotion, moved, share / total);
  }
  return pose_.jointMatrices(place(-rootMotion) * fit_);
}

}  // namespace tinyworlds::gfx
