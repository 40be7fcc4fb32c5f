// The programs that draw solid models, and a mesh that may have come with a texture from the user's files.
#pragma once

#include "gfx/mesh.h"
#include "gfx/model.h"
#include "scenes/planet/view/crate_shadow.h"

namespace tinyworlds::planet {

struct Figure {
  Figure() = default;
  explicit Figure(const gfx::MeshData& shape) : mesh(shape) {}
  explicit Figure(const gfx::Model& model)
      : mesh(model.mesh), texture(model.textured() ? model.texture.upload() : gfx::Texture()) {}

  gfx::Mesh mesh;
  gfx::Texture texture;  // empty for none
};

class ModelPainter {
 public:
  explicit ModelPainter(gfx::Device& device);

  void begin(const Shot& shot) const;  // sets each program's uniforms for the frame
  void draw(const Figure& figure, std::span<const gfx::Instance> instances) const;
  void draw(const Figure& figure, const gfx::Instance& instance) const { draw(figure, {&instance, 1}); }
  void drawFloor(const Figure& figure, const gfx::Instance& instance) const;  // takes the walker's shadow
  void drawShadow(const CrateShadow& shadow, const Figure& floor, const gfx::Instance& instance) const;

 private:
  gfx::Device& device_;
  const gfx::Shader& plain_;
  const gfx::Shader& floor_;
  const gfx::Shader& underCrate_;
  const gfx::Shader& textured_;
};

}  // namespace tinyworlds::planet
