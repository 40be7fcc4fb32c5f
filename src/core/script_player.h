#pragma once

#include <cstdint>
#include <utility>

#include "core/script.h"

namespace tinyworlds {

// Hands out a script's events as their ticks come.
class ScriptPlayer {
 public:
  ScriptPlayer() = default;
  explicit ScriptPlayer(Script script) : script_(std::move(script)) {}

  // The next event that is due by this tick, or null.
  const Event* nextDue(std::int64_t tick) {
    if (next_ == script_.lines.size() || firstTickFrom(script_.lines[next_].time) > tick) return nullptr;
    return &script_.lines[next_++].event;
  }
  void rewind() { next_ = 0; }
  [[nodiscard]] const Script& script() const { return script_; }

 private:
  Script script_;
  std::size_t next_ = 0;
};

}  // namespace tinyworlds
