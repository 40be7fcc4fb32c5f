// A real comet on a date. Nothing is stepped: each particle's place follows from its release time and its β,
// so the tails are right at once after any jump in time.
#pragma once

#include <cstdint>
#include <optional>

#include "scenes/comet/world/almanac/comet_record.h"
#include "scenes/comet/world/subject.h"

namespace tinyworlds::comet {

class RealComet final : public Subject {
 public:
  static constexpr int kMaxParticles = 100000;  // each is solved afresh for every new date

  RealComet(const Settings& settings, CometRecord record, double date, std::uint32_t seed);

  [[nodiscard]] const CometRecord& record() const { return record_; }
  [[nodiscard]] double date(double blend = 1) const;
  [[nodiscard]] double daysPlayed() const { return played_; }
  // How far the present view's slider moves the date, and the other views' sliders, in days.
  [[nodiscard]] double sliderDays() const;
  [[nodiscard]] double otherSlidersDays() const;
  void jumpTo(double date);
  void regrowTails();
  // It is new whenever tails() has had to work them out, and no other comet's tails have had it.
  [[nodiscard]] std::uint64_t tailsRevision() const { return tailsRevision_; }

  void tick() override;
  [[nodiscard]] Moment moment(double blend, Viewpoint from) const override;
  [[nodiscard]] const TailState& tails(const Moment& moment) const override;
  [[nodiscard]] const ParticlePool* fragments(const Moment& moment) const override;
  [[nodiscard]] OrbitState nucleusAt(double time) const override;
  [[nodiscard]] std::size_t ionCount() const override;
  [[nodiscard]] std::size_t dustCount() const override;

 private:
  [[nodiscard]] double lapDays() const;
  void growDust(const Moment& moment) const;
  void growIons(const Moment& moment) const;

  const Settings* settings_;
  CometRecord record_;
  OrbitState atPerihelion_;
  std::uint32_t seed_;
  double start_;
  double played_ = 0;
  double lastPlayed_ = 0;

  // Worked out only when asked for, and kept while the time stands still.
  mutable TailState tails_;
  mutable ParticlePool fragments_;
  mutable std::optional<double> tailsTime_;
  mutable std::uint64_t tailsRevision_ = 0;
};

}  // namespace tinyworlds::comet
