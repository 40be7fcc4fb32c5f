#include "scenes/planet/view/model_painter.h"

namespace tinyworlds::planet {

ModelPainter::ModelPainter(gfx::Device& device)
    : device_(device),
      plain_(device.shaders.get("planet/model.vert", "planet/lit_vertex.frag")),
      floor_(device.shaders.get("planet/model.vert", "planet/lit_vertex.frag", "FLOOR")),
      underCrate_(device.shaders.get("planet/model.vert", "planet/lit_vertex.frag", "FLOOR CRATE")),
      textured_(device.assetFolder.empty()
                    ? plain_
                    : device.shaders.get("planet/model.vert", "planet/lit_vertex.frag", "TEXTURED")) {}

void ModelPainter::begin(const Shot& shot) const {
  for (const gfx::Shader* shader : {&plain_, &floor_, &underCrate_, &textured_}) shot.use(*shader);
}

void ModelPainter::draw(const Figure& figure, std::span<const gfx::Instance> instances) const {
  if (instances.empty()) return;
  if (figure.texture) {
    textured_.use().texture("uTexture", 0, figure.texture);
  } else {
    plain_.use();
  }
  figure.mesh.draw(device_, instances);
}

void ModelPainter::drawFloor(const Figure& figure, const gfx::Instance& instance) const {
  if (figure.texture) return draw(figure, instance);
  floor_.use();
  figure.mesh.draw(device_, instance);
}

void ModelPainter::drawShadow(const CrateShadow& shadow, const Figure& floor,
                              const gfx::Instance& instance) const {
  shadow.apply(underCrate_.use());
  floor.mesh.draw(device_, instance);
}

}  // namespace tinyworlds::planet
