// The pond and its fall.
#include <algorithm>
#include <array>
#include <cmath>

#include "scenes/village/view/ground_paint.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {

using gfx::MeshData;

MeshData fallMesh(const Layout& layout) {
  MeshData mesh;
  constexpr std::uint32_t kSteps = 10;
  const glm::vec2 out = heading(layout.spillway);
  for (std::uint32_t step = 0; step <= kSteps; ++step) {
    const float time = static_cast<float>(step) / kSteps;
    const float fallen = 7 * time * time;
    const glm::vec2 middle =
        layout.rim(layout.spillway) + out * (std::sqrt(time) * 0.5F + time * 0.7F - 0.05F);
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec2 at = middle + glm::vec2(out.y, -out.x) * side * (0.42F + 0.3F * time);
      mesh.vertices.push_back({onGround(at, 0.025F - fallen),
                               {side, 0, 0},
                               groundUv(layout.rim(layout.spillway) * 0.96F),
                               {},
                               fallen + 0.12F,
                               1});
    }
    const auto last = static_cast<std::uint32_t>(mesh.vertices.size()) - 1;
    if (step > 0)
      mesh.indices.insert(mesh.indices.end(), {last - 3, last - 1, last, last - 3, last, last - 2});
  }
  return mesh;
}

MeshData pondMesh(const Layout& layout) {
  constexpr std::uint32_t kCells = 20;
  constexpr float kCell = 0.3F;
  MeshData water;
  for (std::uint32_t i = 0; i < (kCells + 1) * (kCells + 1); ++i) {
    const glm::uvec2 cell(i % (kCells + 1), i / (kCells + 1));
    glm::vec2 at = layout.pond.centre + glm::vec2(-2.7F, -2.1F) + glm::vec2(cell) * kCell;
    if (layout.toRim(at) > 0) at = layout.rim(std::atan2(at.x, at.y));
    water.vertices.push_back({onGround(at, 0.02F), {0, 1, 0}, groundUv(at), {}, 0, -layout.toWater(at)});
    if (cell.x == 0 || cell.y == 0) continue;
    const std::array corners{i - kCells - 2, i - 1, i, i - kCells - 1};
    if (std::ranges::none_of(corners, [&](std::uint32_t corner) { return water.vertices[corner].glow > 0; }))
      continue;
    water.indices.insert(water.indices.end(),
                         {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
  }
  return water;
}

}  // namespace tinyworlds::village
