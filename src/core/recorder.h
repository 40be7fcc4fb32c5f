// Keeps what is played, as a script that plays it again.
#pragma once

#include <cstdint>

#include "core/script.h"

namespace tinyworlds {

class Recorder {
 public:
  // Forgets the past. `tick` is the number of ticks run so far, here and below.
  void begin(const Setup& setup, std::int64_t tick);
  void add(const Event& event, std::int64_t tick);

  // The number of events in the recording. Rewinding moves it; the events past it are kept until add()
  // replaces them, so it may move forward again.
  [[nodiscard]] std::size_t cursor() const { return cursor_; }
  void setCursor(std::size_t cursor) { cursor_ = cursor; }

  // A full recording ends where it filled up, so that it stays within a script's limits.
  [[nodiscard]] bool full() const { return cursor_ > kMostEvents; }
  [[nodiscard]] Script script(std::int64_t tick) const;

 private:
  static constexpr std::size_t kMostEvents =
      kMaxScriptBytes / 80;  // a click, the longest usual line, is shorter
  static_assert(kMostEvents < kMaxScriptEvents);

  Script script_;
  std::int64_t firstTick_ = 0;
  std::size_t cursor_ = 0;  // it goes on counting when the recording is full
};

}  // namespace tinyworlds
