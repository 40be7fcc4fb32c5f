// A vector with memory set aside, which its copies get too. So neither it nor a saved state that holds it
// allocates while it grows within that capacity.
#pragma once

#include <cstddef>
#include <vector>

namespace tinyworlds {

template <typename T>
class ReservedVector : public std::vector<T> {
 public:
  explicit ReservedVector(std::size_t capacity) { this->reserve(capacity); }
  ReservedVector(const ReservedVector& other) : std::vector<T>() {
    this->reserve(other.capacity());
    this->assign(other.begin(), other.end());
  }
  ReservedVector& operator=(const ReservedVector&) = default;
};

}  // namespace tinyworlds
