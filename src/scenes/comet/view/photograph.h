// The renderer's backdrop: all the diffuse light in one pass, then the stars, then the land.
#pragma once

#include "gfx/backdrop.h"
#include "gfx/render_target.h"
#include "scenes/comet/view/ground_sky.h"
#include "scenes/comet/view/star_painter.h"
#include "scenes/comet/view/tail_image.h"

namespace tinyworlds::comet {

class Photograph final : public gfx::Backdrop {
 public:
  explicit Photograph(gfx::Device& device);

  void prepare(const gfx::QualityLevel& level);
  void aim(const Shot& shot) { shot_ = &shot; }  // it must last until paint() has run
  void paint(const glm::ivec4& viewport, const gfx::QualityLevel& level) override;

 private:
  // All that a real comet's tail image depends on.
  struct TailInputs {
    std::uint64_t revision;
    glm::dvec3 eye;
    PolarGrid::Request request;
    glm::dvec2 flux;  // of dust and of ions

    bool operator==(const TailInputs&) const = default;
  };

  void gatherTails(const Photometry& photometry, int rows, const gfx::QualityLevel& level);
  void paintGlow(const Photometry& photometry, const gfx::QualityLevel& level);

  gfx::Device& device_;
  std::array<std::array<const gfx::Shader*, 2>, 2> sky_{};  // by HDR, then by horizon
  const gfx::Shader& enlarge_;
  gfx::RenderTarget reduced_;
  gfx::Texture milkyWay_;
  TailImage tailImage_;
  std::optional<TailInputs> tailInputs_;  // none for the teaching pass, which never stands still
  gfx::Texture tails_;
  glm::ivec2 tailsSize_{0};
  StarPainter stars_;
  GroundSky ground_;
  const Shot* shot_ = nullptr;
};

}  // namespace tinyworlds::comet
