// The points at which a particle's shell of grains is sampled.
#pragma once

#include <array>
#include <span>

#include "techniques/comet_tails.h"

namespace tinyworlds::comet {

inline constexpr int kMaxShellSamples = 128;

// One point for each particle of a batch, as the eye sees it, in radii of the shell.
struct alignas(32) ShellSample {
  std::array<float, ParticleBatch::kCapacity> x, y;
};

// A low-discrepancy sequence: however many of the first samples are taken, they cover each shell evenly.
std::span<const ShellSample> shellSamples();

}  // namespace tinyworlds::comet
