#include <glm/gtc/constants.hpp>

#include "scenes/planet/view/shapes/prop_models.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr float kPetalGlow = 0.85F;

gfx::Paint petalPaint(const glm::vec3& bottom, const glm::vec3& top) {
  return {bottom, top, 1, 1, kPetalGlow};
}

// A flat ring of petals, facing up.
MeshData petalRing(int petals, float radius) {
  MeshData ring;
  for (int i = 0; i < petals; ++i) {
    const float width = 2.3F / static_cast<float>(petals);
    ring.add(gfx::quad({0, 0, 0}, {-width, 0.15F, 0.8F}, {0, 0.2F, 1.05F}, {width, 0.15F, 0.8F}),
             place({0, 0, 0}, glm::vec3(radius),
                   {0, glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(petals), 0}));
  }
  return ring;
}

MeshData daisyHead(int variant, Detail detail) {
  const std::array petals{rgb(0xffffff), rgb(0xffe479), rgb(0xffc4da)};
  MeshData head;
  head.add(
      detail == Detail::fine ? petalRing(6, 0.07F) : gfx::cone(0.068F, 0.004F, byDetail(detail, 0, 6, 4)),
      glm::mat4(1), petalPaint(petals[variant], petals[variant]));
  if (detail == Detail::coarse) return head;
  return head.add(gfx::cone(0.025F, 0.018F, byDetail(detail, 6, 4, 0)), place({0, 0.006F, 0}),
                  petalPaint(rgb(0xffb340), rgb(0xffcf50)));
}

MeshData tulipHead(int variant, Detail detail) {
  const std::array petals{rgb(0xff7a80), rgb(0xffa860), rgb(0xff92c4)};
  MeshData cup = detail == Detail::fine
                     ? gfx::lathe({{0, -0.02F}, {0.042F, 0.005F}, {0.034F, 0.075F}, {0, 0.03F}}, 6)
                     : gfx::lathe({{0, -0.03F}, {0.048F, 0.04F}, {0, 0.07F}}, byDetail(detail, 0, 4, 3));
  for (int i = 12; i < 18 && detail == Detail::fine; i += 2) cup.vertices[i].position.y -= 0.022F;
  return MeshData().add(cup, glm::mat4(1),
                        petalPaint(petals[variant], glm::mix(petals[variant], glm::vec3(1), 0.35F)));
}

MeshData bluebellHead(int variant, Detail detail) {
  const std::array petals{rgb(0x8f9cff), rgb(0xb990f5), rgb(0x7cc4ff)};
  const gfx::Paint paint = petalPaint(petals[variant], glm::mix(petals[variant], glm::vec3(1), 0.45F));
  MeshData spike;
  const int bells = byDetail(detail, 3, 1, 1);
  for (int i = 0; i < bells; ++i) {
    const auto step = static_cast<float>(i);
    spike.add(gfx::cone(0.035F - 0.007F * step, bells == 1 ? 0.13F : 0.055F, byDetail(detail, 5, 4, 3)),
              place({0, 0.034F * step - 0.06F, 0}, glm::vec3(1), {0, step, 0}), paint);
  }
  return spike;
}

MeshData toadstool(int variant, Detail detail) {
  const std::array caps{rgb(0xff7d72), rgb(0x8fe4ee), rgb(0xffb870)};
  MeshData shape;
  const int sides = byDetail(detail, 9, 5, 4);
  const MeshData cap = detail == Detail::fine ? gfx::lathe({{0.1F, 0}, {0.072F, 0.055F}, {0, 0.08F}}, sides)
                                              : gfx::cone(0.11F, 0.08F, sides);
  shape.add(cap, place({0, 0.11F, 0}), {caps[variant], caps[variant], 0, 0, kPetalGlow});
  shape.add(gfx::lathe({{0.036F, -0.04F}, {0.024F, 0.12F}}, byDetail(detail, 5, 3, 3)), glm::mat4(1),
            {rgb(0xfff3dc)});
  for (int i = 0; i < byDetail(detail, 4, 0, 0); ++i) {
    const float angle = 1.5F * static_cast<float>(i);
    shape.add(
        gfx::cone(0.018F, 0.006F, 4),
        place({0.058F * std::sin(angle), 0.173F, 0.058F * std::cos(angle)}, glm::vec3(1), {0.45F, angle, 0}),
        {glm::vec3(1), glm::vec3(1), 0, 0, 1});
  }
  return shape;
}

}  // namespace

MeshData flowerShape(PropKind kind, int variant, Detail detail) {
  Random random(hash(static_cast<std::uint32_t>(kind), variant));
  MeshData clump;
  for (int i = 0; i < byDetail(detail, 3, 3, 2); ++i) {
    const float angle = 2.2F * static_cast<float>(i);
    const glm::vec3 out(std::sin(angle), 0, std::cos(angle));
    const float size = 1 - 0.2F * static_cast<float>(i);
    if (kind == PropKind::mushrooms) {
      if (i < 2)
        clump.add(toadstool(variant, detail),
                  place(out * 0.07F, glm::vec3(size * size * 0.9F), {0.15F, angle, 0}));
      continue;
    }
    const glm::vec3 top = out * random.between(0.08F, 0.16F) +
                          glm::vec3(0, (kind == PropKind::daisies ? 0.24F : 0.28F) * size, 0);
    const auto head =
        kind == PropKind::daisies ? daisyHead : (kind == PropKind::tulips ? tulipHead : bluebellHead);
    clump.add(head(variant, detail), place(top, glm::vec3(1), {0.25F, angle, 0}));
    const gfx::Paint green{rgb(0x4fa468), rgb(0x78c068), 0, 1};
    clump.add(gfx::cone(0.016F, 1.1F, 3), gfx::stretch(out * 0.04F - glm::vec3(0, 0.04F, 0), top), green);
    if (detail != Detail::fine) continue;
    clump.add(gfx::quad({0, 0, 0}, {-0.035F, 0.06F, 0.07F}, {0, 0.08F, 0.17F}, {0.035F, 0.06F, 0.07F}),
              place({0, 0, 0}, glm::vec3(1), {0, angle + 1, 0}), {green.bottom, green.top, 0, 0.4F});
  }
  return clump;
}

MeshData rockShape(int variant, Detail detail) {
  const gfx::Paint stone{rgb(0x66708c), rgb(0xb8bec6)};
  const MeshData boulder =
      gfx::faceted(gfx::lumpy(gfx::icosphere(byDetail(detail, 1, 0, 0)), 0.22F, variant + 3));
  MeshData rock;
  rock.add(boulder, place({0, 0.1F, 0}, {0.32F, 0.3F - 0.04F * static_cast<float>(variant), 0.28F}), stone);
  if (detail == Detail::coarse) return rock;
  return rock.add(gfx::faceted(gfx::icosphere(0)), place({0.27F, 0.01F, 0.17F}, {0.12F, 0.1F, 0.11F}), stone);
}

}  // namespace tinyworlds::planet
