// A mesh on the GPU, drawn for a list of instances; shaders read it through shaders/mesh.glsl.
// A software rasteriser pays for each instance as for a small draw call, so merge tiny still things instead.
#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <memory>
#include <span>

#include "gfx/clusters.h"
#include "gfx/device.h"
#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

struct Instance {
  Instance() = default;
  explicit Instance(const glm::mat4& transform, const glm::vec4& colour = glm::vec4(1));

  [[nodiscard]] Sphere place(const Sphere& bounds) const;  // from the mesh's frame into the world

  std::array<glm::vec4, 3> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};  // of an affine transform
  glm::vec4 tint{1};  // multiplies the sRGB colour; alpha is opacity
};

class Mesh {
 public:
  Mesh() = default;  // draws nothing
  // With a cluster size, in metres, it is culled piece by piece and must be drawn with no transform.
  explicit Mesh(const MeshData& data, float clusterSize = 0);

  // One for each vertex. Its bounds become `reach`, which must hold every pose.
  void attachSkin(std::span<const SkinWeights> skin, const Sphere& reach);

  [[nodiscard]] const Sphere& bounds() const { return bounds_; }
  [[nodiscard]] bool hasCards() const { return hasCards_; }
  [[nodiscard]] Clusters* clusters() const { return clusters_.get(); }  // or null

  void cullClusters(const Culler& culler, const Clusters::Rules& rules) const;  // for the draws that follow
  void draw(Device& device, std::span<const Instance> instances) const;         // with the program in use

 private:
  VertexArray layout_;
  Buffer vertices_;
  Buffer indices_;
  Buffer instances_;
  Buffer skin_;
  Sphere bounds_;
  bool hasCards_ = false;
  std::unique_ptr<Clusters> clusters_;
  mutable int indexCount_ = 0;  // in the index buffer now
};

}  // namespace tinyworlds::gfx
