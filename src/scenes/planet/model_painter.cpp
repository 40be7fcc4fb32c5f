#include "scenes/planet/model_painter.h"

namespace tinyworlds::planet {

ModelPainter::ModelPainter(gfx::Device& device)
    : device_(device),
      plain_(device.shaders.get("planet/model.vert", "planet/lit_vertex.frag")),
      floor_(device.shaders.get("planet/model.vert", "planet/lit_vertex.frag", "FLOOR")),
      textured_(device.assetFolder.empty()
                    ? plain_
                    : device.shaders.get("planet/model.vert", "planet/lit_vertex.frag", "TEXTURED")) {}

void ModelPainter::begin(const Shot& shot) const {
  for (const gfx::Shader* shader : {&plain_, &floor_, &textured_}) shot.use(*shader);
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
  floor_.use();
  figure.mesh.draw(device_, instance);
}

}  // namespace tinyworlds::planet
