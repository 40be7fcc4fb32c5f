// The teaching orbit: one pass round the Sun, over and over, with tails that are stepped tick by tick.
#pragma once

#include <array>
#include <cstdint>

#include "scenes/comet/world/subject.h"

namespace tinyworlds::comet {

class TeachingPass final : public Subject {
 public:
  static constexpr double kSeconds = 15;    // at speed 1
  static constexpr double kFadeOut = 0.09;  // the last part of a pass, in which the comet fades away
  static constexpr std::size_t kWatchedSlots = 160;

  // What the last ticks did, for the comparisons' measures.
  struct Log {
    double firstAreaRate = 0;  // area swept in a unit of time, in the pass's first tick
    double areaRate = 0;
    double releaseRatio = 1;  // particles released over those due, in the last whole period
    double movesPerRemoval = 0;
    std::array<float, kWatchedSlots> slotHeat{};  // slots spread over the ion pool: 1 if just overwritten
  };

  explicit TeachingPass(const Settings& settings) : settings_(&settings) {}

  void restart(std::uint32_t seed);
  // Makes the tails anew, as they would be now had the settings always been as they are.
  void regrowTails();

  void tick() override;
  [[nodiscard]] Moment moment(double blend, Viewpoint from) const override;
  [[nodiscard]] const TailState& tails(const Moment& /*moment*/) const override { return tails_; }
  [[nodiscard]] OrbitState nucleusAt(double time) const override;
  [[nodiscard]] std::size_t ionCount() const override { return tails_.ions.pool.size(); }
  [[nodiscard]] std::size_t dustCount() const override { return tails_.dust.pool.size(); }

  [[nodiscard]] Moment momentAt(double time) const;
  [[nodiscard]] double halfSpan() const { return halfSpan_; }  // a pass runs from minus this time to it
  [[nodiscard]] bool isFirst() const { return firstPass_; }
  [[nodiscard]] const Settings& settings() const { return *settings_; }
  [[nodiscard]] const Log& log() const { return log_; }

 private:
  [[nodiscard]] double timeAt(double progress) const { return (2 * progress - 1) * halfSpan_; }
  void stepParticles(const OrbitState& nucleus, double time, double step, bool emitByTime);
  void logRelease(const OrbitState& nucleus, double step);
  void watchSlots();

  const Settings* settings_;
  TailState tails_;
  std::uint32_t seed_ = 0;
  double halfSpan_ = 1;
  double progress_ = 0;  // through the pass, 0 to 1
  double lastProgress_ = 0;
  bool firstPass_ = true;
  std::uint64_t ticks_ = 0;

  Log log_;
  double releasedBefore_ = 0;  // at the start of the period being logged
  double dueSince_ = 0;
  std::array<float, kWatchedSlots> watchedSerials_{};
};

}  // namespace tinyworlds::comet
