#include "scenes/kit/pieces.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>

namespace tinyworlds::kit {

using gfx::Detail;
using gfx::MeshData;
using gfx::Paint;
using gfx::place;

glm::vec3 outward(float angle) { return {std::sin(angle), 0, std::cos(angle)}; }

glm::mat4 standAt(const glm::vec3& foot, float facing, float scale) {
  return place(foot, glm::vec3(scale), {0, facing, 0});
}

glm::vec3 varied(const glm::vec3& colour, float amount, Random& random) {
  const float brightness = 1 + random.between(-amount, amount);
  const float warmth = random.between(-amount, amount) * 0.35F;
  return colour * brightness * glm::vec3(1 + warmth, 1, 1 - warmth);
}

Paint wood(const glm::vec3& colour) {
  return {.bottom = colour * 0.94F, .top = colour, .grain = gfx::Grain::wood};
}

Paint stone(const glm::vec3& colour) {
  return {.bottom = colour * 0.86F, .top = colour, .grain = gfx::Grain::stone};
}

Paint plaster(const glm::vec3& colour) { return {.bottom = colour, .grain = gfx::Grain::plaster}; }

// An uneven prism with a chamfer and a tilted top. Each side has its own vertices, so its edges are crisp.
MeshData boulder(Detail detail, std::uint32_t seed) {
  constexpr std::uint32_t kSides = 5;
  constexpr glm::vec3 kMoss(0.56F, 0.78F, 0.48F);
  Random random(seed);
  const glm::vec3 top = glm::normalize(glm::vec3(0, 1, 0) + 0.3F * outward(random.between(0.0F, kTurn)));
  std::array<std::array<glm::vec3, 3>, kSides> edges{};  // each has a foot, a shoulder and a brow
  MeshData stone;
  for (std::uint32_t i = 0; i < kSides; ++i) {
    const glm::vec3 way = outward(kTurn * (static_cast<float>(i) + random.between(-0.25F, 0.25F)) / kSides);
    const glm::vec3 out = way * random.between(0.9F, 1.15F);
    const auto below = [&](float reach, float height) {
      return out * reach + glm::vec3(0, height - reach * glm::dot(out, top), 0);
    };
    edges[i] = {out - glm::vec3(0, 0.25F, 0), below(0.9F, random.between(0.45F, 0.68F)),
                below(random.between(0.48F, 0.68F), 0.86F)};
    stone.vertices.push_back({edges[i][2], glm::normalize(top + 0.15F * way)});
    if (i >= 2) stone.indices.insert(stone.indices.end(), {0, i - 1, i});
  }
  for (std::uint32_t i = 0; i < kSides; ++i) {
    const std::array side{edges[i], edges[(i + 1) % kSides]};
    const glm::vec3 out = glm::normalize(glm::cross(side[1][0] - side[0][0], {0, 1, 0}));
    const float tone = random.between(0.88F, 0.97F);
    const int rows = detail == Detail::fine ? 2 : 1;
    stone.add(sheet(1, rows, [&](int column, int row) {
      const int ring = 2 * row / rows;
      return gfx::Vertex{.position = side[column][ring],
                         .normal = glm::normalize(out + 0.6F * side[column][0] +
                                                  top * (0.5F + 0.6F * static_cast<float>(ring * ring))),
                         .colour = gfx::packColour(tone * (ring == 0 ? kMoss : glm::vec3(1)))};
    }));
  }
  return stone;
}

MeshData lilyPad() {
  MeshData pad = gfx::cone(1, 0.04F, 9);
  pad.indices.resize(pad.indices.size() - 3);  // its notch
  return pad;
}

void addPanel(MeshData& mesh, const glm::vec3& centre, glm::vec2 size, const Paint& paint) {
  const glm::vec3 right(size.x / 2, 0, 0);
  const glm::vec3 up(0, size.y / 2, 0);
  mesh.add(gfx::quad(-right - up, right - up, right + up, up - right), place(centre), paint);
}

void addSlab(MeshData& wall, glm::vec2 from, glm::vec2 to, float width, float depth, const Paint& paint,
             Detail detail) {
  const bool bevelled = detail == Detail::fine;
  const bool stubby = glm::distance(from, to) < 3 * width;  // a long one's ends are not seen
  const glm::vec3 along(glm::normalize(to - from), 0);
  const glm::vec3 across(along.y, -along.x, 0);
  const std::array<glm::vec3, 4> ways{-along - across, across - along, along + across, along - across};
  MeshData slab{{}, {0, 1, 2, 0, 2, 3}};
  for (std::uint32_t i = 0; i < (bevelled ? 8U : 4U); ++i) {
    const glm::vec3& way = ways[i % 4];
    const glm::vec3 corner =
        glm::vec3(i % 4 < 2 ? from : to, 0) + across * (glm::dot(way, across) * width / 2);
    if (i < 4) {
      const float bevel = bevelled ? width * 0.14F : 0;
      slab.vertices.push_back(
          {corner - way * bevel + glm::vec3(0, 0, depth), glm::normalize(way * 0.15F + glm::vec3(0, 0, 1))});
    } else {
      const std::uint32_t next = (i + 1) % 4;
      slab.vertices.push_back({corner, glm::normalize(way), {}, gfx::packColour(glm::vec3(0.8F))});
      if (i % 2 == 1 || stubby) slab.indices.insert(slab.indices.end(), {i, next + 4, next, i, next, i - 4});
    }
  }
  wall.add(slab, glm::mat4(1), paint);
}

void addBlock(MeshData& mesh, const glm::vec3& centre, const glm::vec3& size, const Paint& paint,
              Detail detail) {
  const float bevel = 0.2F * std::min({size.x, size.y, size.z});
  mesh.add(detail == Detail::fine ? gfx::roundedBox(size, bevel) : gfx::box(size), place(centre), paint);
}

void addBeam(MeshData& mesh, const glm::vec3& from, const glm::vec3& to, float width, const Paint& paint) {
  static const MeshData kBeam = gfx::lathe({{0.62F, 0}, {0.62F, 1}}, 4);
  mesh.add(kBeam, gfx::stretch(from, to, width), paint);
}

void addBud(MeshData& mesh, const glm::vec3& centre, float radius, const Paint& paint) {
  static const MeshData kBud = gfx::lathe({{0, -0.8F}, {1, 0}, {0, 0.8F}}, 4);
  mesh.add(kBud, place(centre, glm::vec3(radius), centre * 40.0F), paint);
}

void addLeaf(MeshData& mesh, const gfx::Vertex& stalk, const glm::vec3& length, const glm::vec3& facing) {
  constexpr std::array<glm::vec2, 4> kKite{{{-0.1F, 0}, {0.5F, 0.36F}, {1.1F, 0}, {0.5F, -0.36F}}};
  const glm::vec3 side = glm::normalize(glm::cross(length, facing)) * glm::length(length);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const glm::vec2& corner : kKite) {
    const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
    if (here >= first + 2) mesh.indices.insert(mesh.indices.end(), {first, here - 1, here});
    gfx::Vertex& vertex = mesh.vertices.emplace_back(stalk);
    vertex.position += length * corner.x + side * corner.y;
    vertex.colour = gfx::packColour(glm::vec3(stalk.colour) * (0.93F + 0.12F * corner.x) / 255.0F);
    vertex.sway *= 1 + 0.4F * corner.x;
  }
}

}  // namespace tinyworlds::kit
