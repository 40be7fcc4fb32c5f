// A figure for the panel that changes twice a second. It can be read, and the panel stands still between.
#pragma once

#include <optional>
#include <utility>

namespace tinyworlds {

class SteadyMean {
 public:
  // Takes one frame's value and length, and returns the mean to show.
  double add(double value, double seconds) {
    sum_ += value;
    ++count_;
    seconds_ += seconds;
    if (!shown_ || seconds_ > 0.5) {
      shown_ = std::exchange(sum_, 0) / std::exchange(count_, 0);
      seconds_ = 0;
    }
    return *shown_;
  }

 private:
  double sum_ = 0;
  int count_ = 0;
  double seconds_ = 0;
  std::optional<double> shown_;
};

}  // namespace tinyworlds
