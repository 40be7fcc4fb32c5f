// Software prefetching. A large pool is not in the cache, so the next batch is asked for while this one is
// summed. The processor can wait for only a few lines of memory at once, so it is asked a little at a time.
#pragma once

#include <array>
#include <cstddef>

#include "techniques/comet_tails.h"

namespace tinyworlds::comet {

struct ReadAhead {
  static constexpr std::size_t kRun = 16;  // floats in a cache line

  std::array<const float*, 7> columns{};  // where each starts in the next batch

  // Asks for one run of particles, and does not wait for it.
#ifdef __GNUC__
  // Unless it is inlined, GCC finds that it changes nothing, and leaves it out.
  [[gnu::always_inline]] void fetch(std::size_t first) const {
    constexpr int kNonTemporal = 0;  // it is read once, so it need not push the image out of the cache
    for (const float* column : columns) __builtin_prefetch(column + first, 0, kNonTemporal);
  }
#else
  void fetch(std::size_t) const {}
#endif
};

}  // namespace tinyworlds::comet
