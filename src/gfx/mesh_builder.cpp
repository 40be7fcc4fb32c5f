#include "gfx/mesh_builder.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <map>
#include <utility>

namespace tinyworlds::gfx {
namespace {

glm::vec3 unitOrUp(const glm::vec3& vector) {
  const float length = glm::length(vector);
  return length > 1e-20F ? vector / length : glm::vec3(0, 1, 0);
}

// Of a box of this size, after a transform.
glm::vec3 longestSide(const glm::vec3& size, const glm::mat3& transform) {
  const std::array<glm::vec3, 3> sides{transform[0] * size.x, transform[1] * size.y, transform[2] * size.z};
  return *std::ranges::max_element(sides, {}, [](const glm::vec3& side) { return glm::length(side); });
}

// For a convex shape about the origin, which says by itself which way a face looks.
void addOutwardFace(MeshData& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  const glm::vec3& first = mesh.vertices[a].position;
  if (glm::dot(first, glm::cross(mesh.vertices[b].position, mesh.vertices[c].position)) < 0) std::swap(b, c);
  mesh.indices.insert(mesh.indices.end(), {a, b, c});
}

glm::vec2 profileNormal(std::span<const glm::vec2> profile, std::size_t i) {
  glm::vec2 along(0);
  if (i > 0 && profile[i] != profile[i - 1]) along += glm::normalize(profile[i] - profile[i - 1]);
  if (i + 1 < profile.size() && profile[i] != profile[i + 1]) {
    along += glm::normalize(profile[i + 1] - profile[i]);
  }
  return {along.y, -along.x};
}

MeshData icosahedron() {
  MeshData mesh;
  const auto golden = glm::golden_ratio<float>();
  for (const float a : {-1.0F, 1.0F}) {
    for (const float b : {-golden, golden}) {
      for (const glm::vec3& corner : {glm::vec3(0, a, b), glm::vec3(a, b, 0), glm::vec3(b, 0, a)}) {
        mesh.vertices.push_back({glm::normalize(corner), glm::normalize(corner)});
      }
    }
  }
  const auto joined = [&](std::uint32_t a, std::uint32_t b) {
    return glm::dot(mesh.vertices[a].position, mesh.vertices[b].position) > 0.4F;
  };
  for (std::uint32_t a = 0; a < 12; ++a) {
    for (std::uint32_t b = a + 1; b < 12; ++b) {
      for (std::uint32_t c = b + 1; c < 12; ++c) {
        if (joined(a, b) && joined(b, c) && joined(a, c)) addOutwardFace(mesh, a, b, c);
      }
    }
  }
  return mesh;
}

void subdivideSphere(MeshData& mesh) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> midpoints;
  const auto between = [&](std::uint32_t a, std::uint32_t b) {
    const auto [entry, isNew] =
        midpoints.try_emplace(std::minmax(a, b), static_cast<std::uint32_t>(mesh.vertices.size()));
    const glm::vec3 point = glm::normalize(mesh.vertices[a].position + mesh.vertices[b].position);
    if (isNew) mesh.vertices.push_back({point, point});
    return entry->second;
  };
  const std::vector<std::uint32_t> coarse = std::exchange(mesh.indices, {});
  for (std::size_t i = 0; i < coarse.size(); i += 3) {
    const std::uint32_t ab = between(coarse[i], coarse[i + 1]);
    const std::uint32_t bc = between(coarse[i + 1], coarse[i + 2]);
    const std::uint32_t ca = between(coarse[i + 2], coarse[i]);
    mesh.indices.insert(mesh.indices.end(),
                        {coarse[i], ab, ca, ab, coarse[i + 1], bc, ca, bc, coarse[i + 2], ab, bc, ca});
  }
}

// Copies the triangles that are wanted, and only the vertices that they use.
template <typename Wanted>
MeshData someTriangles(const MeshData& source, Wanted wanted) {
  constexpr std::uint32_t kNotCopied = ~0U;
  std::vector<std::uint32_t> copies(source.vertices.size(), kNotCopied);
  MeshData mesh;
  for (std::size_t i = 0; i < source.indices.size(); i += 3) {
    const std::span corners(&source.indices[i], 3);
    if (!wanted(corners)) continue;
    for (const std::uint32_t index : corners) {
      if (copies[index] == kNotCopied) {
        copies[index] = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.vertices.push_back(source.vertices[index]);
      }
      mesh.indices.push_back(copies[index]);
    }
  }
  return mesh;
}

}  // namespace

MeshData& MeshData::add(const MeshData& shape, const glm::mat4& transform, const Paint& paint) {
  const glm::mat3 linear(transform);
  const float handedness = glm::determinant(linear) < 0 ? -1 : 1;
  // The cofactors turn normals as the inverse transpose does, and exist for a flattened shape too.
  const glm::mat3 turnNormal = glm::mat3(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                                         glm::cross(linear[0], linear[1])) *
                               handedness;
  const Bounds extent = shape.bounds();
  const float height = std::max(extent.high.y - extent.low.y, 1e-6F);
  const glm::vec3 longest = longestSide(extent.high - extent.low, linear);
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (Vertex vertex : shape.vertices) {
    const float up = (vertex.position.y - extent.low.y) / height;
    const glm::vec4 colour = glm::vec4(vertex.colour) / 255.0F;
    vertex.position = transform * glm::vec4(vertex.position, 1);
    vertex.normal = unitOrUp(turnNormal * vertex.normal);
    vertex.colour = packColour(glm::vec3(colour) * glm::mix(paint.bottom, paint.top, up), colour.a);
    vertex.sway += glm::mix(paint.swayBottom, paint.swayTop, up);
    vertex.quiver += paint.quiverTop * up;
    vertex.billboard *= glm::length(linear[0]);
    vertex.glow += paint.glow;
    vertex.nightGlow += paint.nightGlow;
    if (paint.grain != Grain::none) vertex.grain = paint.grain;
    if (vertex.grain == Grain::wood) {
      const glm::vec3 axis = paint.grain == Grain::wood ? longest : linear * glm::vec3(vertex.grainAxis);
      vertex.grainAxis = glm::round(unitOrUp(axis) * 127.0F);
    }
    vertices.push_back(vertex);
  }
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    const std::size_t second = handedness < 0 ? 2 : 1;
    indices.insert(indices.end(), {first + shape.indices[i], first + shape.indices[i + second],
                                   first + shape.indices[i + 3 - second]});
  }
  return *this;
}

MeshData MeshData::where(const std::function<bool(const Vertex&)>& test) const {
  std::vector<std::uint8_t> passes(vertices.size());
  std::ranges::transform(vertices, passes.begin(), test);
  return someTriangles(*this, [&](std::span<const std::uint32_t> corners) {
    return std::ranges::any_of(corners, [&](std::uint32_t index) { return passes[index] != 0; });
  });
}

MeshData MeshData::at(Detail detail) const {
  MeshData mesh = someTriangles(*this, [&](std::span<const std::uint32_t> corners) {
    return std::ranges::all_of(
        corners, [&](std::uint32_t index) { return (vertices[index].details & only(detail)) != 0; });
  });
  for (Vertex& vertex : mesh.vertices) vertex.details = kEveryDetail;
  return mesh;
}

Bounds MeshData::bounds() const {
  if (vertices.empty()) return {};
  Bounds extent{vertices[0].position, vertices[0].position};
  for (const Vertex& vertex : vertices) {
    extent.low = glm::min(extent.low, vertex.position);
    extent.high = glm::max(extent.high, vertex.position);
  }
  return extent;
}

glm::mat4 place(const glm::vec3& position, const glm::vec3& scale, const glm::vec3& angles) {
  glm::mat4 transform = glm::translate(glm::mat4(1), position);
  for (const int axis : {1, 0, 2}) {
    if (angles[axis] != 0) transform = glm::rotate(transform, angles[axis], glm::mat3(1)[axis]);
  }
  return glm::scale(transform, scale);
}

glm::mat4 stretch(const glm::vec3& from, const glm::vec3& to, float thickness) {
  const glm::vec3 along = unitOrUp(to - from);
  const glm::vec3 side =
      glm::normalize(glm::cross(along, std::abs(along.z) < 0.95F ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0)));
  return {glm::vec4(side * thickness, 0), glm::vec4(to - from, 0),
          glm::vec4(glm::cross(side, along) * thickness, 0), glm::vec4(from, 1)};
}

MeshData triangle(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
  const glm::vec3 normal = unitOrUp(glm::cross(b - a, c - a));
  return {{{a, normal, {0, 0}}, {b, normal, {1, 0}}, {c, normal, {0.5F, 1}}}, {0, 1, 2}};
}

MeshData quad(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c, const glm::vec3& d) {
  const glm::vec3 normal = unitOrUp(glm::cross(c - a, d - b));
  return {{{a, normal, {0, 0}}, {b, normal, {1, 0}}, {c, normal, {1, 1}}, {d, normal, {0, 1}}},
          {0, 1, 2, 0, 2, 3}};
}

MeshData box(const glm::vec3& size) {
  MeshData mesh;
  const glm::mat3 axes(1);
  for (const glm::vec3& normal : {axes[0], -axes[0], axes[1], -axes[1], axes[2], -axes[2]}) {
    const glm::vec3 up = normal.y == 0 ? axes[1] : axes[2];
    const glm::vec3 right = glm::cross(up, normal);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2& uv : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)}) {
      mesh.vertices.push_back(
          {(normal * 0.5F + right * (uv.x - 0.5F) + up * (uv.y - 0.5F)) * size, normal, uv});
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  return mesh;
}

MeshData roundedBox(const glm::vec3& size, float bevel) {
  // Each corner has a vertex on each of its three faces. A corner's number holds one bit for each axis.
  MeshData mesh;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::vec3 side = glm::vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0F - 1.0F;
    for (int axis = 0; axis < 3; ++axis) {
      const glm::vec3 normal = glm::mat3(1)[axis] * side;
      const glm::vec3 point = side * (size / 2.0F - bevel) + normal * bevel;
      const glm::vec3 unit = point / size + 0.5F;
      mesh.vertices.push_back({point, normal, {unit[axis == 0 ? 2 : 0], unit[axis == 1 ? 2 : 1]}});
    }
  }
  const auto addQuad = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    addOutwardFace(mesh, a, b, c);
    addOutwardFace(mesh, a, c, d);
  };
  for (std::uint32_t corner = 0; corner < 8; ++corner) {
    addOutwardFace(mesh, corner * 3, corner * 3 + 1, corner * 3 + 2);
    for (std::uint32_t axis = 0; axis < 3; ++axis) {
      const std::uint32_t u = (axis + 1) % 3;
      const std::uint32_t v = (axis + 2) % 3;
      const auto at = [&](std::uint32_t bits, std::uint32_t face) { return (corner | bits) * 3 + face; };
      const std::uint32_t across = (1U << u) | (1U << v);
      if ((corner & across) == 0)
        addQuad(at(0, axis), at(1U << u, axis), at(across, axis), at(1U << v, axis));
      if ((corner & (1U << axis)) == 0) addQuad(at(0, u), at(1U << axis, u), at(1U << axis, v), at(0, v));
    }
  }
  return mesh;
}

MeshData lathe(std::span<const glm::vec2> profile, int sides) {
  MeshData mesh;
  const auto count = static_cast<std::uint32_t>(sides);
  for (std::uint32_t ring = 0; ring < profile.size(); ++ring) {
    const glm::vec2 normal = profileNormal(profile, ring);
    for (std::uint32_t side = 0; side < count; ++side) {
      const float turn = static_cast<float>(side) / static_cast<float>(sides);
      const glm::vec3 out(std::sin(turn * glm::two_pi<float>()), 0, std::cos(turn * glm::two_pi<float>()));
      mesh.vertices.push_back({out * profile[ring].x + glm::vec3(0, profile[ring].y, 0),
                               unitOrUp(out * normal.x + glm::vec3(0, normal.y, 0))});
      if (ring == 0 || profile[ring] == profile[ring - 1]) continue;
      const std::uint32_t here = ring * count + side;
      const std::uint32_t next = ring * count + (side + 1) % count;
      if (profile[ring - 1].x > 0)
        mesh.indices.insert(mesh.indices.end(), {here - count, next - count, next});
      if (profile[ring].x > 0) mesh.indices.insert(mesh.indices.end(), {here - count, next, here});
    }
  }
  return mesh;
}

MeshData lathe(std::initializer_list<glm::vec2> profile, int sides) {
  return lathe(std::span(profile.begin(), profile.size()), sides);
}

MeshData cylinder(float bottomRadius, float topRadius, float height, int sides) {
  return lathe({{bottomRadius, 0}, {topRadius, height}, {topRadius, height}, {0, height}}, sides);
}

MeshData cone(float radius, float height, int sides) { return lathe({{radius, 0}, {0, height}}, sides); }

MeshData sphere(int sides, int rings) {
  std::vector<glm::vec2> profile;
  for (int ring = 0; ring <= rings; ++ring) {
    const float angle = glm::pi<float>() * static_cast<float>(ring) / static_cast<float>(rings);
    profile.emplace_back(ring == rings ? 0 : std::sin(angle), -std::cos(angle));
  }
  MeshData mesh = lathe(profile, sides);
  for (Vertex& vertex : mesh.vertices) vertex.normal = vertex.position;
  return mesh;
}

MeshData icosphere(int subdivisions) {
  MeshData mesh = icosahedron();
  for (int i = 0; i < subdivisions; ++i) subdivideSphere(mesh);
  return mesh;
}

MeshData lumpy(MeshData shape, float amount, std::uint32_t seed) {
  const glm::vec3 phase = glm::vec3(1.7F, 2.9F, 4.3F) * static_cast<float>(seed % 1021);
  for (Vertex& vertex : shape.vertices) {
    const glm::vec3 d = unitOrUp(vertex.position);
    const glm::vec3 waves = glm::sin(d * 4.1F + glm::vec3(d.y, d.z, d.x) * 2.7F + phase);
    vertex.position *= 1 + amount * (waves.x * waves.y + waves.z) / 2;
  }
  return shape;
}

MeshData faceted(const MeshData& shape) {
  MeshData mesh;
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    const std::array corners{shape.vertices[shape.indices[i]], shape.vertices[shape.indices[i + 1]],
                             shape.vertices[shape.indices[i + 2]]};
    const glm::vec3 normal = unitOrUp(
        glm::cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position));
    for (Vertex corner : corners) {
      corner.normal = normal;
      mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
      mesh.vertices.push_back(corner);
    }
  }
  return mesh;
}

MeshData twoSided(const MeshData& shape) {
  MeshData back = shape;
  for (Vertex& vertex : back.vertices) vertex.normal = -vertex.normal;
  std::ranges::reverse(back.indices);
  back.add(shape);
  return back;
}

}  // namespace tinyworlds::gfx
