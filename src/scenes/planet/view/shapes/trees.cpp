#include <array>
#include <glm/gtc/constants.hpp>

#include "scenes/kit/pieces.h"
#include "scenes/kit/trees.h"
#include "scenes/planet/view/shapes/prop_models.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

// It arches out along +z. Its leaflets hang from both sides of the rib, so one half is lit and the other
// shaded.
MeshData palmFrond(int leaflets) {
  const auto rib = [](float t) { return glm::vec3(0, 0.85F * t - 0.98F * t * t, 0.9F * t); };
  MeshData frond;
  for (const float side : {-1.0F, 1.0F}) {
    for (int i = 0; i < leaflets; ++i) {
      // `steps` is along the rib, in leaflets. `edge` is 0 on the rib and 1 at the tip.
      const auto corner = [&](float steps, float edge) {
        const float t = (static_cast<float>(i) + steps) / static_cast<float>(leaflets);
        const float width = edge * 0.2F * std::sin(glm::pi<float>() * (0.1F + 0.72F * t));
        const float light = 0.1F + 0.55F * t + 0.3F * edge + 0.1F * side + (i % 2 == 0 ? 0.04F : -0.04F);
        frond.indices.push_back(static_cast<std::uint32_t>(frond.vertices.size()));
        frond.vertices.push_back({.position = rib(t) + glm::vec3(side * width, -0.55F * width, 0.45F * width),
                                  .normal = glm::normalize(glm::vec3(0.5F * side, 1, t - 0.3F)),
                                  .colour = gfx::packColour(glm::mix(rgb(0x207858), rgb(0xa0d860), light)),
                                  .sway = 0.7F + 1.2F * t});
      };
      corner(side < 0 ? 1.4F : -0.7F, 0);
      corner(side < 0 ? -0.7F : 1.4F, 0);
      corner(0.9F, 1);
    }
  }
  return gfx::twoSided(frond);
}

MeshData palmShape(Detail detail) {
  MeshData tree;
  const auto spine = [&](float t) { return glm::vec3(0.2F * t * t, 1.55F * t - 0.08F, 0); };
  const int joints = byDetail(detail, 7, 3, 1);
  for (int i = 0; i < joints; ++i) {
    const float from = static_cast<float>(i) / static_cast<float>(joints);
    const float to = static_cast<float>(i + 1) / static_cast<float>(joints);
    tree.add(gfx::lathe({{0.8F, 0}, {1, 1.1F}}, byDetail(detail, 7, 5, 4)),
             gfx::stretch(spine(from), spine(to), 0.1F - 0.04F * from),
             {rgb(0xb08a68), rgb(0xd9b78c), 0.7F * from, 0.7F * to});
  }
  const MeshData frond = palmFrond(byDetail(detail, 16, 6, 4));
  for (int i = 0; i < 8; ++i) {
    tree.add(frond,
             place(spine(1), glm::vec3(1), {i % 2 == 0 ? 0.1F : -0.3F, 2.4F * static_cast<float>(i), 0}));
  }
  for (int i = 0; i < byDetail(detail, 3, 0, 0); ++i) {  // coconuts
    const float angle = 2.1F * static_cast<float>(i);
    const glm::vec3 out(std::sin(angle), -0.7F, std::cos(angle));
    tree.add(gfx::sphere(5, 3), place(spine(1) + 0.09F * out, glm::vec3(0.07F)),
             {rgb(0x70482c), rgb(0x9c6c40), 0.7F, 0.7F});
  }
  return tree;
}

}  // namespace

MeshData treeShape(PropKind kind, int variant, Detail detail) {
  using kit::Foliage;
  constexpr std::array<Foliage, 3> kOaks{
      {kit::kGreenLeaves, {rgb(0x38804c), rgb(0xbcd860)}, {rgb(0x287860), rgb(0x88cc70), rgb(0xf05848)}}};
  constexpr std::array<Foliage, 3> kBlossoms{
      {kit::kBlossom, {rgb(0xa478cc), rgb(0xf4d8f6)}, {rgb(0xe47c88), rgb(0xffe0d2)}}};
  constexpr std::array<Foliage, 3> kPoplars{
      {{rgb(0xc88830), rgb(0xffe068)}, {rgb(0x5c9c50), rgb(0xd4e470)}, {rgb(0x48946c), rgb(0xb0e084)}}};
  constexpr std::array<glm::vec3, 3> kBerries{rgb(0xff8f9e), rgb(0xfff6e0), rgb(0xb7a4ff)};
  constexpr float kLeafiness = 0.92F;
  const std::uint32_t seed = hash(static_cast<std::uint32_t>(kind), variant);
  switch (kind) {
    case PropKind::oak: return kit::broadleaf({1.9F, 0.74F}, kOaks[variant], detail, seed, kLeafiness);
    case PropKind::blossom:
      return kit::broadleaf({1.75F, 0.74F, 1.18F}, kBlossoms[variant], detail, seed, kLeafiness);
    case PropKind::poplar:
      return kit::broadleaf({2, 0.4F, 1.4F}, kPoplars[variant], detail, seed, kLeafiness);
    case PropKind::pine: return kit::conifer({2, 0.56F, 1.58F}, {rgb(0x246858), rgb(0x70b878)}, detail, seed);
    case PropKind::palm: return palmShape(detail);
    default: return kit::bush(0.36F, {rgb(0x206448), rgb(0x58a868), kBerries[variant]}, detail, seed, 1.5F);
  }
}

}  // namespace tinyworlds::planet
