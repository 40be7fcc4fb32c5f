// Gathers the particles' light into a small floating-point image, and smooths it.
//
// The image is polar: its axes are the angle round the nucleus and the distance from it, as the eye sees
// them. Streamers and striae both point away from the nucleus, so a blur that is long in distance and short
// in angle melts single particles together and leaves those sharp. The cells are finest at the head, where
// the detail is; the work is four additions for a particle; and nothing depends on the screen, so no zoom can
// lose a tail.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "core/helper_thread.h"
#include "scenes/comet/world/subject.h"

namespace tinyworlds::comet {

// The way from a direction to a cell; shaders/comet/sky.frag follows it too. Distance on the sky is the
// tangent of half the angle from the nucleus, which is finite everywhere but straight behind.
struct PolarGrid {
  static constexpr int kRings = 96;
  static constexpr int kSpokes = 1024;

  glm::dmat3 axes{1};   // across the sky (the first is away from the Sun), and toward the nucleus
  double distance = 1;  // of the nucleus from the eye
  double unit = 1;      // Moment::scale, as a distance on the sky
  double core = 1;      // nothing is sharper than this
  // A point's ring is ((its distance² + core²)^(1/8) - innermost) * ringsPerStep.
  double innermost = 0;
  double ringsPerStep = 1;

  PolarGrid() = default;
  PolarGrid(const Moment& moment, const glm::dvec3& eye);
};

class TailImage {
 public:
  static constexpr std::size_t kIonsForOneThread = 30000;  // more are gathered on a second

  TailImage();

  // These two make a picture. Only the first costs more with more particles.
  void gather(const TailState& tails, const Moment& moment, const glm::dvec3& eye);
  void develop(const Moment& moment);

  [[nodiscard]] const PolarGrid& grid() const { return grid_; }
  // The surface brightness of dust and of ions, a row of rings for each spoke.
  [[nodiscard]] std::span<const glm::vec2> pixels() const { return pixels_; }

 private:
  void deposit(const ParticleBatch& batch, std::vector<float>& cells) const;

  PolarGrid grid_;
  std::vector<float> dust_;
  std::vector<float> ions_;
  std::vector<float> glow_;
  std::vector<glm::vec2> pixels_;
  double dustSparseness_ = 1;
  HelperThread helper_;
};

}  // namespace tinyworlds::comet
