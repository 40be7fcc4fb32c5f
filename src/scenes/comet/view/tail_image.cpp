#include "scenes/comet/view/tail_image.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "scenes/comet/view/polar_blur.h"

namespace tinyworlds::comet {
namespace {

constexpr std::size_t kBatch = ParticleBatch::kCapacity;
constexpr std::size_t kSamplesForThreads = 200000;  // with fewer, waking a thread costs more than it saves
// Of other grains' spread. Half of the fragments part gently and draw a band, and the rest a haze round it.
constexpr std::array kFragmentSpread{0.28F, 1.8F};

PolarCells cellsOf(std::vector<float>& values, const PolarGrid& grid) {
  return {values, grid.request.rings, grid.request.spokes};
}

// atan2 in turns, 0 to 1, to a fiftieth of a degree. It has no branch, so its loop is vectorised.
inline float turnsOf(float y, float x) {
  const float ratio = (std::abs(x) - std::abs(y)) / (std::abs(x) + std::abs(y) + 1e-30F);
  const float squared = ratio * ratio;
  const float fromPole =
      0.125F + ratio * (0.15903F + squared * (-0.051116F + squared * (0.023279F - squared * 0.0062049F)));
  return 0.5F + std::copysign(0.25F - std::copysign(fromPole, x), y);
}

// A fraction of 2^32, as a number from -1 to 1.
inline float signedFraction(std::uint32_t bits) {
  return static_cast<float>(static_cast<std::int32_t>(bits)) * (1.0F / 2147483648.0F);
}

// A point of a shell as the eye sees it, from two even fractions. Most grains are slower than the fastest, so
// the points crowd toward the middle.
inline glm::vec2 pointInShell(std::uint32_t round, std::uint32_t outward) {
  const auto sine = [](float halfTurns) { return 4 * halfTurns * (1 - std::abs(halfTurns)); };  // nearly
  const float share = 0.5F + 0.5F * signedFraction(outward);
  const float squared = share * share;
  const float radius =
      share * (1.5F - 1.9F * share + 1.6F * squared) + 0.5F * squared * squared * squared * squared;
  constexpr std::uint32_t kQuarterTurn = 1U << 30;
  return {radius * sine(signedFraction(round + kQuarterTurn)), radius * sine(signedFraction(round))};
}

// Adds each particle's light at `samples` points of its shell.
TINYWORLDS_VECTORISED
void deposit(const ParticleBatch& batch, const float* serials, int samples, const PolarGrid& grid,
             const PolarCells& cells) {
  // Low-discrepancy steps, as fractions of 2^32: from one particle to the next, and from one sample to the
  // next.
  constexpr std::uint32_t kRoundPerParticle = 0xD1B54A33;
  constexpr std::uint32_t kOutwardPerParticle = 0xABC98389;
  constexpr std::uint32_t kRoundPerSample = 0x9E3779B9;
  const glm::mat3 axes(grid.axes / grid.distance);
  const auto coreSquared = static_cast<float>(grid.core * grid.core);
  const auto blurSquared = static_cast<float>(grid.request.blur * grid.request.blur);
  const auto innermost = static_cast<float>(grid.innermost);
  const auto ringsPerStep = static_cast<float>(grid.ringsPerStep);
  const auto perDistance = static_cast<float>(1 / grid.distance);
  const float perSample = 1 / static_cast<float>(samples);
  const auto spokes = static_cast<float>(cells.spokes);
  const int stride = cells.stride();
  const int lastSpoke = cells.spokes - 1;
  const int rings = cells.rings;
  const std::size_t count = batch.size;

  // Each loop is short, so that the processor can work on several of its turns at once.
  // 1. Each shell's centre and radius on the sky, in stereographic projection.
  std::array<float, kBatch> centreX, centreY, ahead, radius;
  for (std::size_t i = 0; i < count; ++i) {
    centreX[i] = axes[0].x * batch.x[i] + axes[0].y * batch.y[i] + axes[0].z * batch.z[i];
    centreY[i] = axes[1].x * batch.x[i] + axes[1].y * batch.y[i] + axes[1].z * batch.z[i];
    ahead[i] = axes[2].x * batch.x[i] + axes[2].y * batch.y[i] + axes[2].z * batch.z[i] + 1;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const float squared = centreX[i] * centreX[i] + centreY[i] * centreY[i] + ahead[i] * ahead[i];
    const float toSky = 1 / (std::sqrt(squared) + ahead[i] + 1e-3F);
    const float spread = batch.spread[i] * perDistance;
    centreX[i] *= toSky;
    centreY[i] *= toSky;
    radius[i] = std::sqrt(spread * spread + blurSquared * squared) * toSky;
  }
  std::array<float, kBatch> light;
  std::array<std::uint32_t, kBatch> round, outward;
  for (std::size_t i = 0; i < count; ++i) {
    light[i] = batch.light[i] * perSample;
    const auto serial = static_cast<std::uint32_t>(static_cast<std::int32_t>(serials[i]));
    round[i] = serial * kRoundPerParticle;
    outward[i] = serial * kOutwardPerParticle;
  }

  // 2. For each sample, first the arithmetic, which is vectorised; then the additions, which cannot be.
  // Points beyond the last ring land in the spare cells, which saves a test for each.
  std::array<float, kBatch> x, y;
  std::array<int, kBatch> cell;
  for (int sample = 0; sample < samples; ++sample) {
    const std::uint32_t turned = static_cast<std::uint32_t>(sample) * kRoundPerSample;
    const std::uint32_t moved =
        static_cast<std::uint32_t>(sample) * (UINT32_MAX / static_cast<std::uint32_t>(samples));
    for (std::size_t i = 0; i < count; ++i) {
      const glm::vec2 offset = pointInShell(round[i] + turned, outward[i] + moved);
      x[i] = centreX[i] + radius[i] * offset.x;
      y[i] = centreY[i] + radius[i] * offset.y;
    }
    for (std::size_t i = 0; i < count; ++i) {
      const float root = std::sqrt(std::sqrt(x[i] * x[i] + y[i] * y[i] + coreSquared));
      const int ring = std::clamp(static_cast<int>(std::abs(root - innermost) * ringsPerStep), 0, rings);
      const int spoke = static_cast<int>(turnsOf(y[i], x[i]) * spokes) & lastSpoke;
      cell[i] = spoke * stride + ring;
    }
    for (std::size_t i = 0; i < count; ++i) cells.values[cell[i]] += light[i];
  }
}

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

PolarGrid::PolarGrid(const Moment& moment, const glm::dvec3& from, const Request& wanted)
    : request(wanted), eye(from), distance(std::max(glm::distance(moment.nucleus.position, eye), 1e-6)) {
  // The small odd terms keep the axes defined when the eye is at the nucleus or in line with the Sun.
  const glm::dvec3 toward = glm::normalize(moment.nucleus.position - eye + glm::dvec3(1e-14, 0, 0));
  const glm::dvec3 across =
      glm::normalize(glm::cross(toward, moment.nucleus.position + glm::dvec3(1e-9, 2e-9, 3e-9)));
  axes = {glm::cross(across, toward), across, toward};
  unit = moment.scale / (2 * distance);
  core = request.blur / 2;
  const double reach = std::max(1.1 * moment.ionLength, moment.dustReach) / distance;
  const double inView = 1.15 * std::tan(std::min(request.farthest, 2.6) / 2);
  const double outermost = std::min(reach / 2 * (1 + reach * reach), inView) + 8 * core;
  innermost = std::sqrt(core);
  ringsPerStep = request.rings / (std::sqrt(outermost) - innermost);
}

double PolarGrid::ringDistance(double ring) const { return std::pow(innermost + ring / ringsPerStep, 2); }

double PolarGrid::cellSolidAngle(int ring) const {
  // The cap within a distance d has 4π d² / (1 + d²) steradians.
  const auto cap = [this](int edge) {
    const double squared = std::pow(ringDistance(edge), 2) - core * core;
    return 4 * std::numbers::pi * squared / (1 + squared);
  };
  return (cap(ring + 1) - cap(ring)) / request.spokes;
}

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
