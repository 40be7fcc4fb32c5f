// A mesh on the GPU, drawn once or for a list of instances; shaders read it through shaders/mesh.glsl.
// A software rasteriser pays for each instance as for a small draw call, so merge tiny still things instead.
#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <span>

#include "gfx/device.h"
#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

struct Instance {
  Instance() = default;
  explicit Instance(const glm::mat4& transform, const glm::vec4& colour = glm::vec4(1));

  std::array<glm::vec4, 3> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};  // of an affine transform
  glm::vec4 tint{1};  // the shader decides what it means; alpha is free
};

class Mesh {
 public:
  Mesh() = default;  // draws nothing
  explicit Mesh(const MeshData& data);

  // All draw with the program in use.
  void draw(Device& device, const Instance& instance = {}) const { draw(device, {&instance, 1}); }
  void draw(Device& device, std::span<const Instance> instances) const;  // uploads them on each call

  void replaceIndices(std::span<const std::uint32_t> indices);

 private:
  VertexArray layout_;
  Buffer vertices_;
  Buffer indices_;
  Buffer instances_;
  int indexCount_ = 0;
};

}  // namespace tinyworlds::gfx
