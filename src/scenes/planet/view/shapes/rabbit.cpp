#include "scenes/planet/view/shapes/rabbit.h"

#include <cmath>
#include <glm/gtc/constants.hpp>

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr float kWalkerGlow = 1.28F;  // keeps it bright in the shade and after dusk
constexpr gfx::Paint kFur{rgb(0xffe6cc), rgb(0xfffaf0), 0, 0, kWalkerGlow};
constexpr gfx::Paint kCoat{rgb(0xe8544e), rgb(0xff7862), 0, 0, kWalkerGlow};
constexpr gfx::Paint kWool{rgb(0xffc440), rgb(0xffdc68), 0, 0, kWalkerGlow};
constexpr gfx::Paint kPink{rgb(0xffb4b8), rgb(0xffb4b8), 0, 0, kWalkerGlow};

MeshData earHalf(std::initializer_list<glm::vec2> profile) {
  const MeshData outline = gfx::lathe(profile, 8);
  MeshData ear;
  ear.add(outline, place({0, 0, 0}, {1, 1, 0.6F}), {kFur.top, kFur.top, 0, 0, kWalkerGlow});
  return ear.add(outline, place({0, 0.005F, 0.02F}, {0.6F, 0.85F, 0.35F}), kPink);
}

}  // namespace

MeshData rabbitBody() {
  const MeshData ball = gfx::sphere(10, 6);
  MeshData body;
  body.add(gfx::lathe({{0, 0.1F}, {0.185F, 0.1F}, {0.192F, 0.125F}, {0.165F, 0.26F}, {0.11F, 0.4F}}, 16),
           glm::mat4(1), kCoat);
  body.add(gfx::lathe({{0.11F, 0.355F}, {0.15F, 0.375F}, {0.155F, 0.41F}, {0.11F, 0.445F}}, 14), glm::mat4(1),
           kWool);
  body.add(ball, place({0, 0.125F, -0.2F}, glm::vec3(0.058F)), kFur);
  for (const float y : {0.2F, 0.29F})
    body.add(gfx::sphere(6, 3), place({0, y, 0.225F - 0.24F * y}, glm::vec3(0.02F)), kWool);
  body.add(gfx::roundedBox({0.2F, 0.17F, 0.11F}, 0.04F), place({0, 0.275F, -0.19F}),
           {rgb(0x3a9ca8), rgb(0x54bcc0)});
  body.add(gfx::roundedBox({0.21F, 0.08F, 0.125F}, 0.03F), place({0, 0.33F, -0.19F}), {rgb(0x74d2cc)});
  return body.add(gfx::sphere(6, 3), place({0, 0.295F, -0.252F}, glm::vec3(0.02F)), kWool);
}

MeshData rabbitHead() {
  const MeshData ball = gfx::sphere(8, 5);
  MeshData head;
  head.add(gfx::sphere(18, 10), place({0, 0.165F, 0}, {0.205F, 0.175F, 0.185F}), kFur);
  for (const float lean : {-0.5F, 0.1F, 0.6F}) {
    head.add(gfx::cone(0.022F, 0.07F, 5),
             place({-0.02F * lean, 0.325F, 0.04F}, glm::vec3(1), {0.3F, 0, lean}), kFur);
  }
  head.add(ball, place({0, 0.115F, 0.15F}, {0.06F, 0.04F, 0.046F}), kFur);
  head.add(ball, place({0, 0.14F, 0.194F}, {0.021F, 0.014F, 0.013F}), {rgb(0xf07c8c)});
  for (const float side : {-1.0F, 1.0F}) {
    head.add(ball, place({side * 0.128F, 0.118F, 0.128F}, {0.036F, 0.024F, 0.012F}, {0.25F, side * 0.7F, 0}),
             kPink);
  }
  return head;
}

MeshData rabbitEyes() {
  MeshData eyes;
  for (const float side : {-1.0F, 1.0F}) {
    eyes.add(gfx::sphere(8, 5),
             place({side * 0.082F, 0, 0.164F}, {0.023F, 0.032F, 0.014F}, {0, side * 0.4F, 0}),
             {rgb(0x3a2c44)});
    eyes.add(gfx::sphere(5, 3), place({side * 0.082F + 0.007F, 0.012F, 0.177F}, glm::vec3(0.008F)),
             {glm::vec3(1), glm::vec3(1), 0, 0, 2});
  }
  return eyes;
}

MeshData rabbitEar() {
  return earHalf({{0.03F, -0.03F}, {0.05F, 0.06F}, {0.058F, 0.14F}, {0.04F, 0.175F}, {0, 0.185F}});
}

MeshData rabbitEarTip() {
  return earHalf(
      {{0, -0.045F}, {0.045F, -0.03F}, {0.059F, 0.01F}, {0.052F, 0.08F}, {0.03F, 0.135F}, {0, 0.155F}});
}

MeshData scarfLink() {
  return MeshData().add(gfx::roundedBox({0.075F, 0.024F, 0.115F}, 0.01F), place({0, 0, -0.045F}), kWool);
}

MeshData rabbitArm() {
  MeshData arm;
  arm.add(gfx::sphere(8, 5), place({0, -0.06F, 0}, {0.047F, 0.09F, 0.047F}), kCoat);
  return arm.add(gfx::sphere(8, 5), place({0, -0.15F, 0}, glm::vec3(0.04F)), kFur);
}

MeshData rabbitFoot() {
  MeshData foot;
  foot.add(gfx::cylinder(0.04F, 0.04F, 0.12F, 6), place({0, 0.03F, 0}), kFur);
  return foot.add(gfx::sphere(10, 5), place({0, 0.04F, 0.025F}, {0.058F, 0.045F, 0.09F}),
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
    canopy.add(gfx::twoSided(facet), glm::mat4(1), {panel % 2 == 0 ? rgb(0x7fb2ff) : rgb(0xfffaf0)});
  }
  return canopy;
}

MeshData umbrellaHandle() {
  MeshData handle;
  handle.add(gfx::cylinder(0.011F, 0.011F, 1.06F, 5), place({0, -1, 0}), {rgb(0x9a6c50)});
  return handle.add(gfx::sphere(6, 4), place({0, -1, 0}, glm::vec3(0.026F)), {rgb(0x9a6c50)});
}

}  // namespace tinyworlds::planet
