#include "scenes/kit/crate.h"

#include "scenes/kit/pieces.h"

namespace tinyworlds::kit {
namespace {

// A round sign with a carrot on it, which faces +z.
gfx::MeshData label() {
  gfx::MeshData sign;
  const auto disc = [&](float radius, float depth, std::uint32_t colour) {
    sign.add(gfx::cone(radius, 1, 14), gfx::stretch({0, 0, depth}, {0, 0, depth + 0.001F}),
             {gfx::rgb(colour)});
  };
  const auto paint = [&](glm::vec2 root, glm::vec2 length, std::uint32_t colour) {
    addLeaf(sign, {{root, 0.014F}, {0, 0, 1}, {}, gfx::packColour(gfx::rgb(colour))}, {length, 0}, {0, 0, 1});
  };
  for (const glm::vec2& leaf : {glm::vec2(0.01F, 0.08F), {0.075F, 0.035F}})
    paint({0.04F, 0.06F}, leaf, 0x489040);
  sign.add(gfx::lathe({{0, 0}, {0.04F, 0.12F}, {0.05F, 0.18F}, {0, 0.215F}}, 4),
           gfx::place({-0.075F, -0.12F, 0.014F}, {1, 1, 0.3F}, {0, 0, -0.56F}),
           {gfx::rgb(0xe85c18), gfx::rgb(0xf88428)});
  disc(0.175F, 0.006F, 0xf8ecd0);
  disc(0.21F, 0, 0x2c7890);
  return sign;
}

// One face, in the plane z = 0 and centred on the origin.
gfx::MeshData crateFace(gfx::Detail detail, bool labelled, Random& random) {
  gfx::MeshData face;
  const auto batten = [&](glm::vec2 from, glm::vec2 to, float depth) {
    addSlab(face, from, to, 0.14F, depth, wood(varied(gfx::rgb(0x2088b8), 0.05F, random)), detail);
  };
  for (const float side : {-0.39F, 0.39F}) {
    batten({side, -0.46F}, {side, 0.46F}, 0.04F);
    batten({-0.46F, side}, {0.46F, side}, 0.036F);
  }
  batten({-0.38F, -0.38F}, {0.38F, 0.38F}, 0.03F);
  // A plank is several strips of slightly different shades, which reads as grain at any quality level.
  const int strips = byDetail(detail, 4, 1, 1);
  for (const float y : {-0.255F, -0.085F, 0.085F, 0.255F}) {
    const glm::vec3 colour = varied(gfx::rgb(0xd8a864), 0.06F, random);
    for (int strip = 0; strip < strips; ++strip) {
      const float middle = y + 0.152F * (fraction(2 * strip + 1, 2 * strips) - 0.5F);
      addPanel(face, {0, middle, 0.008F}, {0.8F, 0.152F / static_cast<float>(strips)},
               wood(varied(colour, 0.075F, random)));
    }
  }
  for (int nail = 0; nail < byDetail(detail, 4, 0, 0); ++nail) {
    const glm::vec3 at = glm::vec3(glm::vec2(nail & 1, nail >> 1) * 0.82F - 0.41F, 0.045F);
    face.add(gfx::cone(0.026F, 1, 4), gfx::stretch(at, at + glm::vec3(0, 0, 0.018F)), {gfx::rgb(0xd0d6e0)});
  }
  if (labelled) face.add(label(), gfx::place({0, 0, 0.042F}));
  addPanel(face, {}, glm::vec2(0.92F), {gfx::rgb(0x542c18)});
  return face;
}

}  // namespace

gfx::MeshData crate(gfx::Detail detail) {
  Random random(7);
  gfx::MeshData box;
  for (int face = 0; face < 6; ++face) {
    const glm::vec3 angles = face < 4 ? glm::vec3(0, kTurn * fraction(face, 4), 0)
                                      : glm::vec3(kTurn * fraction(2 * face - 9, 4), 0, 0);
    box.add(crateFace(detail, face < 4 && detail == gfx::Detail::fine, random),
            gfx::place({0, 0.5F, 0}, glm::vec3(1), angles) * gfx::place({0, 0, 0.455F}));
  }
  for (int corner = 0; corner < 8; ++corner) {
    const glm::vec3 side = glm::vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0F - 1.0F;
    addBlock(box, side * 0.415F + glm::vec3(0, 0.5F, 0), glm::vec3(0.175F),
             {gfx::rgb(0xb88838), gfx::rgb(0xf0c868)}, detail);
  }
  // It is darker toward the ground, which hides some of the sky there.
  return gfx::MeshData().add(box, glm::mat4(1), {{0.82F, 0.79F, 0.8F}, glm::vec3(1)});
}

gfx::MeshData crateOutline() {
  return gfx::MeshData().add(gfx::box(glm::vec3(0.9F)), gfx::place({0, 0.5F, 0}));
}

}  // namespace tinyworlds::kit
