// What the runner carries from one tick to the next, apart from the scenes. Copying it allocates nothing.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/script.h"

namespace tinyworlds {

enum class EventSource { user, script };

struct RunState {
  std::uint32_t seed = kDefaultSeed;
  std::int64_t ticks = 0;
  std::array<ButtonLatch, kButtonNames.size()> buttons{};
  std::bitset<kButtonNames.size()> heldByUser{};  // and not by a script or a demonstration
  std::optional<Click> click{};
  std::shared_ptr<const Caption> caption{};  // null for none
  bool swapped = false;                      // a comparison shows its wrong side first
};

}  // namespace tinyworlds
