#include "scenes/comet/view/tail_image.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace tinyworlds::comet {
namespace {

constexpr std::size_t kBatch = ParticleBatch::kCapacity;
constexpr std::size_t kSamplesForThreads = 150000;  // with fewer, waking a thread costs more than it saves
// Of other grains' spread. Half of the fragments part gently and draw a band, and the rest a haze round it.
constexpr std::array kFragmentSpread{0.28F, 1.8F};

PolarCells cellsOf(std::vector<float>& values, const PolarGrid& grid) {
  return {values, grid.request.rings, grid.request.spokes};
}

// Software prefetching: a large pool is not in the cache, so ask for the next batch while this one is summed.
#ifdef __GNUC__
// Unless it is inlined, GCC finds that it changes nothing, and leaves it out.
[[gnu::always_inline]] inline void prefetchBatch(TailKind kind, const ParticlePool& pool, std::size_t first) {
  constexpr std::size_t kFloatsInCacheLine = 16;
  constexpr int kIntoLevelTwo = 2;
  for (std::size_t column = 0; column < pool.columns(); ++column) {
    if (kind == TailKind::dust && column >= kVelocityX && column <= kVelocityZ) continue;  // not drawn
    for (std::size_t slot = first; slot < first + kBatch; slot += kFloatsInCacheLine)
      __builtin_prefetch(pool[column] + slot, 0, kIntoLevelTwo);
  }
}
#else
void prefetchBatch(TailKind, const ParticlePool&, std::size_t) {}
#endif

// Adds the other images to the first.
TINYWORLDS_VECTORISED
std::vector<float>& sumInFirst(std::span<std::vector<float>> images) {
  std::vector<float>& sum = images.front();
  for (const std::vector<float>& image : images.subspan(1)) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += image[i];
  }
  return sum;
}

// A blur of about `angle` round the nucleus. A parabola of this apex distance widens it toward the head.
PerRing roundWidths(const PolarGrid& grid, double angle, double apex) {
  PerRing widths{};
  for (int ring = 0; ring < grid.request.rings; ++ring) {
    const double distance = grid.ringDistance(ring + 0.5);
    const double clear = distance * distance - grid.core * grid.core;
    const double radians = std::sqrt(angle * angle + apex / distance + 0.15 * grid.core * grid.core / clear);
    widths[ring] = static_cast<float>(radians * grid.request.spokes / (2 * std::numbers::pi));
  }
  return widths;
}

}  // namespace

template <typename Task>
void TailImage::forEach(std::size_t count, const Task& task) {
  if (threaded_) {
    threads_.forEach(count, task);
  } else {
    for (std::size_t index = 0; index < count; ++index) task(index);
  }
}

void TailImage::gather(const PolarGrid& grid, const Moment& moment, const TailState& tails,
                       const ParticlePool* fragments) {
  grid_ = grid;
  // The slices depend on the pool alone, so the sums are the same with any number of threads.
  const auto slicesOf = [](const ParticlePool& pool) {
    return std::max<std::size_t>((pool.capacity() + kParticlesInSlice / 2) / kParticlesInSlice, 1);
  };
  const std::size_t grainSlices = slicesOf(tails.dust.pool);
  dustSlices_ = grainSlices + (fragments != nullptr ? 1 : 0);
  ionSlices_ = slicesOf(tails.ions.pool);
  if (slices_.size() < dustSlices_ + ionSlices_) slices_.resize(dustSlices_ + ionSlices_);
  const std::size_t capacity = tails.dust.pool.capacity() + tails.ions.pool.capacity();
  const int samples = std::clamp(grid.request.samples / static_cast<int>(capacity + 1), 1, 128);
  threaded_ = capacity * static_cast<std::size_t>(samples) > kSamplesForThreads;
  sparseness_ = std::clamp(std::pow(11000.0 / static_cast<double>(capacity + 1), 0.3), 0.6, 3.0);
  const auto cellCount =
      static_cast<std::size_t>(PolarCells{{}, grid.request.rings, 0}.stride() * grid.request.spokes);
  for (Cells& cells : slices_) cells.resize(cellCount);

  const auto gatherPart = [&](TailKind kind, const ParticlePool& pool, std::size_t part,
                              const PolarCells& cells) {
    const std::size_t parts = slicesOf(pool);
    const std::size_t batches = (pool.size() + kBatch - 1) / kBatch;
    ParticleBatch batch;
    for (std::size_t i = batches * part / parts; i < batches * (part + 1) / parts; ++i) {
      placeParticles(kind, pool, i * kBatch, moment, grid_.eye, batch);
      if (i + 2 < batches) prefetchBatch(kind, pool, (i + 1) * kBatch);
      deposit(batch, pool[kSerial] + i * kBatch, samples, grid_, cells);
    }
  };
  const auto gatherFragments = [&](const PolarCells& cells) {
    ParticleBatch batch;
    for (std::size_t first = 0; first < fragments->size(); first += kBatch) {
      placeParticles(TailKind::dust, *fragments, first, moment, grid_.eye, batch);
      for (std::size_t i = 0; i < batch.size; ++i) batch.spread[i] *= kFragmentSpread[i % 2];
      deposit(batch, (*fragments)[kSerial] + first, std::max(samples, 8), grid_, cells);
    }
  };
  forEach(dustSlices_ + ionSlices_, [&](std::size_t slice) {
    std::ranges::fill(slices_[slice], 0.0F);
    const PolarCells cells = cellsOf(slices_[slice], grid_);
    if (slice < grainSlices) {
      gatherPart(TailKind::dust, tails.dust.pool, slice, cells);
    } else if (slice < dustSlices_) {
      gatherFragments(cells);
    } else {
      gatherPart(TailKind::ions, tails.ions.pool, slice - dustSlices_, cells);
    }
  });
}

void TailImage::develop(const Moment& moment, double dustFlux, double ionFlux) {
  // The blur only has to hide the gaps between samples.
  const auto ringsPerUnit = static_cast<float>(std::sqrt(grid_.unit) * grid_.ringsPerStep * sparseness_);
  const auto smoothDust = [&] {
    const PolarCells dust = cellsOf(sumInFirst(std::span(slices_).first(dustSlices_)), grid_);
    // At the head it may be as wide as a part of the shells.
    const double sunDistance = glm::length(moment.nucleus.position);
    const double apex = std::pow(moment.ejectionSpeed * sunDistance, 2) / (2 * grid_.distance);
    blurOutward(dust, std::clamp(static_cast<float>(moment.graininess) * ringsPerUnit, 1.2F, 5.0F));
    blurRound(dust, roundWidths(grid_, 0.5 * moment.graininess * sparseness_, 0.1 * apex), 2);
  };
  const auto smoothIons = [&] {
    const PolarCells ions = cellsOf(sumInFirst(std::span(slices_).subspan(dustSlices_, ionSlices_)), grid_);
    blurOutward(ions, std::clamp(0.015F * ringsPerUnit, 1.0F, 5.0F));
    blurRound(ions, roundWidths(grid_, 0.002, 2e-5 * grid_.unit), 1);
    sheath_ = slices_[dustSlices_];
    blurRound(cellsOf(sheath_, grid_), roundWidths(grid_, 0.03, 0.002 * grid_.unit), 1);
  };
  forEach(2, [&](std::size_t tail) { tail == 0 ? smoothDust() : smoothIons(); });
  expose(dustFlux, ionFlux);
}

// From flux in a cell to light. The last rings fade, so that the image has no edge.
TINYWORLDS_VECTORISED
void TailImage::expose(double dustFlux, double ionFlux) {
  constexpr float kSheath = 0.38F;     // the share of the ions that is in the sheath
  constexpr float kBrightest = 60000;  // a half float holds no more
  const int rings = grid_.request.rings;
  PerRing dustGain{};
  PerRing ionGain{};
  for (int ring = 0; ring < rings; ++ring) {
    const double rim = std::min(1.0, (rings - 1 - ring) / (0.06 * rings));
    dustGain[ring] = static_cast<float>(std::min(dustFlux * rim * rim / grid_.cellSolidAngle(ring), 1e30));
    ionGain[ring] = static_cast<float>(std::min(ionFlux * rim * rim / grid_.cellSolidAngle(ring), 1e30));
  }
  pixels_.resize(static_cast<std::size_t>(rings) * grid_.request.spokes);
  for (int spoke = 0; spoke < grid_.request.spokes; ++spoke) {
    const float* grains = cellsOf(slices_[0], grid_).row(spoke);
    const float* streamers = cellsOf(slices_[dustSlices_], grid_).row(spoke);
    const float* sheath = cellsOf(sheath_, grid_).row(spoke);
    glm::vec2* pixels = &pixels_[spoke * rings];
    for (int ring = 0; ring < rings; ++ring) {
      const float blended = streamers[ring] + kSheath * (sheath[ring] - streamers[ring]);
      pixels[ring] = {std::min(grains[ring] * dustGain[ring], kBrightest),
                      std::min(blended * ionGain[ring], kBrightest)};
    }
  }
}

}  // namespace tinyworlds::comet
