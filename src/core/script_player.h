#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/script.h"

namespace tinyworlds {

// Hands out a script's events as their ticks come.
class ScriptPlayer {
 public:
  ScriptPlayer() = default;
  explicit ScriptPlayer(Script script) : script_(std::move(script)) {}

  [[nodiscard]] bool hasDue(std::int64_t tick) const {
    return next_ < script_.lines.size() && firstTickFrom(script_.lines[next_].time) <= tick;
  }
  // The next event that is due by this tick, or null.
  const Event* nextDue(std::int64_t tick) { return hasDue(tick) ? &script_.lines[next_++].event : nullptr; }
  void rewind() { next_ = 0; }
  // Goes to where it stands once this tick has run.
  void seek(std::int64_t tick) {
    const auto played = [&](const Script::Line& line) { return firstTickFrom(line.time) <= tick; };
    const auto next = std::ranges::partition_point(script_.lines, played);
    next_ = static_cast<std::size_t>(next - script_.lines.begin());
  }
  [[nodiscard]] const Script& script() const { return script_; }

 private:
  Script script_;
  std::size_t next_ = 0;
};

}  // namespace tinyworlds
