#include "core/history.h"

#include <algorithm>

namespace tinyworlds {

History::History() {
  log_.reserve(kSpan);  // an event on every tick, so that play allocates nothing
}

void History::clear() {
  slots_.clear();
  used_ = 0;
  log_.clear();
}

std::span<Checkpoint> History::slotsToFill(std::int64_t tick, std::size_t stateBytes) {
  lastTick_ = tick;
  if (!empty() && tick < slots_[used_ - 1].run.ticks + kInterval) return {};

  constexpr std::size_t kMostSlots = kSpan / kInterval + 1;
  const std::size_t slotsInBudget = kBudgetBytes / (stateBytes + sizeof(Checkpoint));
  const std::size_t capacity = std::clamp<std::size_t>(slotsInBudget, 2, kMostSlots);
  while (used_ >= capacity) dropOldest();

  // The state changes size only with a setting, such as the size of a particle pool.
  const bool resized = slots_.size() != capacity || stateBytes != stateBytes_;
  if (resized) {
    slots_.resize(used_);  // frees the spare slots
    slots_.resize(capacity);
    stateBytes_ = stateBytes;
  }
  const std::span<Checkpoint> spare = std::span(slots_).subspan(used_++);
  return resized ? spare : spare.first(1);
}

// Its slot becomes a spare one, and keeps its memory.
void History::dropOldest() {
  std::rotate(slots_.begin(), slots_.begin() + 1, slots_.end());
  --used_;
  log_.erase(log_.begin(), std::ranges::lower_bound(log_, slots_.front().run.ticks, {}, &Entry::tick));
}

void History::forgetAfter(std::int64_t tick) {
  while (!empty() && slots_[used_ - 1].run.ticks > tick) --used_;
  log_.erase(std::ranges::lower_bound(log_, tick, {}, &Entry::tick), log_.end());
  lastTick_ = tick;
}

std::int64_t History::firstTick() const { return std::max(slots_.front().run.ticks, lastTick_ - kSpan); }

const Checkpoint& History::checkpointAtOrBefore(std::int64_t tick) const {
  std::size_t index = used_ - 1;
  while (slots_[index].run.ticks > tick) --index;
  return slots_[index];
}

std::span<const History::Entry> History::eventsAfter(std::int64_t tick) const {
  return {std::ranges::lower_bound(log_, tick, {}, &Entry::tick),
          std::ranges::upper_bound(log_, tick, {}, &Entry::tick)};
}

}  // namespace tinyworlds
