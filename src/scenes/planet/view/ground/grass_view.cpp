#include "scenes/planet/view/ground/grass_view.h"

#include "gfx/buffers.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

constexpr int kTuftsPerPatch = 175;
constexpr int kBladesPerTuft = 4;
constexpr float kTallestBlade = 0.28F;

void addTuft(std::vector<BladeVertex>& vertices, const GroundPoint& ground, glm::vec2 light, Random& random) {
  const glm::vec3 up = glm::normalize(ground.position);
  const glm::vec3 east = glm::normalize(glm::cross(up, glm::vec3(0.3F, 0.9F, 0.1F)));
  const glm::vec3 north = glm::cross(up, east);
  const glm::u8vec4 lit =
      gfx::packColour({light, ground.lamplight}, glm::dot(ground.normal, lightDirection(up)));
  const float size =
      random.between(0.55F, 1.0F) * (0.6F + 0.4F * glm::smoothstep(0.0F, 0.5F, ground.covered));
  const glm::vec3 root = ground.cover * glm::vec3(0.74F, 0.86F, 0.88F);
  const glm::vec3 tip = glm::mix(ground.cover, gfx::rgb(0xf0f5a0), random.between(0.15F, 0.7F));

  const float turn = random.between(0.0F, 6.28F);
  glm::vec2 outward(std::cos(turn), std::sin(turn));
  for (int blade = 0; blade < kBladesPerTuft; ++blade) {
    outward = {outward.x * 0.2F - outward.y * 0.98F, outward.x * 0.98F + outward.y * 0.2F};
    const glm::vec3 out = east * outward.x + north * outward.y;
    const glm::vec3 across = glm::cross(up, out) * 0.025F;
    const glm::vec3 foot = ground.position + out * 0.025F - up * 0.01F;
    const float height = size * random.between(0.5F, 0.85F);
    vertices.push_back({foot - across, gfx::packColour(root, 0), lit});
    vertices.push_back({foot + across, gfx::packColour(root, 0), lit});
    vertices.push_back({foot + (up + out * random.between(0.15F, 0.6F)) * (height * kTallestBlade),
                        gfx::packColour(tip, height), lit});
  }
}

}  // namespace

Meadow::Meadow(const GroundGrid& grid, const GroundAtlas& atlas, bool dense) {
  const int tufts = kTuftsPerPatch * (dense ? 2 : 1);
  vertices.reserve(grid.patches().size() * tufts * kBladesPerTuft * 2);
  Random random(7);

  for (const GroundPatch& patch : grid.patches()) {
    const auto first = static_cast<int>(vertices.size() / 3);
    for (int tuft = 0; tuft < tufts; ++tuft) {
      glm::vec2 cell = patch.corner;
      cell.x += random.between(0.0F, float{GroundGrid::kPatchCells});
      cell.y += random.between(0.0F, float{GroundGrid::kPatchCells});
      const GroundPoint ground = grid.between(patch.face, cell);
      const bool green = ground.cover.b < 0.6F;  // and not snow
      if (ground.covered <= 0 || !green) continue;
      addTuft(vertices, ground, atlas.lightAt(patch.face, cell / float{GroundGrid::kCells}), random);
    }
    lawns.push_back({patch, first, static_cast<int>(vertices.size() / 3) - first});
  }
}

GrassView::GrassView(gfx::Device& device)
    : device_(device),
      shader_(device.shaders.get("planet/grass.vert", "planet/lit_vertex.frag")),
      layout_(gfx::VertexArray::create()),
      vertices_(gfx::Buffer::create()) {}

void GrassView::build(const Meadow& meadow) {
  lawns_ = meadow.lawns;
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  gfx::upload(GL_ARRAY_BUFFER, meadow.vertices, GL_STATIC_DRAW);
  gfx::bindAttribute<BladeVertex>(0, 3, GL_FLOAT, offsetof(BladeVertex, position), gfx::Rate::perVertex);
  gfx::bindAttribute<BladeVertex>(1, 4, GL_UNSIGNED_BYTE, offsetof(BladeVertex, colour),
                                  gfx::Rate::perVertex);
  gfx::bindAttribute<BladeVertex>(2, 4, GL_UNSIGNED_BYTE, offsetof(BladeVertex, light), gfx::Rate::perVertex);
  glBindVertexArray(0);
}

void GrassView::draw(const Shot& shot) {
  // From far off a blade is thinner than a pixel, and would only flicker.
  const float share =
      (shot.quality == Quality::low ? 0.07F : 1) * (1 - glm::smoothstep(18.0F, 28.0F, glm::length(shot.eye)));
  shot.use(shader_);
  glBindVertexArray(layout_.id());
  glDisable(GL_CULL_FACE);
  for (const Meadow::Lawn& lawn : lawns_) {
    const GroundPatch& bounds = lawn.bounds;
    if (bounds.inSight(shot)) {
      device_.drawArrays(GL_TRIANGLES, 3 * lawn.firstBlade,
                         3 * static_cast<int>(static_cast<float>(lawn.blades) * share));
    }
  }
  glEnable(GL_CULL_FACE);
}

}  // namespace tinyworlds::planet
