// The recent past of a run, for rewinding: a checkpoint every few seconds, and a log of the events since.
// Any tick is reached by restoring the checkpoint before it and replaying the log, as Runner::seek does.
#pragma once

#include <any>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/run_state.h"
#include "core/split.h"

namespace tinyworlds {

struct Checkpoint {
  RunState run;
  std::size_t recorderCursor = 0;
  std::array<std::any, 2> scenes;  // the second is a comparison's wrong side
  Split::Progress split;
};

class History {
 public:
  static constexpr std::int64_t kSpan = 120 * kTicksPerSecond;
  // Longer and a seek has more ticks to replay; shorter and the checkpoints take more memory.
  static constexpr std::int64_t kInterval = 3 * kTicksPerSecond;
  static constexpr std::size_t kBudgetBytes = 256'000'000;  // a state too large for it gets a shorter span

  struct Entry {
    std::int64_t tick;  // the number of ticks that had run
    Event event;
    EventSource source;
  };

  History();

  void clear();
  void log(Entry entry) { log_.push_back(std::move(entry)); }
  // Call after each tick. If a checkpoint is due, it returns the slots to save the state in: the new
  // checkpoint's, and any that are spare and not yet allocated, so that later calls allocate nothing.
  std::span<Checkpoint> slotsToFill(std::int64_t tick, std::size_t stateBytes);
  void forgetAfter(std::int64_t tick);

  [[nodiscard]] bool empty() const { return used_ == 0; }
  // These need a history that is not empty, and a tick from firstTick() to lastTick().
  [[nodiscard]] std::int64_t firstTick() const;
  [[nodiscard]] std::int64_t lastTick() const { return lastTick_; }
  [[nodiscard]] const Checkpoint& checkpointAtOrBefore(std::int64_t tick) const;
  [[nodiscard]] std::span<const Entry> eventsAfter(std::int64_t tick) const;  // and before the next tick

 private:
  void dropOldest();

  std::vector<Checkpoint> slots_;  // the checkpoints, oldest first, and then the spare slots
  std::size_t used_ = 0;
  std::size_t stateBytes_ = 0;  // that the spare slots have room for
  std::vector<Entry> log_;
  std::int64_t lastTick_ = 0;
};

}  // namespace tinyworlds
