#include "scenes/kit/roof.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/kit/pieces.h"

namespace tinyworlds::kit {
namespace {

using gfx::Detail;
using gfx::MeshData;

// It hangs from `top` down to `tip`, and `across` is half its width. A fine one is rounded.
void addTile(MeshData& mesh, const glm::vec3& top, const glm::vec3& tip, const glm::vec3& across,
             const glm::vec3& colour, Detail detail, Random& random) {
  const glm::vec3 normal = glm::normalize(glm::cross(tip - top, across));
  // Roofs weather in patches, which are paler, and here and there a tile has been replaced.
  const auto patch = static_cast<float>(valueNoise(glm::dvec3(top) * 1.1, 3));
  glm::vec3 own = varied(colour, 0.065F, random) * (1.0F + patch * glm::vec3(0.08F, 0.16F, 0.07F));
  if (detail == Detail::fine && random.below(9) == 0) own = glm::mix(own, gfx::rgb(0xe8c49c), 0.26F);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  // It darkens toward the tile above, which stands in for the shade between them.
  const auto corner = [&](float down, float side) {
    mesh.vertices.push_back(
        {glm::mix(top, tip, down) + across * side,
         glm::normalize(normal + glm::normalize(across) * (0.12F * side)),
         {},
         gfx::packColour(own * glm::mix(glm::vec3(0.62F, 0.58F, 0.68F), glm::vec3(1.14F), down))});
    mesh.vertices.back().grain = gfx::Grain::stone;
  };
  const bool rounded = detail == Detail::fine;
  corner(0, -1);
  corner(rounded ? 0.8F : 1, -1);
  corner(rounded ? 0.8F : 1, 1);
  corner(0, 1);
  for (const std::uint32_t i : {0U, 1U, 2U, 0U, 2U, 3U}) mesh.indices.push_back(first + i);
  if (!rounded) return;
  corner(1, -0.5F);
  corner(1, 0.5F);
  for (const std::uint32_t i : {1U, 4U, 5U, 1U, 5U, 2U}) mesh.indices.push_back(first + i);
}

glm::vec2 tileSize(Detail detail) {
  return gfx::byDetail<glm::vec2>(detail, {0.3F, 0.28F}, {0.85F, 0.36F}, {9, 0.9F});
}

// The slope on the side of +x.
MeshData roofSlope(const Gable& gable, const glm::vec3& colour, Detail detail, Random& random) {
  const auto at = [&](float x, float z, float lift) { return glm::vec3(x, gable.heightAt(x) + lift, z); };
  const float reach = gable.halfSpan * 1.24F;
  const float end = gable.length / 2;
  const int rows = std::max(static_cast<int>(std::hypot(reach, gable.rise) / tileSize(detail).y), 2);
  const int columns = std::max(static_cast<int>(gable.length / tileSize(detail).x), 1);
  const bool fine = detail == Detail::fine;
  MeshData slope;
  for (int row = 0; row < rows; ++row) {
    const float top = reach * fraction(row, rows);
    const float foot = top + reach * (fine ? 1.3F : 1.15F) / static_cast<float>(rows);
    const auto edge = [&](int column) {
      return std::clamp(fraction(2 * column - row % 2, columns) - 1, -1.0F, 1.0F) * end;
    };
    for (int column = 0; column < columns + row % 2; ++column) {
      const float z = (edge(column) + edge(column + 1)) / 2;
      addTile(slope, at(top, z, fine ? 0.07F : 0.1F),
              at(foot, z, fine ? random.between(0.14F, 0.18F) : 0.115F), {0, 0, edge(column) - z}, colour,
              detail, random);
    }
  }
  // The boards under the tiles, and a bargeboard at each end.
  const int joints = byDetail(detail, 3, 2, 1);
  for (int i = 0; i < joints; ++i) {
    const float top = reach * fraction(i, joints);
    const float foot = reach * fraction(i + 1, joints);
    const MeshData boards =
        gfx::quad(at(top, -end, -0.04F), at(foot, -end, -0.04F), at(foot, end, -0.04F), at(top, end, -0.04F));
    if (fine) slope.add(gfx::twoSided(boards), glm::mat4(1), {colour * 0.6F});
    const MeshData board =
        gfx::quad(at(top, end, 0.1F), at(top, end, -0.12F), at(foot, end, -0.07F), at(foot, end, 0.1F));
    for (const float side : {-1.0F, 1.0F}) {
      if (fine) {
        addBeam(slope, at(top, side * end, 0.04F), at(foot + 0.02F, side * end, 0.04F), 0.17F, wood());
      } else {
        slope.add(board, gfx::place({}, {1, 1, side}), wood());
      }
    }
  }
  return slope;
}

}  // namespace

float Gable::heightAt(float x) const {
  const float out = std::abs(x) / halfSpan;
  return wallTop + rise * (1 - out * (1.26F - 0.26F * out));
}

MeshData gableRoof(const Gable& gable, const glm::vec3& colour, Detail detail, Random& random) {
  MeshData roof = roofSlope(gable, colour, detail, random);
  roof.add(roofSlope(gable, colour, detail, random), standAt({}, kTurn / 2));
  const int caps = byDetail(detail, static_cast<int>(gable.length / 0.35F), 4, 1);
  const auto ridge = [&](int cap) {
    return glm::vec3(0, gable.heightAt(0) + 0.09F, (fraction(cap, caps) - 0.5F) * (gable.length + 0.14F));
  };
  const MeshData cap =
      detail == Detail::fine ? gfx::cylinder(0.9F, 1.1F, 1, 5) : gfx::lathe({{1, 0}, {1, 1}}, 4);
  for (int i = 0; i < caps; ++i) {
    const bool far = 2 * i < caps;  // their closed ends face outward
    roof.add(cap, gfx::stretch(ridge(far ? i + 1 : i), ridge(far ? i : i + 1), 0.1F),
             {varied(colour, 0.06F, random)});
  }
  return roof;
}

MeshData conicalRoof(float radius, float height, const glm::vec3& colour, Detail detail, Random& random) {
  const auto at = [&](float down, float angle, float lift) {
    return outward(angle) * (0.02F + lift + radius * down * (0.65F + 0.35F * down)) +
           glm::vec3(0, height * (1 - down), 0);
  };
  MeshData roof;
  const int rows = static_cast<int>(std::hypot(radius, height) / tileSize(detail).y) + 2;
  const glm::vec3 brim = at(1.2F / static_cast<float>(rows), 0, 0.05F);
  roof.add(gfx::lathe({{brim.z, brim.y}, {0, height + 0.05F}}, 7), glm::mat4(1), {colour});
  for (int row = 1; row < rows; ++row) {
    const float top = fraction(row, rows);
    const float tip = top + (detail == Detail::fine ? 1.3F : 1.06F) / static_cast<float>(rows);
    const int count = 5 + static_cast<int>(kTurn * radius * top / std::min(tileSize(detail).x, 1.2F));
    for (int i = 0; i < count; ++i) {
      const float angle = kTurn * fraction(i, count) + 7 * top;
      const float halfWidth =
          at(glm::mix(top, tip, 0.8F), 0, 0.04F).z * std::tan(kTurn / static_cast<float>(2 * count));
      addTile(roof, at(top, angle, 0), at(tip, angle, 0.04F), outward(angle + kTurn / 4) * halfWidth, colour,
              detail, random);
    }
  }
  return roof.add(gfx::lathe({{0, 0}, {0.9F * radius, 0}, {0.36F * radius, height / 2}, {0, height}}, 7),
                  glm::mat4(1), {colour * 0.55F});
}

}  // namespace tinyworlds::kit
