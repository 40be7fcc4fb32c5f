#include "scenes/comet/view/tail_image.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace tinyworlds::comet {
namespace {

constexpr std::size_t kBatch = ParticleBatch::kCapacity;
constexpr std::size_t kSamplesForThreads = 150000;  // with fewer, waking a thread costs more than it saves
// Of other grains' spread. Half of the fragments part gently and draw a band, and the rest a haze round it.
constexpr std::array kFragmentSpread{0.28F, 1.8F};

// The columns that placeParticles() reads, from this slot on.
ReadAhead readAheadFor(TailKind kind, const ParticlePool& pool, std::size_t first) {
  const auto at = [&](std::size_t column) { return pool[column] + first; };
  const float* age = at(ParticlePool::kAge);
  const float* life = at(ParticlePool::kLife);
  if (kind == TailKind::ions)
    return {{age, life, at(kWeight), at(kVelocityX), at(kVelocityY), at(kVelocityZ), age}};
  return {{age, life, at(kWeight), at(kPositionX), at(kPositionY), at(kPositionZ), at(kBeta)}};
}

// A blur of about `angle` round the nucleus. A parabola of this apex distance widens it toward the head.
BandRow roundWidths(const PolarGrid& grid, int band, double angle, double apex) {
  BandRow widths{};
  for (int i = 0; i < kRingsInBand; ++i) {
    const double distance = grid.ringDistance(band * kRingsInBand + i + 0.5);
    const double clear = distance * distance - grid.core * grid.core;
    const double radians = std::sqrt(angle * angle + apex / distance + 0.15 * grid.core * grid.core / clear);
    widths[i] = static_cast<float>(radians * grid.request.spokes / (2 * std::numbers::pi));
  }
  return widths;
}

// The half float of a light that is not negative; too little to see becomes 0. Unlike glm::packHalf1x16() it
// has no branch, so its loop is vectorised.
inline std::uint32_t halfOf(float light) {
  constexpr std::int32_t kExponentBias = (127 - 15) << 23;
  constexpr int kDroppedBits = 23 - 10;
  constexpr std::int32_t kLargest = 0x7BFF;  // 65,504
  const std::int32_t bits =
      std::bit_cast<std::int32_t>(std::abs(light)) - kExponentBias + (1 << (kDroppedBits - 1));
  return static_cast<std::uint32_t>(std::clamp(bits >> kDroppedBits, 0, kLargest));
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
  const int samples = std::clamp(grid.request.samples / static_cast<int>(capacity + 1), 1, kMaxShellSamples);
  threaded_ = capacity * static_cast<std::size_t>(samples) > kSamplesForThreads;
  sparseness_ = std::clamp(std::pow(11000.0 / static_cast<double>(capacity + 1), 0.3), 0.6, 3.0);
  const auto cellCount = static_cast<std::size_t>(grid.cellsInSpoke()) * grid.request.spokes;
  for (Cells& cells : slices_) cells.resize(cellCount);

  const auto gatherPart = [&](TailKind kind, const ParticlePool& pool, std::size_t part, Cells& cells) {
    const std::size_t parts = slicesOf(pool);
    const std::size_t batches = (pool.size() + kBatch - 1) / kBatch;
    ParticleBatch batch;
    for (std::size_t i = batches * part / parts; i < batches * (part + 1) / parts; ++i) {
      placeParticles(kind, pool, i * kBatch, moment, grid_.eye, batch);
      const std::size_t next = i + 2 < batches ? i + 1 : i;
      deposit(batch, shellSamples().first(samples), grid_, cells, readAheadFor(kind, pool, next * kBatch));
    }
  };
  const auto gatherFragments = [&](Cells& cells) {
    ParticleBatch batch;
    for (std::size_t first = 0; first < fragments->size(); first += kBatch) {
      placeParticles(TailKind::dust, *fragments, first, moment, grid_.eye, batch);
      for (std::size_t i = 0; i < batch.size; ++i) batch.spread[i] *= kFragmentSpread[i % 2];
      deposit(batch, shellSamples().first(std::max(samples, 8)), grid_, cells,
              readAheadFor(TailKind::dust, *fragments, first));
    }
  };
  forEach(dustSlices_ + ionSlices_, [&](std::size_t slice) {
    Cells& cells = slices_[slice];
    std::ranges::fill(cells, 0.0F);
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
  const int spokes = grid_.request.spokes;
  bands_.resize(grid_.request.rings / kRingsInBand);
  for (Band& band : bands_) {
    band.dust.resize(spokes);
    band.ions.resize(spokes);
    band.sheath.resize(spokes);
  }
  pixels_.resize(static_cast<std::size_t>(grid_.request.rings) * spokes);

  // The blur only has to hide the gaps between samples. First along the spokes, a sector at a time.
  constexpr int kSectors = 8;
  const auto ringsPerUnit = static_cast<float>(std::sqrt(grid_.unit) * grid_.ringsPerStep * sparseness_);
  const float dustSigma = std::clamp(static_cast<float>(moment.graininess) * ringsPerUnit, 1.2F, 5.0F);
  const float ionSigma = std::clamp(0.015F * ringsPerUnit, 1.0F, 5.0F);
  forEach(kSectors, [&](std::size_t sector) {
    const int first = static_cast<int>(sector) * spokes / kSectors;
    sumAndBlurOutward(TailKind::dust, first, first + spokes / kSectors, dustSigma);
    sumAndBlurOutward(TailKind::ions, first, first + spokes / kSectors, ionSigma);
  });

  // Then round the rings, a band at a time. At the head it may be as wide as a part of the shells.
  const double sunDistance = glm::length(moment.nucleus.position);
  const double apex = std::pow(moment.ejectionSpeed * sunDistance, 2) / (2 * grid_.distance);
  forEach(bands_.size(), [&](std::size_t index) {
    Band& band = bands_[index];
    const auto widths = [&](double angle, double head) {
      return roundWidths(grid_, static_cast<int>(index), angle, head);
    };
    blurRound(band.dust, widths(0.5 * moment.graininess * sparseness_, 0.1 * apex), 2);
    blurRound(band.ions, widths(0.002, 2e-5 * grid_.unit), 1);
    std::ranges::copy(band.ions, band.sheath.begin());
    blurRound(band.sheath, widths(0.03, 0.002 * grid_.unit), 1);
    expose(static_cast<int>(index), dustFlux, ionFlux);
  });
}

// From a tail's slices to the bands.
TINYWORLDS_VECTORISED
void TailImage::sumAndBlurOutward(TailKind kind, int firstSpoke, int endSpoke, float sigma) {
  const bool isDust = kind == TailKind::dust;
  const auto slices = std::span(slices_).subspan(isDust ? 0 : dustSlices_, isDust ? dustSlices_ : ionSlices_);
  const int rings = grid_.request.rings;
  OutwardBlur blur(sigma);
  float* sum = blur.spoke();
  for (int spoke = firstSpoke; spoke < endSpoke; ++spoke) {
    std::fill_n(sum, rings, 0.0F);
    for (const Cells& slice : slices) {
      const float* cells = &slice[spoke * grid_.cellsInSpoke()];
      for (int ring = 0; ring < rings; ++ring) sum[ring] += cells[ring];
    }
    for (int band = 0; band < rings / kRingsInBand; ++band)
      (isDust ? bands_[band].dust : bands_[band].ions)[spoke] = blur.blurred(band);
  }
}

// From flux in a cell to light. The last rings fade, so that the image has no edge.
TINYWORLDS_VECTORISED
void TailImage::expose(int band, double dustFlux, double ionFlux) {
  constexpr float kSheath = 0.38F;  // the share of the ions that is in the sheath
  const int rings = grid_.request.rings;
  const int firstRing = band * kRingsInBand;
  BandRow dustGain{};
  BandRow ionGain{};
  for (int i = 0; i < kRingsInBand; ++i) {
    const double rim = std::min(1.0, (rings - 1 - firstRing - i) / (0.06 * rings));
    const double gain = rim * rim / grid_.cellSolidAngle(firstRing + i);
    dustGain[i] = static_cast<float>(std::min(dustFlux * gain, 1e30));
    ionGain[i] = static_cast<float>(std::min(ionFlux * gain, 1e30));
  }
  const auto& [dust, streamers, sheath] = bands_[band];
  for (std::size_t spoke = 0; spoke < dust.size(); ++spoke) {
    std::uint32_t* pixels = &pixels_[spoke * rings + firstRing];
    for (int i = 0; i < kRingsInBand; ++i) {
      const float ions = (1 - kSheath) * streamers[spoke][i] + kSheath * sheath[spoke][i];
      pixels[i] = halfOf(dust[spoke][i] * dustGain[i]) | halfOf(ions * ionGain[i]) << 16;
    }
  }
}

}  // namespace tinyworlds::comet
