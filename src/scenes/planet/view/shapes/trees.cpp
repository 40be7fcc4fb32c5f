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

// It arches out along +z. Narrow leaflets hang from both sides of the rib, so one half is lit and the other
// shaded. The fewer they are, the wider.
MeshData palmFrond(int leaflets, float youth) {
  const auto rib = [](float t) { return glm::vec3(0, 0.8F * t - 0.95F * t * t, 0.92F * t); };
  const float step = 1 / static_cast<float>(leaflets);
  MeshData frond;
  for (const float side : {-1.0F, 1.0F}) {
    for (int i = 0; i < leaflets; ++i) {
      const float root = static_cast<float>(i) * step;
      const float length = 0.27F * std::sin(glm::pi<float>() * (0.13F + 0.7F * root));
      // `t` is along the rib, and `out` along the leaflet; both run from 0 to 1.
      const auto corner = [&](float t, float out) {
        const glm::vec3 leaflet(side * (1 - 0.55F * root * root), 0.1F - 0.55F * out - 0.5F * root * root,
                                0.6F);
        const float light = 0.12F + 0.25F * youth + 0.35F * t + 0.35F * out + 0.05F * side;
        frond.vertices.push_back(
            {.position = rib(t) + leaflet * (out * length),
             .normal = glm::normalize(glm::vec3(side * (0.1F + 0.4F * out), 1, t - 0.3F)),
             .colour = gfx::packColour(glm::mix(rgb(0x207858), rgb(0xa0d860), light)),
             .sway = 0.7F + 1.2F * t});
      };
      const auto first = static_cast<std::uint32_t>(frond.vertices.size());
      corner(root, 0);
      corner(root + step, 0);
      corner(root + 0.9F * step, 0.55F);
      corner(root + 0.6F * step, 1);
      corner(root + 0.12F * step, 0.55F);
      for (std::uint32_t next = first + 2; next < first + 5; ++next)
        frond.indices.insert(frond.indices.end(), {first, next - 1, next});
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
  // Young fronds stand up, and old ones hang.
  const int fronds = byDetail(detail, 10, 8, 6);
  for (int i = 0; i < fronds; ++i) {
    const float youth = kit::fraction(i, fronds - 1);
    tree.add(palmFrond(byDetail(detail, 13, 4, 2), youth),
             place(spine(1), glm::vec3(1 - 0.22F * youth * youth),
                   {0.2F - 0.85F * youth, 2.4F * static_cast<float>(i), 0}));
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

MeshData treeShape(PropKind kind, int variant, Detail detail, float leafiness) {
  using kit::Foliage;
  constexpr std::array<Foliage, 3> kOaks{
      {kit::kGreenLeaves, {rgb(0x38804c), rgb(0xbcd860)}, {rgb(0x287860), rgb(0x88cc70), rgb(0xf05848)}}};
  constexpr std::array<Foliage, 3> kBlossoms{{{rgb(0xc05888), rgb(0xf4c8d0), {}, true},
                                              {rgb(0xc06898), rgb(0xf8d0dc), {}, true},
                                              {rgb(0xd06470), rgb(0xffe0d2), {}, true}}};
  constexpr std::array<Foliage, 3> kPoplars{
      {{rgb(0xc88830), rgb(0xffe068)}, {rgb(0x5c9c50), rgb(0xd4e470)}, {rgb(0x48946c), rgb(0xb0e084)}}};
  constexpr std::array<glm::vec3, 3> kBerries{rgb(0xff8f9e), rgb(0xfff6e0), rgb(0xb7a4ff)};
  const std::uint32_t seed = hash(static_cast<std::uint32_t>(kind), variant);
  switch (kind) {
    case PropKind::oak: return kit::broadleaf({1.9F, 0.74F}, kOaks[variant], detail, seed, leafiness);
    case PropKind::blossom:
      return kit::broadleaf({1.75F, 0.74F, 1.18F}, kBlossoms[variant], detail, seed, leafiness);
    case PropKind::poplar: return kit::broadleaf({2, 0.4F, 1.4F}, kPoplars[variant], detail, seed, leafiness);
    case PropKind::pine: return kit::conifer({2, 0.56F, 1.58F}, {rgb(0x246858), rgb(0x70b878)}, detail, seed);
    case PropKind::palm: return palmShape(detail);
    default:
      return kit::bush(0.36F, {rgb(0x145848), rgb(0x58b070), kBerries[variant]}, detail, seed,
                       1.8F * leafiness);
  }
}

}  // namespace tinyworlds::planet
