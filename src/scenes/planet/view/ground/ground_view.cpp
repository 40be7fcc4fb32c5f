#include "scenes/planet/view/ground/ground_view.h"

#include <algorithm>

#include "gfx/buffers.h"
#include "scenes/planet/view/ground/cube_sphere.h"

namespace tinyworlds::planet {
namespace {

struct GroundVertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec4 uvCoveredAltitude;
  glm::u8vec4 cover;  // alpha is lamplight
  glm::u8vec4 bare;
};

constexpr float kWavesReach = 0.07F;  // above the sea

// Appends either the triangles of a patch that the sea can touch, or the others.
void addGroundTriangles(std::vector<std::uint16_t>& indices, const Geography& geography,
                        const GroundGrid& grid, const GroundPatch& patch, int step, bool wet) {
  const auto add = [&](std::array<int, 3> corners) {
    const auto lapped = [&](int i) { return grid.points()[i].altitude < kWavesReach; };
    const auto underDeck = [&](int i) {
      return beyondTurntables(geography, glm::normalize(grid.points()[i].position)) < -0.1F;
    };
    if (std::ranges::any_of(corners, lapped) != wet || std::ranges::all_of(corners, underDeck)) return;
    for (const int corner : corners) indices.push_back(static_cast<std::uint16_t>(corner));
  };
  for (int y = 0; y < GroundGrid::kPatchCells; y += step) {
    for (int x = 0; x < GroundGrid::kPatchCells; x += step) {
      const int below = GroundGrid::index(patch.face, patch.corner + glm::ivec2(x, y));
      const int above = GroundGrid::index(patch.face, patch.corner + glm::ivec2(x, y + step));
      add({below, below + step, above + step});
      add({below, above + step, above});
    }
  }
}

const gfx::Shader& groundShader(gfx::Device& device, std::string_view defines) {
  return device.shaders.get("planet/ground.vert", "planet/ground.frag", defines);
}

}  // namespace

GroundView::GroundView(gfx::Device& device)
    : device_(device),
      land_(groundShader(device, "")),
      stillLand_(groundShader(device, "STILL")),
      water_(groundShader(device, "WATER")),
      underCrate_(groundShader(device, "WATER CRATE")),
      gridLines_(groundShader(device, "GRID")),
      layout_(gfx::VertexArray::create()),
      vertices_(gfx::Buffer::create()),
      indices_(gfx::Buffer::create()) {}

void GroundView::build(const Geography& geography, const GroundGrid& grid, const GroundAtlas& atlas) {
  static_assert(kCubeFaces * (GroundGrid::kCells + 1) * (GroundGrid::kCells + 1) <= 65536);
  terrain_ = geography.terrain();
  atlas_ = atlas.upload();

  std::vector<std::uint16_t> indices;
  patches_.clear();
  for (const GroundPatch& bounds : grid.patches()) {
    const auto gather = [&](int step, bool wet) {
      const auto first = static_cast<int>(indices.size());
      addGroundTriangles(indices, geography, grid, bounds, step, wet);
      return Range{first, static_cast<int>(indices.size()) - first};
    };
    patches_.push_back(
        {bounds, {{{gather(1, false), gather(1, true)}, {gather(2, false), gather(2, true)}}}});
  }
  visible_.reserve(patches_.size());

  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
  gfx::upload(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
  uploadVertices(grid, atlas);
  glBindVertexArray(0);
}

void GroundView::uploadVertices(const GroundGrid& grid, const GroundAtlas& atlas) {
  constexpr int kRow = GroundGrid::kCells + 1;
  std::vector<GroundVertex> vertices;
  vertices.reserve(grid.points().size());
  for (const GroundPoint& point : grid.points()) {
    const auto i = static_cast<int>(vertices.size());
    const glm::vec2 uv =
        atlas.uv(i / (kRow * kRow), glm::vec2(i % kRow, i / kRow % kRow) / float{GroundGrid::kCells});
    vertices.push_back({point.position, point.normal, glm::vec4(uv, point.covered, point.altitude),
                        gfx::packColour(point.cover, point.lamplight), gfx::packColour(point.bare)});
  }
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  gfx::upload(GL_ARRAY_BUFFER, vertices, GL_STATIC_DRAW);
  const auto bind = [](GLuint location, GLint count, GLenum type, std::size_t offset) {
    gfx::bindAttribute<GroundVertex>(location, count, type, offset, gfx::Rate::perVertex);
  };
  bind(0, 3, GL_FLOAT, offsetof(GroundVertex, position));
  bind(1, 3, GL_FLOAT, offsetof(GroundVertex, normal));
  bind(2, 4, GL_FLOAT, offsetof(GroundVertex, uvCoveredAltitude));
  bind(3, 4, GL_UNSIGNED_BYTE, offsetof(GroundVertex, cover));
  bind(4, 4, GL_UNSIGNED_BYTE, offsetof(GroundVertex, bare));
}

// One level of detail serves the whole frame, so that no cracks open between patches.
const GroundView::Triangles& GroundView::triangles(const Patch& patch, const Shot& shot) {
  const bool coarse = shot.quality == Quality::low || (shot.quality == Quality::medium && shot.wide > 0.5F);
  return patch.details[coarse ? 1 : 0];
}

void GroundView::drawRange(const Range& range) {
  device_.drawElements(GL_UNSIGNED_SHORT, range.first, range.count);
}

void GroundView::draw(const Shot& shot) {
  visible_.clear();
  for (const Patch& patch : patches_) {
    if (patch.bounds.inSight(shot)) visible_.push_back(&patch);
  }
  glBindVertexArray(layout_.id());
  for (const bool shaded : {true, false}) {
    const gfx::Shader& land = shaded ? land_ : stillLand_;
    shot.use(terrain_ == Terrain::grid ? gridLines_ : land).texture("uAtlas", 0, atlas_);
    for (const Patch* patch : visible_) {
      if (shot.walkerMayShade(patch->bounds.centre, patch->bounds.size) == shaded)
        drawRange(triangles(*patch, shot).dry);
    }
  }
  shot.use(water_).texture("uAtlas", 0, atlas_);
  for (const Patch* patch : visible_) drawRange(triangles(*patch, shot).wet);
}

void GroundView::drawShadow(const CrateShadow& shadow, const Shot& shot) {
  glBindVertexArray(layout_.id());
  shadow.apply(shot.use(underCrate_).texture("uAtlas", 0, atlas_));
  for (const Patch* patch : visible_) {
    if (!shadow.reaches(patch->bounds.centre, patch->bounds.size)) continue;
    drawRange(triangles(*patch, shot).dry);
    drawRange(triangles(*patch, shot).wet);
  }
}

}  // namespace tinyworlds::planet
