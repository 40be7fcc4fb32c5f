#include "scenes/kit/rabbit.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

namespace tinyworlds::kit {
namespace {

using gfx::Detail;
using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr float kWalkerGlow = 0.1F;  // keeps it bright in the shade
constexpr gfx::Paint kFur{rgb(0xd0bcb4), rgb(0xe0e4e8), 0, 0, kWalkerGlow};
constexpr gfx::Paint kCoat{rgb(0xc03040), rgb(0xf06450), 0, 0, kWalkerGlow};
constexpr gfx::Paint kWool{rgb(0xf4b030), rgb(0xffd458), 0, 0, kWalkerGlow};
constexpr gfx::Paint kPink{rgb(0xffb0b4), rgb(0xffb0b4), 0, 0, kWalkerGlow};
constexpr gfx::Paint kLeather{rgb(0x744834), rgb(0x94623f), 0, 0, kWalkerGlow};
constexpr gfx::Paint kInk{rgb(0x5c3840)};

// So many sides or rings at the finest detail, and fewer below it.
int fewer(Detail detail, int count) {
  return std::max(count * gfx::byDetail(detail, 10, 6, 4) / 10, std::min(count, 3));
}

MeshData ball(Detail detail, int sides, int rings) {
  return gfx::sphere(fewer(detail, sides), fewer(detail, rings));
}

MeshData earHalf(Detail detail, std::initializer_list<glm::vec2> profile) {
  const MeshData outline = gfx::lathe(profile, fewer(detail, 10));
  MeshData ear;
  ear.add(outline, place({0, 0, 0}, {1, 1, 0.6F}), {kFur.top, kFur.top, 0, 0, kWalkerGlow});
  if (detail == Detail::coarse) return ear;
  return ear.add(outline, place({0, 0.005F, 0.02F}, {0.6F, 0.85F, 0.35F}), kPink);
}

// A cord through some points, for straps and the lines of the face.
void addCord(MeshData& mesh, Detail detail, std::initializer_list<glm::vec3> points, float radius,
             const gfx::Paint& paint) {
  if (detail == Detail::coarse) return;
  const MeshData link = gfx::lathe({{1, -0.12F}, {1, 1.12F}}, fewer(detail, 5));
  for (const glm::vec3* point = points.begin(); point + 1 != points.end(); ++point)
    mesh.add(link, gfx::stretch(point[0], point[1], radius), paint);
}

}  // namespace

MeshData rabbitBody(Detail detail) {
  MeshData body;
  // A coat that flares to a pale hem.
  body.add(gfx::lathe({{0.182F, 0.135F}, {0.176F, 0.19F}, {0.158F, 0.27F}, {0.13F, 0.35F}, {0.1F, 0.41F}},
                      fewer(detail, 16)),
           glm::mat4(1), kCoat);
  body.add(gfx::lathe({{0, 0.12F}, {0.17F, 0.105F}, {0.192F, 0.122F}, {0.18F, 0.145F}}, fewer(detail, 16)),
           glm::mat4(1), kFur);
  body.add(gfx::lathe({{0.11F, 0.355F}, {0.148F, 0.37F}, {0.158F, 0.4F}, {0.145F, 0.43F}, {0.11F, 0.445F}},
                      fewer(detail, 14)),
           glm::mat4(1), kWool);
  body.add(gfx::lumpy(gfx::icosphere(detail == Detail::fine ? 1 : 0), 0.15F, 2),
           place({0, 0.135F, -0.205F}, glm::vec3(0.06F)), kFur);
  for (const float y : {0.2F, 0.285F})
    body.add(ball(detail, 6, 3), place({0, y, 0.222F - 0.24F * y}, glm::vec3(0.018F)), kWool);

  // The rucksack, a strap that holds the umbrella on it, and two that run over the shoulders and under the
  // arms.
  body.add(gfx::roundedBox({0.21F, 0.17F, 0.12F}, 0.04F), place({0, 0.27F, -0.185F}),
           {rgb(0x2c8494), rgb(0x44a8b0)});
  body.add(gfx::roundedBox({0.22F, 0.08F, 0.135F}, 0.03F), place({0, 0.325F, -0.185F}), {rgb(0x60c0bc)});
  addCord(body, detail, {{0, 0.27F, -0.25F}, {0, 0.39F, -0.245F}, {0, 0.42F, -0.2F}, {0, 0.36F, -0.13F}},
          0.013F, kLeather);
  body.add(ball(detail, 6, 3), place({0, 0.275F, -0.255F}, glm::vec3(0.024F)), kWool);
  for (const float side : {-1.0F, 1.0F}) {
    const auto at = [&](float x, float y, float z) { return glm::vec3(side * x, y, z); };
    addCord(body, detail,
            {at(0.075F, 0.37F, 0.1F), at(0.1F, 0.29F, 0.12F), at(0.15F, 0.22F, 0.085F),
             at(0.175F, 0.205F, -0.02F), at(0.1F, 0.21F, -0.16F)},
            0.014F, kLeather);
  }
  return body;
}

MeshData rabbitHead(Detail detail) {
  // One surface: an egg with full cheeks and a soft muzzle.
  MeshData skull = ball(detail, 20, 12);
  for (gfx::Vertex& vertex : skull.vertices) {
    const glm::vec3 way = vertex.normal;
    const float cheeks = std::exp(-7 * (way.y + 0.35F) * (way.y + 0.35F));
    const float muzzle = std::exp(14 * (glm::dot(way, glm::vec3(0, -0.29F, 0.957F)) - 1));
    vertex.position *= glm::vec3(1 + 0.13F * cheeks, 1, 1 + 0.12F * muzzle);
  }
  const MeshData spot = ball(detail, 8, 5);
  MeshData head;
  head.add(skull, place({0, 0.165F, 0}, {0.19F, 0.175F, 0.182F}), kFur);
  for (const float lean : {-0.5F, 0.1F, 0.6F})
    head.add(gfx::cone(0.022F, 0.07F, 5),
             place({-0.02F * lean, 0.325F, 0.04F}, glm::vec3(1), {0.3F, 0, lean}), kFur);
  if (detail == Detail::coarse) return head;
  head.add(spot, place({0, 0.142F, 0.196F}, {0.021F, 0.014F, 0.013F}), {rgb(0xf07c8c)});
  for (const float side : {-1.0F, 1.0F}) {
    head.add(spot, place({side * 0.135F, 0.118F, 0.133F}, {0.036F, 0.024F, 0.012F}, {0.25F, side * 0.7F, 0}),
             kPink);
    addCord(head, detail,
            {{0, 0.135F, 0.2F},
             {0, 0.112F, 0.195F},
             {side * 0.016F, 0.098F, 0.188F},
             {side * 0.034F, 0.101F, 0.184F},
             {side * 0.044F, 0.113F, 0.183F}},
            0.0042F, kInk);
  }
  return head.add(spot, place({0, 0.088F, 0.175F}, {0.017F, 0.016F, 0.01F}, {0.5F, 0, 0}), {rgb(0xe06070)});
}

MeshData rabbitEyes(Detail detail) {
  MeshData eyes;
  for (const float side : {-1.0F, 1.0F}) {
    eyes.add(ball(detail, 10, 5),
             place({side * 0.082F, 0, 0.16F}, {0.031F, 0.042F, 0.016F}, {0, side * 0.4F, 0}),
             {rgb(0x6c4030), rgb(0x181020)});
    eyes.add(ball(detail, 5, 3), place({side * 0.082F + 0.007F, 0.014F, 0.174F}, glm::vec3(0.0095F)),
             {glm::vec3(1), glm::vec3(1), 0, 0, 0.8F});
  }
  return eyes;
}

MeshData rabbitEar(Detail detail) {
  return earHalf(detail, {{0.03F, -0.03F}, {0.05F, 0.06F}, {0.058F, 0.14F}, {0.04F, 0.175F}, {0, 0.185F}});
}

MeshData rabbitEarTip(Detail detail) {
  return earHalf(
      detail,
      {{0, -0.045F}, {0.045F, -0.03F}, {0.059F, 0.01F}, {0.052F, 0.08F}, {0.03F, 0.135F}, {0, 0.155F}});
}

MeshData scarfLink() {
  return MeshData().add(gfx::roundedBox({0.075F, 0.024F, 0.115F}, 0.01F), place({0, 0, -0.045F}), kWool);
}

MeshData rabbitArm(Detail detail) {
  MeshData arm;
  // A sleeve that widens to a cuff, and a mitten.
  arm.add(gfx::lathe({{0.06F, -0.125F}, {0.054F, -0.04F}, {0.04F, 0.015F}, {0, 0.035F}}, fewer(detail, 8)),
          glm::mat4(1), {kCoat.top, kCoat.top, 0, 0, kWalkerGlow});
  arm.add(ball(detail, 8, 3), place({0, -0.128F, 0}, {0.066F, 0.026F, 0.066F}), kFur);
  return arm.add(ball(detail, 8, 5), place({0, -0.168F, 0}, {0.048F, 0.05F, 0.048F}), kWool);
}

MeshData rabbitLeg(Detail detail) {
  return MeshData().add(gfx::lathe({{0.034F, 0}, {0.04F, 0.4F}, {0.06F, 1}}, fewer(detail, 8)), glm::mat4(1),
                        kFur);
}

MeshData rabbitFoot(Detail detail) {
  MeshData foot;
  foot.add(gfx::cylinder(0.044F, 0.05F, 0.04F, 8), place({0, 0.05F, -0.01F}), kLeather);
  return foot.add(ball(detail, 10, 5), place({0, 0.04F, 0.025F}, {0.058F, 0.045F, 0.09F}),
                  {rgb(0x8a5a48), rgb(0xb07c5c)});
}

MeshData umbrellaCanopy() {
  constexpr int kPanels = 10;
  const MeshData dome = gfx::lathe({{0.46F, -0.22F}, {0.37F, -0.11F}, {0.2F, -0.03F}, {0, 0}}, kPanels);
  MeshData canopy;
  for (std::size_t i = 0; i < dome.indices.size(); i += 3) {
    MeshData facet{{dome.vertices[dome.indices[i]], dome.vertices[dome.indices[i + 1]],
                    dome.vertices[dome.indices[i + 2]]},
                   {0, 1, 2}};
    const glm::vec3 middle =
        facet.vertices[0].position + facet.vertices[1].position + facet.vertices[2].position;
    const auto panel =
        static_cast<int>((std::atan2(middle.x, middle.z) / glm::two_pi<float>() + 1) * kPanels);
    canopy.add(gfx::twoSided(facet), glm::mat4(1), {panel % 2 == 0 ? rgb(0x2c8c9c) : rgb(0x50b4b8)});
  }
  return canopy;
}

MeshData umbrellaHandle() {
  MeshData handle;
  handle.add(gfx::cylinder(0.011F, 0.011F, 1.06F, 5), place({0, -1, 0}), {rgb(0x9a6c50)});
  return handle.add(gfx::sphere(6, 4), place({0, -1, 0}, glm::vec3(0.026F)), {rgb(0x9a6c50)});
}

}  // namespace tinyworlds::kit
