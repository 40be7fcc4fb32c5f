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

  // A full recording ends where it filled up, so that it stays within a script's limits.
  [[nodiscard]] bool full() const { return full_; }
  [[nodiscard]] Script script(std::int64_t tick) const;

 private:
  Script script_;
  std::int64_t firstTick_ = 0;
  bool full_ = false;
};

}  // namespace tinyworlds
