// Runs one scene, or a comparison's two, tick by tick. Everything that changes the simulation comes in as an
// event, from the user or from a script, so a run can be recorded and played again. It reads no clock.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/recorder.h"
#include "core/scene_set.h"
#include "core/script_player.h"
#include "core/split.h"

namespace tinyworlds {

class Runner {
 public:
  // Throws InputError for a bad setup.
  Runner(std::vector<std::unique_ptr<Scene>> scenes, const Setup& setup);

  // Plays the script's timed lines, counting from now. Throws InputError at once if any is bad.
  void play(Script script);
  // Goes to a setup from planRun() and plays its script, as a new runner would. It gets there by events,
  // so a recording goes on. The settings that are saved stay as they are, unless the script is a recording.
  void startOver(const Setup& setup, Script script);
  // Takes effect before the next tick. Throws InputError, and changes nothing, if it is bad.
  void submit(const Event& event);
  void tick();
  void runUntil(double seconds);

  void setAspect(double aspect) { aspect_ = aspect; }  // for clicks that do not bring their own
  // By default the recording starts afresh with each scene or comparison that is opened.
  void recordWholeRun() { recordWholeRun_ = true; }

  [[nodiscard]] std::int64_t ticks() const { return ticks_; }
  [[nodiscard]] double time() const { return static_cast<double>(ticks_) / kTicksPerSecond; }
  [[nodiscard]] std::uint32_t seed() const { return seed_; }
  [[nodiscard]] int restarts() const { return restarts_; }  // grows whenever the picture jumps
  [[nodiscard]] const SceneSet& scenes() const { return scenes_; }
  [[nodiscard]] Scene& scene() const { return split_ ? split_->right() : *scene_; }
  [[nodiscard]] const Split* split() const { return split_ ? &*split_ : nullptr; }
  // The running scene's parameter, as the user sees and sets it.
  [[nodiscard]] const Param& param(std::string_view key) const;
  [[nodiscard]] Script recording() const { return recorder_.script(ticks_); }
  [[nodiscard]] bool recordingFull() const { return recorder_.full(); }
  [[nodiscard]] std::vector<std::string> takeWarnings();

 private:
  void submitInDeclaredOrder(const std::vector<event::Set>& settings);
  void apply(const Event& event);
  void set(const event::Set& setting);
  void open(Scene& scene, const Comparison* comparison);
  void restart();
  void beginRecording(std::vector<event::Set> presets, std::vector<event::Set> settings);
  template <typename Visitor>
  void forEachSide(Visitor visit);

  SceneSet scenes_;
  Scene* scene_ = nullptr;  // during a comparison it stands still, and keeps the user's settings
  std::optional<Split> split_;
  std::uint32_t seed_;
  std::int64_t ticks_ = 0;
  int restarts_ = 0;
  double aspect_ = 16.0 / 9;
  std::array<ButtonLatch, kButtonNames.size()> buttons_{};
  std::optional<Click> click_;
  ScriptPlayer script_;
  std::int64_t scriptStart_ = 0;  // the tick that its times count from
  Recorder recorder_;
  bool recordWholeRun_ = false;
  std::vector<std::string> warnings_;
};

}  // namespace tinyworlds
