#include "gfx/mesh.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_access.hpp>

#include "gfx/buffers.h"

namespace tinyworlds::gfx {

Instance::Instance(const glm::mat4& transform, const glm::vec4& colour)
    : rows{glm::row(transform, 0), glm::row(transform, 1), glm::row(transform, 2)}, tint(colour) {}

Sphere Instance::place(const Sphere& bounds) const {
  const glm::vec4 centre(bounds.centre, 1);
  const glm::vec4 scales = rows[0] * rows[0] + rows[1] * rows[1] + rows[2] * rows[2];  // squared
  return {{glm::dot(rows[0], centre), glm::dot(rows[1], centre), glm::dot(rows[2], centre)},
          bounds.radius * std::sqrt(std::max({scales.x, scales.y, scales.z}))};
}

Mesh::Mesh(const MeshData& data, float clusterSize)
    : layout_(VertexArray::create()),
      vertices_(Buffer::create()),
      indices_(Buffer::create()),
      instances_(Buffer::create()),
      indexCount_(static_cast<int>(data.indices.size())) {
  const Bounds box = data.bounds();
  bounds_.centre = (box.low + box.high) / 2.0F;
  for (const Vertex& vertex : data.vertices) {
    const float spread = glm::length(vertex.billboard);
    bounds_.radius = std::max(bounds_.radius, glm::distance(vertex.position, bounds_.centre) + spread);
    hasCards_ = hasCards_ || spread > 0;
  }
  if (clusterSize > 0) clusters_ = std::make_unique<Clusters>(data, clusterSize);

  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
  upload(GL_ELEMENT_ARRAY_BUFFER, data.indices, GL_STATIC_DRAW);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  upload(GL_ARRAY_BUFFER, data.vertices, GL_STATIC_DRAW);
  bindAttribute<Vertex>(0, 3, GL_FLOAT, offsetof(Vertex, position), Rate::perVertex);
  bindAttribute<Vertex>(1, 3, GL_FLOAT, offsetof(Vertex, normal), Rate::perVertex);
  bindAttribute<Vertex>(2, 2, GL_FLOAT, offsetof(Vertex, uv), Rate::perVertex);
  bindAttribute<Vertex>(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), Rate::perVertex);
  bindAttribute<Vertex>(4, 2, GL_FLOAT, offsetof(Vertex, sway), Rate::perVertex);  // and quiver
  bindAttribute<Vertex>(5, 2, GL_FLOAT, offsetof(Vertex, glow), Rate::perVertex);  // and nightGlow
  bindAttribute<Vertex>(6, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, bareColour), Rate::perVertex);
  bindAttribute<Vertex>(7, 1, GL_FLOAT, offsetof(Vertex, cover), Rate::perVertex);
  bindAttribute<Vertex>(8, 3, GL_FLOAT, offsetof(Vertex, waterDepth), Rate::perVertex);  // and billboard
  bindAttribute<Vertex>(13, 4, GL_BYTE, offsetof(Vertex, grainAxis), Rate::perVertex);   // and grain
  glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
  for (GLuint i = 0; i < 4; ++i) {
    bindAttribute<Instance>(9 + i, 4, GL_FLOAT, i * sizeof(glm::vec4), Rate::perInstance);
  }
  glBindVertexArray(0);
}

void Mesh::attachSkin(std::span<const SkinWeights> skin, const Sphere& reach) {
  bounds_ = reach;
  skin_ = Buffer::create();
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, skin_.id());
  upload(GL_ARRAY_BUFFER, skin, GL_STATIC_DRAW);
  bindAttribute<SkinWeights>(14, 4, GL_UNSIGNED_SHORT, offsetof(SkinWeights, joints), Rate::perVertex);
  bindAttribute<SkinWeights>(15, 4, GL_FLOAT, offsetof(SkinWeights, weights), Rate::perVertex);
  glBindVertexArray(0);
}

void Mesh::cullClusters(const Culler& culler, const Clusters::Rules& rules) const {
  if (!clusters_) return;
  const std::span<const std::uint32_t> indices = clusters_->select(culler, rules);
  glBindVertexArray(layout_.id());
  upload(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STREAM_DRAW);
  indexCount_ = static_cast<int>(indices.size());
}

void Mesh::draw(Device& device, std::span<const Instance> instances) const {
  if (indexCount_ == 0 || instances.empty()) return;
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
  upload(GL_ARRAY_BUFFER, instances, GL_STREAM_DRAW);
  device.drawElements(GL_UNSIGNED_INT, 0, indexCount_, static_cast<GLsizei>(instances.size()));
}

}  // namespace tinyworlds::gfx
