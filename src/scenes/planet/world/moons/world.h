// The moons' state and rules, with no drawing in it.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "core/camera.h"
#include "scenes/planet/world/moons/guide.h"
#include "scenes/planet/world/settings.h"
#include "techniques/character_camera.h"

namespace tinyworlds::planet::moons {

inline constexpr double kStarHeight = 0.6;  // m above the ground

// What the last tick did, for those who animate and measure it.
struct Step {
  CharacterEvents events;
  double turn = 0;  // to the left, as a fraction of the turning speed
  bool backward = false;
  double upTurn = 0;      // rad
  bool launched = false;  // by a spring flower
  bool cut = false;       // the walker or the camera was put somewhere else
};

class World {
 public:
  static constexpr double kNever = CharacterState::kNever;

  // It reads the settings on every tick, so they must outlive it.
  World(const Settings& settings, std::shared_ptr<const Chart> chart);

  void tick(const Input& input);
  void look(const glm::dvec2& drag, double zoom);

  void place(int station);
  void startTour() { guide_.startTour(); }
  void walkTo(const std::optional<Spot>& target) {
    guide_.walkTo(target, body_);
  }  // nothing stands for the sky
  // These two are for the body that it stands on, and take a direction from that body's centre.
  [[nodiscard]] Spot groundToward(const glm::dvec3& direction) const;
  void teleport(const glm::dvec3& direction, const std::optional<glm::dvec3>& facing);
  [[nodiscard]] glm::dvec3 directionToWalker() const;
  [[nodiscard]] std::optional<Spot> pick(const Ray& ray) const;

  [[nodiscard]] double time() const { return static_cast<double>(course_.rides.ticks) * kTick; }
  [[nodiscard]] const Settings& settings() const { return *settings_; }
  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] const Layout& layout() const { return course_.layout(); }
  [[nodiscard]] const CharacterState& walker() const { return walker_; }
  [[nodiscard]] const Guide& guide() const { return guide_; }
  [[nodiscard]] const Step& lastStep() const { return step_; }
  [[nodiscard]] const CharacterCamera& rig() const { return rig_; }
  [[nodiscard]] Camera camera() const;
  [[nodiscard]] int body() const { return body_; }  // that it stands on, or last stood on
  [[nodiscard]] int station() const {
    return walker_.floor ? layout().stationOf(walker_.floor->id) : kNoStation;
  }
  [[nodiscard]] double height() const { return height_; }  // m along up, to whatever is below
  [[nodiscard]] double distanceWalked() const { return distanceWalked_; }
  [[nodiscard]] const Pad* padUnderfoot() const;  // null for none
  [[nodiscard]] const std::array<double, kStations>& starTimes() const { return starTimes_; }  // or kNever
  [[nodiscard]] int starsTaken() const;
  [[nodiscard]] double sinceRescue() const { return time() - rescuedAt_; }

 private:
  [[nodiscard]] CharacterSettings characterSettings() const;
  [[nodiscard]] CharacterCameraSettings cameraSettings() const;
  CharacterControls controlsFor(const Input& input);
  void walk(CharacterControls controls);
  void takeStars();
  void rescueIfLost();
  void stand(const Spot& spot, const glm::dvec3& facing);
  void followWithCamera();

  const Settings* settings_;
  Course course_;
  CharacterState walker_;
  CharacterCamera rig_;
  Guide guide_;
  Step step_;
  int body_ = kBall;
  int lastFixedBody_ = kBall;
  double height_ = 0;
  double distanceWalked_ = 0;
  double recentreRate_ = 0;  // 1/s
  double weightlessTime_ = 0;
  double rescuedAt_ = -kNever;
  std::array<double, kStations> starTimes_{};
};

}  // namespace tinyworlds::planet::moons
