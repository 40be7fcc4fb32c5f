// Sums the particles' light into a small floating-point image, and smooths it.
//
// The image is polar: its axes are the angle round the nucleus and the distance from it, as the eye sees
// them. Streamers and synchrones both point away from the nucleus, so a blur that is long in distance and
// short in angle melts single particles together and leaves those sharp. The cells are finest at the head,
// where the detail is, and the image ends where the view or the tail does, so no zoom can lose a tail.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/thread_pool.h"
#include "scenes/comet/view/polar_blur.h"
#include "scenes/comet/view/polar_grid.h"
#include "scenes/comet/world/photometry.h"

namespace tinyworlds::comet {

class TailImage {
 public:
  // A large pool is cut into slices of about this many, and each thread sums a slice into an image of its
  // own.
  static constexpr std::size_t kParticlesInSlice = 160000;

  explicit TailImage(std::size_t threads = std::thread::hardware_concurrency()) : threads_(threads) {}

  // These two make a picture. Only the first costs more with more particles.
  void gather(const PolarGrid& grid, const Moment& moment, const TailState& tails,
              const ParticlePool* fragments);
  void develop(const Moment& moment, double dustFlux, double ionFlux);  // the factors of photometry.h

  [[nodiscard]] const PolarGrid& grid() const { return grid_; }
  // The light of dust and of ions, packed as two half floats. There is a row of rings for each spoke.
  [[nodiscard]] std::span<const std::uint32_t> pixels() const { return pixels_; }

 private:
  using Cells = std::vector<float>;
  struct Band {
    std::vector<BandRow> dust, ions;
    std::vector<BandRow> sheath;  // a soft glow round the streamers
  };

  template <typename Task>
  void forEach(std::size_t count, const Task& task);
  void sumAndBlurOutward(TailKind kind, int firstSpoke, int endSpoke, float sigma);
  void expose(int band, double dustFlux, double ionFlux);

  PolarGrid grid_;
  std::vector<Cells> slices_;  // the dust's, of which the last may be its fragments'; then the ions'
  std::size_t dustSlices_ = 1;
  std::size_t ionSlices_ = 1;
  std::vector<Band> bands_;  // from the centre out
  std::vector<std::uint32_t> pixels_;
  double sparseness_ = 1;  // above 1 for a pool smaller than the usual
  bool threaded_ = false;
  ThreadPool threads_;
};

}  // namespace tinyworlds::comet
