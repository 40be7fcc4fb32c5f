#include "gfx/mesh.h"

#include <algorithm>
#include <glm/gtc/matrix_access.hpp>

#include "gfx/attribute.h"

namespace tinyworlds::gfx {

Instance::Instance(const glm::mat4& transform, const glm::vec4& colour)
    : rows{glm::row(transform, 0), glm::row(transform, 1), glm::row(transform, 2)}, tint(colour) {}

Mesh::Mesh(const MeshData& data)
    : layout_(VertexArray::create()),
      vertices_(Buffer::create()),
      indices_(Buffer::create()),
      instances_(Buffer::create()),
      indexCount_(static_cast<int>(data.indices.size())) {
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(data.indices).size_bytes()),
               data.indices.data(), GL_STATIC_DRAW);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(data.vertices).size_bytes()),
               data.vertices.data(), GL_STATIC_DRAW);
  bindAttribute<Vertex>(0, 3, GL_FLOAT, offsetof(Vertex, position), Rate::perVertex);
  bindAttribute<Vertex>(1, 3, GL_FLOAT, offsetof(Vertex, normal), Rate::perVertex);
  bindAttribute<Vertex>(2, 2, GL_FLOAT, offsetof(Vertex, uv), Rate::perVertex);
  bindAttribute<Vertex>(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), Rate::perVertex);
  bindAttribute<Vertex>(4, 2, GL_FLOAT, offsetof(Vertex, sway), Rate::perVertex);
  glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
  for (GLuint i = 0; i < 4; ++i) {
    bindAttribute<Instance>(5 + i, 4, GL_FLOAT, i * sizeof(glm::vec4), Rate::perInstance);
  }
  glBindVertexArray(0);
}

void Mesh::replaceIndices(std::span<const std::uint32_t> indices) {
  glBindVertexArray(layout_.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
               GL_DYNAMIC_DRAW);
  indexCount_ = static_cast<int>(indices.size());
}

void Mesh::bind(std::span<const Instance> instances) const {
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(),
               GL_STREAM_DRAW);
}

void Mesh::draw(Device& device, const Instance& instance) const {
  drawRange(device, 0, indexCount_, instance);
}

void Mesh::draw(Device& device, std::span<const Instance> instances) const {
  if (indexCount_ == 0 || instances.empty()) return;
  bind(instances);
  device.drawElements(GL_UNSIGNED_INT, 0, indexCount_, static_cast<GLsizei>(instances.size()));
}

void Mesh::drawRange(Device& device, int firstIndex, int indexCount, const Instance& instance) const {
  if (indexCount == 0) return;
  bind({&instance, 1});
  device.drawElements(GL_UNSIGNED_INT, firstIndex, indexCount);
}

Frustum::Frustum(const glm::mat4& viewProjection) {
  for (int i = 0; i < 6; ++i) {
    const glm::vec4 plane =
        glm::row(viewProjection, 3) + glm::row(viewProjection, i / 2) * (i % 2 == 0 ? 1.0F : -1.0F);
    planes_[i] = plane / glm::length(glm::vec3(plane));
  }
}

bool Frustum::sees(const glm::vec3& centre, float radius) const {
  return std::ranges::all_of(
      planes_, [&](const glm::vec4& plane) { return glm::dot(plane, glm::vec4(centre, 1)) > -radius; });
}

}  // namespace tinyworlds::gfx
