// Runs one scene, or a comparison's two, tick by tick. Everything that changes the simulation comes in as an
// event, from the user or from a script, so a run can be recorded and played again. It reads no clock.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/history.h"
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
  // so a recording goes on. The settings that are saved stay as they are, unless the script starts from the
  // defaults or replaces a lesson.
  void startOver(const Setup& setup, Script script);
  // The user's event. It takes effect before the next tick. Throws InputError, and sets nothing, if it is
  // bad.
  void submit(const Event& event);
  // While waiting() is true, the tick may be only begun; the next call finishes it.
  void tick();
  void runUntil(double seconds);

  // For a user who watches: from now on it keeps a history, and waits at a script's pause.
  void useRealClock() { history_.emplace(); }
  // Null if there is nothing to go back to. It begins with the first tick of the scene or comparison.
  [[nodiscard]] const History* history() const {
    return history_ && !history_->empty() ? &*history_ : nullptr;
  }
  // Goes to the state just after that tick, or the nearest one in the history. The later ticks are kept until
  // the next tick() or submit().
  void seek(std::int64_t tick);

  void setAspect(double aspect) { aspect_ = aspect; }  // for clicks that do not bring their own
  // By default the recording starts afresh with each scene or comparison that is opened.
  void recordWholeRun() { recordWholeRun_ = true; }

  [[nodiscard]] std::int64_t ticks() const { return run_.ticks; }
  [[nodiscard]] double time() const { return static_cast<double>(run_.ticks) / kTicksPerSecond; }
  [[nodiscard]] std::uint32_t seed() const { return run_.seed; }
  [[nodiscard]] int restarts() const { return restarts_; }  // grows whenever the picture jumps
  [[nodiscard]] const SceneSet& scenes() const { return scenes_; }
  [[nodiscard]] Scene& scene() const { return split_ ? split_->right() : *scene_; }
  [[nodiscard]] const Split* split() const { return split_ ? &*split_ : nullptr; }
  [[nodiscard]] const Caption* caption() const { return run_.caption.get(); }  // null for none
  [[nodiscard]] bool swapped() const { return run_.swapped; }
  [[nodiscard]] bool waiting() const { return waiting_; }  // the last tick() met a pause
  // The running scene's parameter, as the user sees and sets it.
  [[nodiscard]] const Param& param(std::string_view key) const;
  [[nodiscard]] Script recording() const { return recorder_.script(run_.ticks); }
  [[nodiscard]] bool recordingFull() const { return recorder_.full(); }
  [[nodiscard]] std::vector<std::string> takeWarnings();

 private:
  void submitInDeclaredOrder(const std::vector<event::Set>& settings);
  void accept(const Event& event, EventSource source);
  void carryOut(const Event& event, EventSource source);
  void loopDemo();
  void simulate();
  void releaseButtons();
  void apply(const Event& event);
  void set(const event::Set& setting);
  void open(Scene& scene, const Comparison* comparison);
  void restart();
  void beginRecording(std::vector<event::Set> presets, std::vector<event::Set> settings);
  template <typename Visitor>
  void forEachSide(Visitor visit);

  // In runner_rewind.cpp.
  void updateHistory();
  void playOnFromSeek();

  SceneSet scenes_;
  Scene* scene_ = nullptr;  // during a comparison it stands still, and keeps the user's settings
  std::optional<Split> split_;
  RunState run_;
  int restarts_ = 0;
  double aspect_ = 16.0 / 9;
  ScriptPlayer script_;
  std::int64_t scriptStart_ = 0;  // the tick that its times count from
  Recorder recorder_;
  bool recordWholeRun_ = false;
  std::optional<History> history_;  // on the real clock only
  bool rewound_ = false;            // nothing has happened since seek()
  bool waiting_ = false;
  std::vector<std::string> warnings_;
};

}  // namespace tinyworlds
