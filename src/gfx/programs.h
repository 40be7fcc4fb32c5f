// The renderer's shader programs for one quality level, and the uniforms that they share.
#pragma once

#include <array>

#include "gfx/image.h"
#include "gfx/plant_cards.h"
#include "gfx/render_scene.h"
#include "gfx/water_noise.h"

namespace tinyworlds::gfx {

class Programs {
 public:
  Programs(ShaderLibrary& library, const QualityLevel& level);  // compiles all but the rare ones
  void prepare(const Material& material);  // and this compiles the one for a rare material

  // Sets the uniforms that hold for a whole frame, in each program that draws meshes.
  void setFrame(const RenderScene& scene, const Culler& camera, const glm::mat4& sunViewProjection);
  // Puts the program for this drawable to use, with its material and texture. An opacity of 0 asks for
  // the depth pre-pass of a blended one.
  const Shader& useSurface(const Drawable& drawable, float opacity);
  void useCaster(const Drawable& drawable, bool windy);

  const Shader& gradientSky;
  const Shader& cloudySky;
  const Shader& pictureSky;
  const Shader& sprite;
  const Shader& line;

  // The texture units. A drawable's own texture has the first.
  static constexpr int kShadowUnit = 1;
  static constexpr int kSceneColourUnit = 2;
  static constexpr int kSceneDepthUnit = 3;
  static constexpr int kEmissionUnit = 4;
  static constexpr int kJointsUnit = 5;

 private:
  // `full` adds alpha and emission to `textured`, and `skinned` adds joints to that.
  enum class Variant {
    plain,
    textured,
    terrain,
    texturedTerrain,
    cards,
    water,
    waterfall,
    full,
    skinned,
    count
  };

  enum class Shadows { none, atVertices, atPixels, count };

  const Shader& surface(Variant variant, Shadows shadows);
  const Shader& caster(Variant variant);
  [[nodiscard]] Shadows shadowsOn(const Material& material) const;
  static Variant variantOf(const Drawable& drawable);
  void use(const Shader& shader);
  void setModelUniforms(const Shader& shader, const Drawable& drawable) const;
  void chooseLights(const RenderScene& scene, const Culler& camera);
  void setFrameUniforms(const Shader& shader) const;

  ShaderLibrary& library_;
  const QualityLevel& level_;
  std::array<std::array<const Shader*, static_cast<std::size_t>(Shadows::count)>,
             static_cast<std::size_t>(Variant::count)>
      surfaces_{};
  std::array<const Shader*, static_cast<std::size_t>(Variant::count)> casters_{};
  std::vector<const Shader*> upToDate_;  // those that have this frame's uniforms

  Texture white_ = Image().upload();
  Texture waterNoise_ = waterNoise();
  Texture plantCards_ = plantCardAtlas();

  const RenderScene* scene_ = nullptr;
  glm::mat4 sunViewProjection_{1};
  std::vector<PointLight> lights_;
  std::array<glm::vec4, kMaxPointLights> lightPlaces_{};
  std::array<glm::vec4, kMaxPointLights> lightColours_{};
};

}  // namespace tinyworlds::gfx
