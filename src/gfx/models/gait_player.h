// Poses a user's character from how it moves: its clips cross-fade, its stride keeps pace with the ground,
// and root motion is taken out. It makes no GL call, and a pose depends on the motion alone.
#pragma once

#include "gfx/models/asset_library.h"
#include "gfx/models/gaits.h"

namespace tinyworlds::gfx {

// The shares run from 0 to 1. Ease them, and the clips cross-fade.
struct GaitMotion {
  double time = 0;      // seconds
  double distance = 0;  // metres walked, less those walked backward
  float speed = 0;      // m/s
  float moving = 0;     // the share of walking or running, against standing
  float airborne = 0;
  float falling = 0;       // the share of the fall, against the jump
  float sinceTakeOff = 0;  // seconds
};

// The turns that make a model face +z, judged by the way that its walk pushes the ground. 0 if that is not
// clear.
int quarterTurnsToFront(const Asset& asset);

class GaitPlayer {
 public:
  // `fit` takes the model to metres, standing on y = 0 and facing +z.
  GaitPlayer(const Asset& asset, const glm::mat4& fit);

  [[nodiscard]] bool animated() const { return track(Gait::idle).clip != nullptr; }
  [[nodiscard]] float stride(Gait gait) const { return track(gait).stride; }
  std::span<const glm::mat4> jointMatrices(const GaitMotion& motion);  // valid until the next call

 private:
  static constexpr int kSamples = 48;  // intervals of a clip

  // A clip, as one gait plays it.
  struct Track {
    const Clip* clip = nullptr;
    std::optional<float> heldAt{};  // the part of the clip that a stand-in stays at
    float stride = 1;               // metres that one loop covers
    std::array<glm::vec3, kSamples + 1> rootMotion{};
    float narrowest = 0;  // the parts of the clip where the feet are nearest together, and farthest apart
    float widest = 0;
  };

  [[nodiscard]] const Track& track(Gait gait) const { return tracks_[static_cast<std::size_t>(gait)]; }
  Track measure(const Asset& asset, const Clip* clip, bool inAir);

  std::shared_ptr<const Model> model_;
  glm::mat4 fit_;
  std::array<Track, kGaitNames.size()> tracks_;
  Pose pose_;
  Pose other_;
};

}  // namespace tinyworlds::gfx
