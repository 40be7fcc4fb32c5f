// How the runner fills its history, goes back into it, and plays on from there.
#include <algorithm>
#include <utility>

#include "core/input_error.h"
#include "core/runner.h"

namespace tinyworlds {

void Runner::updateHistory() {
  const std::size_t stateBytes = scene().stateBytes() + (split_ ? split_->wrong().stateBytes() : 0);
  for (Checkpoint& slot : history_->slotsToFill(run_.ticks, stateBytes)) {
    slot.run = run_;
    slot.recorderCursor = recorder_.cursor();
    scene().save(slot.scenes[0]);
    if (!split_) continue;
    split_->wrong().save(slot.scenes[1]);
    slot.split = split_->progress();
  }
}

void Runner::seek(std::int64_t tick) {
  if (history() == nullptr) return;
  tick = std::clamp(tick, history_->firstTick(), history_->lastTick());

  // 1. Restore the checkpoint before that tick.
  const Checkpoint& checkpoint = history_->checkpointAtOrBefore(tick);
  run_ = checkpoint.run;
  recorder_.setCursor(checkpoint.recorderCursor);
  scene().restore(checkpoint.scenes[0]);
  if (split_) {
    split_->wrong().restore(checkpoint.scenes[1]);
    split_->setProgress(checkpoint.split);
  }

  // 2. Replay the ticks since. The log holds the script's events too, so the script itself stays out of it.
  const int restarts = restarts_;
  while (run_.ticks < tick) {
    for (const History::Entry& entry : history_->eventsAfter(run_.ticks)) {
      try {
        carryOut(entry.event, entry.source);
      } catch (const InputError& error) {  // a comet's file has been read again, and has lost a name
        warnings_.emplace_back(error.what());
      }
    }
    simulate();
  }
  restarts_ = restarts;  // scrubbing past a restart does not fade the picture

  // 3. Stand ready to play on.
  script_.seek(run_.ticks - scriptStart_);
  waiting_ = false;
  rewound_ = true;
}

void Runner::playOnFromSeek() {
  if (!std::exchange(rewound_, false)) return;
  history_->forgetAfter(run_.ticks);
  // The user let go of these keys in the future that has just been dropped.
  for (std::size_t i = 0; i < run_.heldByUser.size(); ++i) {
    if (run_.heldByUser[i]) accept(event::Release{static_cast<Button>(i)}, EventSource::user);
  }
}

}  // namespace tinyworlds
