#include "scenes/comet/view/tail_image.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace tinyworlds::comet {
namespace {

constexpr int kRings = PolarGrid::kRings;
constexpr int kSpokes = PolarGrid::kSpokes;
// Particles beyond the last ring land in spare cells at the end of each spoke, which saves a test for each.
constexpr int kStride = kRings + 4;
constexpr std::size_t kCells = std::size_t{kStride} * (kSpokes + 1);
constexpr double kSpokesPerRadian = kSpokes / (2 * std::numbers::pi);

using PerRing = std::array<float, kRings>;

// atan2 in turns, 0 to 1, to a fiftieth of a degree. It has no branch, so its loop is vectorised.
inline float turnsOf(float y, float x) {
  const float ratio = (std::abs(x) - std::abs(y)) / (std::abs(x) + std::abs(y) + 1e-30F);
  const float squared = ratio * ratio;
  const float fromPole =
      0.125F + ratio * (0.15903F + squared * (-0.051116F + squared * (0.023279F - squared * 0.0062049F)));
  return 0.5F + std::copysign(0.25F - std::copysign(fromPole, x), y);
}

double ringDistance(const PolarGrid& grid, double ring) {
  return std::pow(grid.innermost + ring / grid.ringsPerStep, 4);
}

// A Gaussian along each spoke. What would spill past the centre is folded back.
void blurOutward(std::vector<float>& cells, float sigma) {
  constexpr int kReach = 7;
  std::array<float, kReach + 1> taps{};
  float sum = 0;
  for (int i = 0; i <= kReach; ++i) {
    taps[i] = std::exp(-0.5F * static_cast<float>(i * i) / (sigma * sigma));
    sum += i == 0 ? taps[i] : 2 * taps[i];
  }
  for (float& tap : taps) tap /= sum;
  std::array<float, kRings + 2 * kReach> padded{};
  for (int spoke = 0; spoke < kSpokes; ++spoke) {
    float* row = &cells[spoke * kStride];
    row[0] *= 2;  // the first ring collects from one side only
    std::copy_n(row, kRings, &padded[kReach]);
    for (int i = 1; i <= kReach; ++i) padded[kReach - i] = row[i];
    for (int ring = 0; ring < kRings; ++ring) {
      float value = taps[0] * padded[ring + kReach];
      for (int i = 1; i <= kReach; ++i)
        value += taps[i] * (padded[ring + kReach - i] + padded[ring + kReach + i]);
      row[ring] = value;
    }
  }
}

// A running average once round each ring, starting a lap early so that it has no seam.
void smearRound(std::vector<float>& cells, const PerRing& keep, bool backwards) {
  const auto rowAt = [&](int step) { return &cells[(backwards ? kSpokes - 1 - step : step) * kStride]; };
  constexpr float kFloor = 1e-20F;  // keeps the fading average clear of slow denormal numbers
  PerRing average{};
  for (int step = 0; step < kSpokes; ++step) {
    const float* row = rowAt(step);
    for (int i = 0; i < kRings; ++i) average[i] = row[i] + keep[i] * (average[i] - row[i]) + kFloor;
  }
  // What all the laps before would have left, as a geometric series.
  for (int i = 0; i < kRings; ++i) average[i] /= static_cast<float>(1 - std::pow(double{keep[i]}, kSpokes));
  for (int step = 0; step < kSpokes; ++step) {
    float* row = rowAt(step);
    for (int i = 0; i < kRings; ++i) row[i] = average[i] = row[i] + keep[i] * (average[i] - row[i]) + kFloor;
  }
}

// A blur round the nucleus, about `angle` wide, and wider far out where particles are few. Gas and dust leave
// at some speed, so the width also has a part that grows as the root of the distance: that is the parabolic
// hood of a comet's head.
void blurRound(std::vector<float>& cells, const PolarGrid& grid, double angle, double hood, int passes) {
  PerRing keep{};
  for (int ring = 0; ring < kRings; ++ring) {
    const double distance = ringDistance(grid, ring);
    const double clear = std::max(distance * distance - grid.core * grid.core, 1e-3 * grid.core * grid.core);
    const double radians = std::sqrt(angle * angle * (0.3 + distance / grid.unit) +
                                     hood * grid.unit / distance + 0.8 * grid.core * grid.core / clear);
    const double variance = std::pow(radians * kSpokesPerRadian, 2) / passes;
    keep[ring] = static_cast<float>((variance + 1 - std::sqrt(2 * variance + 1)) / variance);
  }
  for (int pass = 0; pass < passes; ++pass) {
    smearRound(cells, keep, false);
    smearRound(cells, keep, true);
  }
}

// Moves a share of the light into a wide, soft envelope.
void addGlow(std::vector<float>& cells, std::vector<float>& scratch, const PolarGrid& grid, double angle,
             double hood, float share) {
  scratch = cells;
  blurRound(scratch, grid, angle, hood, 1);
  for (std::size_t i = 0; i < kCells; ++i) cells[i] += share * (scratch[i] - cells[i]);
}

void closeSeam(std::vector<float>& cells) {
  for (int ring = 0; ring < kRings; ++ring) cells[ring] += cells[kSpokes * kStride + ring];
}

}  // namespace

PolarGrid::PolarGrid(const Moment& moment, const glm::dvec3& eye)
    : distance(std::max(glm::distance(moment.nucleus.position, eye), 1e-6)) {
  // The small odd terms keep the axes defined when the eye is at the nucleus or in line with the Sun.
  const glm::dvec3 toward = glm::normalize(moment.nucleus.position - eye + glm::dvec3(1e-14, 0, 0));
  const glm::dvec3 across =
      glm::normalize(glm::cross(toward, moment.nucleus.position + glm::dvec3(1e-9, 2e-9, 3e-9)));
  axes = {glm::cross(across, toward), across, toward};
  unit = moment.scale / (2 * distance);
  core = std::min(0.007 * unit, 0.02);
  const double reach = std::max(1.1 * moment.ionLength, moment.dustReach) / distance;
  const double outermost = std::min(reach / 2 * (1 + reach * reach), 4.0);
  innermost = std::pow(core, 0.25);
  ringsPerStep = (kRings - 1) / (std::pow(outermost + core, 0.25) - innermost);
}

TailImage::TailImage()
    : dust_(kCells), ions_(kCells), glow_(kCells), pixels_(std::size_t{kRings} * kSpokes) {}

void TailImage::gather(const TailState& tails, const Moment& moment, const glm::dvec3& eye) {
  grid_ = PolarGrid(moment, eye);
  const auto gatherDust = [&] {
    std::fill(dust_.begin(), dust_.end(), 0.0F);
    ParticleBatch batch;
    for (std::size_t first = 0; first < tails.dust.pool.size(); first += batch.size) {
      placeDust(tails.dust.pool, first, moment.dustOrigin, batch);
      deposit(batch, dust_);
    }
  };
  const auto gatherIons = [&] {
    std::fill(ions_.begin(), ions_.end(), 0.0F);
    ParticleBatch batch;
    for (std::size_t first = 0; first < tails.ions.pool.size(); first += batch.size) {
      placeIons(tails.ions.pool, first, moment.ionFrame, static_cast<float>(moment.ionLag), batch);
      deposit(batch, ions_);
    }
  };
  // The two tails share nothing, so the result is the same either way.
  if (tails.ions.pool.size() > kIonsForOneThread) {
    helper_.runBoth(gatherDust, gatherIons);
  } else {
    gatherDust();
    gatherIons();
  }
  dustSparseness_ =
      std::clamp(std::pow(7000.0 / static_cast<double>(tails.dust.pool.capacity()), 0.3), 0.5, 3.0);
}

void TailImage::deposit(const ParticleBatch& batch, std::vector<float>& cells) const {
  const glm::mat3 axes(grid_.axes / grid_.distance);
  const auto coreSquared = static_cast<float>(grid_.core * grid_.core);
  const auto innermost = static_cast<float>(grid_.innermost);
  const auto ringsPerStep = static_cast<float>(grid_.ringsPerStep);

  // First the arithmetic, which is vectorised; then the additions, which cannot be.
  std::array<int, ParticleBatch::kCapacity> cell;
  std::array<std::array<float, 4>, ParticleBatch::kCapacity> shares;
  for (std::size_t i = 0; i < batch.size; ++i) {
    const float x = axes[0].x * batch.x[i] + axes[0].y * batch.y[i] + axes[0].z * batch.z[i];
    const float y = axes[1].x * batch.x[i] + axes[1].y * batch.y[i] + axes[1].z * batch.z[i];
    const float z = axes[2].x * batch.x[i] + axes[2].y * batch.y[i] + axes[2].z * batch.z[i] + 1;
    const float sideways = x * x + y * y;
    const float halving = std::sqrt(sideways + z * z) + z;
    const float squared = sideways / (halving * halving + 1e-6F) + coreSquared;
    const float ring = std::abs(std::sqrt(std::sqrt(std::sqrt(squared))) - innermost) * ringsPerStep;
    const float spoke = turnsOf(y, x) * kSpokes;
    const int wholeRing = static_cast<int>(ring);
    const int wholeSpoke = static_cast<int>(spoke);
    cell[i] = std::clamp(wholeSpoke, 0, kSpokes - 1) * kStride + std::clamp(wholeRing, 0, kRings);
    const float outward = ring - static_cast<float>(wholeRing);
    const float onward = batch.light[i] * (spoke - static_cast<float>(wholeSpoke));
    const float behind = batch.light[i] - onward;
    shares[i][0] = behind - behind * outward;
    shares[i][1] = behind * outward;
    shares[i][2] = onward - onward * outward;
    shares[i][3] = onward * outward;
  }
  for (std::size_t i = 0; i < batch.size; ++i) {
    float* corner = &cells[cell[i]];
    corner[0] += shares[i][0];
    corner[1] += shares[i][1];
    corner[kStride] += shares[i][2];
    corner[kStride + 1] += shares[i][3];
  }
}

void TailImage::develop(const Moment& moment) {
  closeSeam(dust_);
  closeSeam(ions_);
  blurOutward(dust_, static_cast<float>(1.9 * dustSparseness_));
  blurRound(dust_, grid_, 0.007 * dustSparseness_, 0.0005, 2);
  addGlow(dust_, glow_, grid_, 0.1, 0.04, 0.2F);
  blurOutward(ions_, 1.1F);
  blurRound(ions_, grid_, 0.001, 0.00001, 1);
  addGlow(ions_, glow_, grid_, 0.035, 0.004, 0.42F);

  // From light in a cell to light per area; the last rings fade, so that the image has no edge.
  PerRing dustGain{};
  PerRing ionGain{};
  for (int ring = 0; ring < kRings; ++ring) {
    const double distance = ringDistance(grid_, ring);
    const double width = ringDistance(grid_, ring + 0.5) - ringDistance(grid_, ring - 0.5);
    const double area =
        distance * width / kSpokesPerRadian / std::pow((1 + distance * distance) * grid_.unit, 2);
    const double rim = std::min(1.0, (kRings - 1 - ring) / 8.0);
    const double gain = rim * rim * moment.exposure * moment.visibility / area;
    dustGain[ring] = static_cast<float>(gain * moment.dustGain);
    ionGain[ring] = static_cast<float>(gain * moment.ionGain);
  }
  for (int spoke = 0; spoke < kSpokes; ++spoke) {
    for (int ring = 0; ring < kRings; ++ring) {
      const int from = spoke * kStride + ring;
      pixels_[spoke * kRings + ring] = {dust_[from] * dustGain[ring], ions_[from] * ionGain[ring]};
    }
  }
}

}  // namespace tinyworlds::comet
