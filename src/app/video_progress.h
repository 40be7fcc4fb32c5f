#pragma once

#include <cstdint>
#include <iostream>
#include <utility>

namespace tinyworlds {

// Counts a video's frames up to 100% on standard error, on one line.
class VideoProgress {
 public:
  explicit VideoProgress(std::int64_t frames) : frames_(frames) {}  // with none it is silent

  void show(std::int64_t frame) {
    if (frames_ == 0) return;
    const std::int64_t percent = 100 * frame / frames_;
    if (std::exchange(shown_, percent) != percent)
      std::cerr << "\rvideo: " << percent << (percent == 100 ? "%\n" : "% ");
  }

 private:
  std::int64_t frames_;
  std::int64_t shown_ = -1;
};

}  // namespace tinyworlds
