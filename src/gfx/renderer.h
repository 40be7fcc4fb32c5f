// Draws a RenderScene. renderer.cpp holds the passes, in the order in which they run.
#pragma once

#include <array>
#include <optional>

#include "gfx/multisample_target.h"
#include "gfx/programs.h"
#include "gfx/render_scene.h"
#include "gfx/render_target.h"
#include "gfx/shadow_map.h"

namespace tinyworlds::gfx {

// It caches the shadows of fixed casters and the sky's picture, so give each set of scenery its own.
class Renderer {
 public:
  explicit Renderer(Device& device);

  void prepare(const QualityLevel& level);  // compiles the shaders of this level and the lower ones
  void prepare(const QualityLevel& level, const Material& rare);  // with those for a masked or blended one

  // Into the bound frame buffer. Leaves that bound, with depth test, culling and blending off.
  void render(const RenderScene& scene);

 private:
  using Item = RenderScene::Item;
  static constexpr int kBloomLevels = 5;

  // The passes.
  void drawWorld();
  void drawBackdrop();
  void drawShadowMap();
  void beginPicture();
  void drawOccluders();
  void drawOpaque();
  void drawSky();
  void drawAmbientOcclusion();
  void drawWater();
  void drawSpritesAndLines();
  void drawDecals();
  void drawBlended();
  void gatherBloom();
  void present();

  // Calls draw(drawable, instances) for each drawable that `choose` gives for an item; null leaves it out.
  template <typename Choose, typename Draw>
  void forEachBatch(Choose choose, Draw draw);
  void drawCasters(bool fixed, bool moving);
  void drawMesh(const Drawable& drawable, std::span<const Instance> instances, const Culler& culler);
  void warmUp(Drawable& speck, const Material& material);
  void warmUpSolids();
  [[nodiscard]] bool antiAliases() const;
  void bindPicture() const;
  void bindOutput();
  void copyPicture(RenderTarget& to, GLbitfield buffers);
  const Shader& screenShader(std::string_view file);

  Device& device_;
  std::array<std::optional<Programs>, kQualityTable.size()> programsByLevel_;
  const Shader& copy_ = device_.shaders.get("copy.vert", "copy.frag", "OPAQUE");
  const Shader& edgeFilter_ = screenShader("edge_filter.frag");
  struct HdrShaders {
    const Shader& occlusion;
    const Shader& applyOcclusion;
    const Shader& bloom;
    const Shader& toneMap;
  };
  std::optional<HdrShaders> hdr_;
  Sprites sprites_{device_};
  Lines lines_{device_};
  SkyPainter sky_{device_};
  Drawable speck_;      // a triangle with no area
  Drawable cardSpeck_;  // the same, of a plant card

  OcclusionCuller occluders_;
  ShadowMap shadowMap_;
  ShadowMap fixedShadows_;
  glm::mat4 cachedSun_{0};  // what fixedShadows_ was drawn for
  const QualityLevel* cachedLevel_ = nullptr;

  MultisampleTarget multisampled_;
  RenderTarget ldrPicture_{kRgba8, RenderTarget::Depth::with};
  RenderTarget filtered_{kRgba8};
  RenderTarget hdrPicture_{kRgba16f, RenderTarget::Depth::with};  // only where MSAA is refused
  RenderTarget resolved_{kRgba16f, RenderTarget::Depth::readable};
  RenderTarget occlusion_{kRgba16f};
  std::vector<RenderTarget> bloom_;
  bool warnedOfMsaa_ = false;

  // Of the frame being drawn.
  const RenderScene* scene_ = nullptr;
  const QualityLevel* level_ = nullptr;
  Programs* programs_ = nullptr;
  Culler camera_{glm::mat4(1), glm::vec4(0)};
  glm::mat4 sun_{1};
  GLuint output_ = 0;
  GLuint picture_ = 0;  // the frame buffer that the scene is drawn in; it may be the output
  glm::ivec2 size_{0};
  bool hasOccluders_ = false;
  bool usesMsaa_ = false;
  bool firstOfLevel_ = false;
  std::vector<const Drawable*> batches_;
  std::vector<std::pair<std::size_t, const Item*>> queue_;  // batch and item
  std::vector<Instance> instances_;
};

}  // namespace tinyworlds::gfx
