#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace tinyworlds {

// The last values that were added, oldest first. It never allocates.
template <typename Value, std::size_t Capacity>
class RecentValues {
 public:
  void add(const Value& value) {
    if (size_ == Capacity) {
      std::shift_left(values_.begin(), values_.end(), 1);
      --size_;
    }
    values_[size_++] = value;
  }
  [[nodiscard]] std::span<const Value> all() const { return std::span(values_).first(size_); }

 private:
  std::array<Value, Capacity> values_{};
  std::size_t size_ = 0;
};

}  // namespace tinyworlds
