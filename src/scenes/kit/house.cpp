// Each wall is built in the plane z = 0, and then turned into place.
#include "scenes/kit/house.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/kit/pieces.h"
#include "scenes/kit/roof.h"

namespace tinyworlds::kit {
namespace {

using gfx::Detail;
using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr float kPlinthHeight = 0.34F;
constexpr float kStoreyHeight = 1.55F;
constexpr glm::vec3 kWhitewash = rgb(0xf4ecdc);

MeshData arch(float halfWidth, float height) {
  MeshData mesh{{{{-halfWidth, 0, 0}, {0, 0, 1}}, {{halfWidth, 0, 0}, {0, 0, 1}}}, {}};
  for (std::uint32_t i = 0; i <= 6; ++i) {
    const float angle = static_cast<float>(i) * kTurn / 12;
    mesh.vertices.push_back(
        {{std::cos(angle) * halfWidth, height + (std::sin(angle) - 1) * halfWidth, 0}, {0, 0, 1}});
    mesh.indices.insert(mesh.indices.end(), {0, i + 1, i + 2});
  }
  return mesh;
}

class CottageBuilder {
 public:
  CottageBuilder(const Cottage& plan, Detail detail, std::uint32_t seed)
      : plan_(plan), detail_(detail), random_(seed) {}

  MeshData build() {
    MeshData house;
    if (plan_.extra == Cottage::Extra::dormer || plan_.extra == Cottage::Extra::awning) addDormer(house);
    addChimney(house);
    house.add(roof(gable_), standAt({}, plan_.gableInFront ? 0 : kTurn / 4));
    for (int number = 0; number < 4; ++number) {
      const float facing = kTurn * fraction(number, 4);
      house.add(wallMesh(number), standAt(outward(facing) * plan_.size[1 - number % 2] / 2.0F, facing));
    }
    // Old houses widen upward, and their ridges sag.
    for (gfx::Vertex& vertex : house.vertices) {
      glm::vec3& point = vertex.position;
      const float along = (plan_.gableInFront ? point.z : point.x) / (gable_.length / 2);
      const float flare = 0.97F + 0.025F * point.y;
      point.y += 0.07F * std::max(point.y - plan_.wallHeight, 0.0F) * (along * along - 0.5F);
      point *= glm::vec3(flare, 1, flare);
    }
    return house;
  }

 private:
  MeshData roof(const Gable& gable) { return gableRoof(gable, plan_.palette.roof, detail_, random_); }

  // The walls are numbered from the front, anticlockwise from above.
  MeshData wallMesh(int number) {
    const float width = plan_.size[number % 2];
    const bool gabled = (number % 2 == 0) == plan_.gableInFront;
    MeshData wall;
    if (number == 0) addFrontage(wall);
    if (number > 0) addShutteredWindow(wall, {0, 1}, false);
    if (twoStoreys_)
      addShutteredWindow(wall, {0, 2.17F}, number == 0 && plan_.extra != Cottage::Extra::balcony);
    for (const float x : {-1.08F, 1.08F}) {
      if (twoStoreys_ && width >= 3) wall.add(window({0.36F, 0.46F}, detail_), place({x, 2.15F, 0}));
    }
    if (gabled)
      wall.add(window({0.3F, 0.34F}, detail_), place({0, plan_.wallHeight + 0.27F * plan_.roofRise, 0}));
    if (detail_ != Detail::coarse) addTimbers(wall, width / 2, gabled);
    if (fine_) addStonework(wall, width / 2);
    if (fine_ && number % 2 == 0 && !twoStoreys_) addClimber(wall, width / 2);
    addPanel(wall, {0, (kPlinthHeight - plan_.footing) / 2, 0.02F},
             {width + 0.04F, kPlinthHeight + plan_.footing}, stone(kStone * (fine_ ? 0.7F : 0.9F)));
    // The plaster darkens toward the ground and under the eaves, where less of the sky reaches it.
    const int columns = gabled ? 4 : byDetail(detail_, 4, 2, 1);
    const int rows = byDetail(detail_, 4, 3, 1);
    const MeshData plastered = sheet(columns, rows, [&](int column, int row) {
      const float x = (fraction(column, columns) - 0.5F) * width;
      const float top = gabled ? gable_.heightAt(x) : plan_.wallHeight;
      const glm::vec3 shade =
          row == rows ? glm::vec3(0.78F, 0.72F, 0.68F) : glm::vec3(row == 0 ? 0.8F : 0.94F);
      return gfx::Vertex{
          {x, top * fraction(row, rows), 0}, {0, 0, 1}, {}, gfx::packColour(varied(shade, 0.02F, random_))};
    });
    return wall.add(plastered, glm::mat4(1), plaster(plan_.palette.wall));
  }

  void addTimbers(MeshData& wall, float half, bool gabled) {
    const auto timber = [&](glm::vec2 from, glm::vec2 to, float width = 0.11F) {
      addSlab(wall, from, to, 0.85F * width, width * 0.35F, wood(varied(kTimber, 0.08F, random_)), detail_);
    };
    const float top = plan_.wallHeight;
    const float rise = plan_.roofRise;
    addBeam(wall, {half, twoStoreys_ && fine_ ? kStoreyHeight : kPlinthHeight, 0}, {half, top, 0}, 0.17F,
            wood());
    timber({-half, top - 0.03F}, {half, top - 0.03F}, 0.16F);
    if (twoStoreys_) timber({-half - 0.05F, kStoreyHeight}, {half + 0.05F, kStoreyHeight}, 0.19F);
    if (gabled) timber({-0.36F * half, top + rise * 0.56F}, {0.36F * half, top + rise * 0.56F}, 0.12F);
    for (const float side : {-1.0F, 1.0F}) {
      if (twoStoreys_) timber({side * 0.62F, kStoreyHeight}, {side * 0.62F, top});
      if (twoStoreys_ && half < 1.5F) timber({side * half, kStoreyHeight}, {side * 0.62F, top}, 0.1F);
      if (!gabled) continue;
      timber({side * 0.34F, top}, {side * 0.34F, top + rise * 0.58F});
      timber({side * 0.34F, top + rise * 0.4F}, {side * half * 0.72F, top}, 0.1F);
    }
  }

  // A plinth, cornerstones below an upper storey, and a few stones that show through the plaster.
  void addStonework(MeshData& wall, float half) {
    const auto lay = [&](float left, float right, float y, float height, float depth) {
      addSlab(wall, {left, y}, {right, y}, height, depth, stone(varied(kStone, 0.11F, random_)), detail_);
    };
    for (float x = -half - 0.05F; x < half;) {
      const float right = x + 0.75F > half ? half + 0.05F : x + random_.between(0.32F, 0.55F);
      const float height = kPlinthHeight + random_.between(0.02F, 0.14F);
      lay(x, right, height / 2 - 0.02F, height, 0.08F);
      x = right;
    }
    for (int course = 0; course < 4; ++course) {
      const float y = 0.55F + 0.26F * static_cast<float>(course);
      const float x = random_.between(-0.85F, 0.65F) * half;
      if (course != 2) lay(x, x + 0.24F, y, 0.13F, 0.02F);
      if (!twoStoreys_) continue;
      lay(-half - 0.03F, -half + (course % 2 == 0 ? 0.3F : 0.17F), y, 0.26F, 0.04F);
      lay(half - (course % 2 == 0 ? 0.17F : 0.3F), half + 0.03F, y, 0.26F, 0.04F);
    }
  }

  // A rose, which climbs the right-hand corner.
  void addClimber(MeshData& wall, float half) {
    const float height = plan_.wallHeight * random_.between(0.65F, 1.0F);
    for (int i = 0; i < 34; ++i) {
      const float y = height * random_.between(0.12F, 1.0F);
      const float spread = 0.3F + 0.16F * std::sin(4 * y + height * 9);
      const float depth = random_.between(0.1F, 0.15F);
      const glm::vec3 at(half + 0.05F - spread * random_.between(0.0F, 1.0F), y, depth);
      const glm::vec3 green = glm::mix(rgb(0x35753f), rgb(0x8cbc4c), random_.between(0.0F, 1.0F));
      addLeaf(wall, {at, {0, 0.6F, 0.8F}, {}, gfx::packColour(green), 0.15F},
              {random_.between(-0.13F, 0.13F), -0.15F, 0.05F}, {0, 0.3F, 1});
      if (i % 4 == 0) addBud(wall, at + glm::vec3(0, 0, 0.08F), 0.07F, {rgb(0xf06c90), rgb(0xffc4d0)});
    }
  }

  void addFlowerBox(MeshData& wall, const glm::vec3& at, float width) {
    if (detail_ == Detail::coarse) return;
    addBlock(wall, at, {width, 0.13F, 0.2F}, wood());
    wall.add(gfx::sphere(5, 2), place(at + glm::vec3(0, 0.08F, 0.02F), {width * 0.6F, 0.14F, 0.17F}),
             {rgb(0x4c9448), rgb(0x84c054)});
    for (int i = 0; i < 5 && fine_; ++i) {
      const glm::vec3 petals = rgb(random_.below(3) == 0 ? 0xffd0d4 : 0xf25c68);
      addBud(wall,
             at + glm::vec3((fraction(i, 4) - 0.5F) * width * 0.85F, random_.between(0.06F, 0.17F), 0.12F),
             0.075F, {petals});
    }
  }

  void addShutteredWindow(MeshData& wall, glm::vec2 at, bool flowers) {
    wall.add(window({0.38F, 0.48F}, detail_), place({at, 0}));
    for (const float side : {-0.37F, 0.37F}) {
      if (detail_ == Detail::coarse) break;
      addSlab(wall, at + glm::vec2(side, -0.29F), at + glm::vec2(side, 0.29F), 0.22F, 0.055F,
              wood(plan_.palette.trim), detail_);
    }
    if (flowers) addFlowerBox(wall, {at.x, at.y - 0.38F, 0.12F}, 0.62F);
  }

  // A baker's stall.
  void addAwning(MeshData& wall, float centre) const {
    wall.add(window({1.1F, 0.6F}, detail_), place({centre, 0.92F, 0}));
    MeshData stripe =
        gfx::quad({-0.115F, 0, 0}, {0.115F, 0, 0}, {0.115F, 0.36F, -0.66F}, {-0.115F, 0.36F, -0.66F});
    stripe.add(arch(0.115F, 0.17F), place({}, {1, -1, 1}));
    for (int i = -3; i <= 3; ++i)
      wall.add(stripe, place({centre + static_cast<float>(i) * 0.23F, 1.24F, 0.72F}),
               {i % 2 == 0 ? kWhitewash : rgb(0xd8584a)});
    addBlock(wall, {centre, 0.24F, 0.35F}, {1.4F, 0.48F, 0.5F}, wood(kPaleWood), detail_);
    for (const float x : {-0.5F, -0.17F, 0.17F, 0.5F}) {
      wall.add(gfx::sphere(5, fine_ ? 3 : 2), place({centre + x, 0.53F, 0.42F}, {0.14F, 0.1F, 0.19F}),
               {rgb(0xc4762e), rgb(0xf7c46a)});
    }
  }

  void addBalcony(MeshData& wall) {
    const glm::vec3 rail(0, 0.42F, 0);
    const auto foot = [](float x) { return glm::vec3(x, kStoreyHeight, 0.45F); };
    addBlock(wall, {0, kStoreyHeight, 0.24F}, {1.6F, 0.08F, 0.48F}, wood());
    addBeam(wall, foot(-0.8F) + rail, foot(0.8F) + rail, 0.07F, wood(kPaleWood));
    for (int post = -3; post <= 3; post += fine_ ? 1 : 3)
      addBeam(wall, foot(fraction(post, 4)), foot(fraction(post, 4)) + rail, 0.06F, wood(kPaleWood));
    for (const float x : {-0.45F, 0.45F}) addFlowerBox(wall, {x, kStoreyHeight + 0.36F, 0.55F}, 0.55F);
  }

  void addFrontage(MeshData& wall) {
    const float offset = plan_.size.x * 0.22F;
    wall.add(door(plan_.palette.trim, detail_), place({-offset, 0, 0}));
    if (plan_.extra == Cottage::Extra::awning) {
      addAwning(wall, offset);
    } else {
      addShutteredWindow(wall, {offset, 1}, true);
    }
    if (plan_.extra == Cottage::Extra::balcony) addBalcony(wall);
    if (plan_.extra == Cottage::Extra::porch && detail_ != Detail::coarse)
      wall.add(roof({0.45F, 0.62F, 1.3F, 0.3F}), place({-offset, 0, 0.27F}));
  }

  void addDormer(MeshData& house) {
    MeshData dormer = roof({0.36F, 1.1F, 0.55F, 0.38F});
    dormer.add(window({0.3F, 0.32F}, detail_), place({0, 0.38F, 0.42F}));
    const gfx::Paint wall = plaster(plan_.palette.wall * 0.9F);
    addBlock(dormer, {0, 0.2F, 0}, {0.72F, 0.7F, 0.84F}, wall);
    dormer.add(gfx::triangle({-0.36F, 0.55F, 0.42F}, {0.36F, 0.55F, 0.42F}, {0, 0.93F, 0.42F}), glm::mat4(1),
               wall);
    const float size = std::min(plan_.roofRise / 1.4F, 1.0F);  // it stays below the ridge
    const glm::vec3 foot(-0.25F, plan_.wallHeight + 0.14F * plan_.roofRise, plan_.size.y / 2 - 0.5F * size);
    house.add(dormer, place(foot, glm::vec3(size)));
  }

  void addChimney(MeshData& house) {
    const auto below = [&](float depth) { return plan_.chimneyTop - glm::vec3(0, depth, 0); };
    const int courses = fine_ ? 5 : 1;
    for (int course = 0; course < courses; ++course) {
      const float width = random_.between(0.4F, 0.46F);
      addBlock(house, below(0.22F + 1.3F * fraction(2 * course + 1, 2 * courses)),
               {width, 1.34F / static_cast<float>(courses), width}, stone(varied(kStone, 0.09F, random_)));
    }
    addBlock(house, below(0.2F), {0.54F, 0.11F, 0.54F}, stone(kStone * 1.08F), detail_);
    house.add(gfx::cylinder(0.13F, 0.1F, 0.22F, fine_ ? 7 : 4), place(below(0.16F)),
              {rgb(0xd9784a), rgb(0x7a4636)});
  }

  const Cottage& plan_;
  Detail detail_;
  Random random_;
  bool fine_ = detail_ == Detail::fine;
  bool twoStoreys_ = plan_.wallHeight > 2.5F;
  Gable gable_{plan_.size[plan_.gableInFront ? 0 : 1] / 2,
               plan_.size[plan_.gableInFront ? 1 : 0] + 2 * kEaves, plan_.wallHeight, plan_.roofRise};
};

}  // namespace

MeshData cottage(const Cottage& plan, Detail detail, std::uint32_t seed) {
  return CottageBuilder(plan, detail, seed).build();
}

// The frame stands out from the wall, so that the pane lies deep behind it.
MeshData window(glm::vec2 size, Detail detail) {
  MeshData mesh;
  const glm::vec2 half = size / 2.0F + 0.03F;
  const auto bar = [&](glm::vec2 from, glm::vec2 to, float width, float depth, Detail shape) {
    addSlab(mesh, from, to, width, depth, wood(shape == Detail::fine ? kWhitewash * 0.9F : kTimber), shape);
  };
  if (detail != Detail::coarse) bar({0, -half.y}, {0, half.y}, 0.04F, 0.05F, Detail::plain);
  if (detail == Detail::fine) {
    bar({-half.x, 0.03F}, {half.x, 0.03F}, 0.035F, 0.045F, Detail::plain);
    for (const float side : {-1.0F, 1.0F}) {
      bar({side * half.x, -half.y}, {side * half.x, half.y}, 0.075F, 0.09F, detail);
      bar({-half.x - 0.07F, side * half.y}, {half.x + 0.07F, side * half.y}, 0.08F, 0.11F, detail);
    }
  } else {
    addPanel(mesh, {0, 0, 0.025F}, size + 0.12F, {kWhitewash});
  }
  addPanel(mesh, {0, 0, 0.035F}, size, {.bottom = rgb(0xf0b458), .top = rgb(0x8c5428), .nightGlow = 3});
  return mesh;
}

MeshData door(const glm::vec3& colour, Detail detail) {
  MeshData mesh;
  gfx::Paint boards = wood(colour);
  boards.top *= 0.9F;
  boards.glow = 0.15F;
  mesh.add(arch(0.31F, 1.19F), place({0, 0, 0.09F}), boards);
  if (detail != Detail::fine) return mesh.add(arch(0.41F, 1.3F), place({0, 0, 0.08F}), stone());

  // An arch of stones, round planks with a knob.
  Random random(5);
  const auto joint = [](int i) {
    const float angle = kTurn * fraction(std::clamp(i, 2, 7) - 2, 10);
    return glm::vec2(0, 0.88F - 0.44F * static_cast<float>(std::max({2 - i, i - 7, 0}))) +
           0.37F * glm::vec2(std::cos(angle), std::sin(angle));
  };
  for (int i = 0; i < 9; ++i)
    addSlab(mesh, joint(i), joint(i + 1), 0.18F, 0.17F, stone(varied(kStone * 1.08F, 0.08F, random)), detail);
  for (const float seam : {-0.1F, 0.1F})
    addPanel(mesh, {seam, 0.57F, 0.095F}, {0.022F, 1.14F}, {colour * 0.55F});
  addBud(mesh, {0.19F, 0.6F, 0.12F}, 0.05F, {rgb(0xffd76a)});
  addBlock(mesh, {0, -0.02F, 0.24F}, {0.85F, 0.24F, 0.42F}, stone(), detail);
  return mesh;
}

MeshData tower(const Tower& plan, Detail detail, std::uint32_t seed) {
  Random random(seed);
  const float top = plan.wallHeight;
  const auto radiusAt = [&](float y) { return glm::mix(plan.footRadius, plan.topRadius, y / top); };
  const auto onWall = [&](float angle, float y, float sunk) {
    const float lean = (plan.topRadius - plan.footRadius) / top;
    return place(outward(angle) * (radiusAt(y) - sunk) + glm::vec3(0, y, 0), glm::vec3(1), {lean, angle, 0});
  };
  MeshData mesh;
  mesh.add(conicalRoof(plan.topRadius + kEaves, plan.roofRise, plan.palette.roof, detail, random),
           place({0, top - 0.05F, 0}));
  mesh.add(door(plan.palette.trim, detail), onWall(0, 0, 0.05F));
  for (int i = 0; i < 3; ++i)
    mesh.add(window({0.26F, 0.42F}, detail), onWall(kTurn * fraction(i, 3), 2, 0.01F));
  // Stones lie close at the foot, and thin out upward.
  for (int i = 0; i < byDetail(detail, 12 * 15, 0, 0); ++i) {
    const int course = i / 15;
    const float y = 0.11F + 0.23F * static_cast<float>(course);
    const float angle = kTurn * fraction(2 * (i % 15) + course % 2, 30);
    if (random.between(0.0F, 1.0F) > std::max(1.5F - y * 1.2F, 0.14F) || std::cos(angle) > 0.88F) continue;
    const float half = radiusAt(y) * 0.2F;
    MeshData block;
    addSlab(block, {-half, 0}, {half, 0}, 0.23F, 0.055F, stone(varied(kStone, 0.11F, random)), detail);
    mesh.add(block, onWall(angle, y, 0.02F));
  }
  const int sides = byDetail(detail, 16, 10, 7);
  const auto ring = [&](float y, float out = 0) { return glm::vec2(radiusAt(y) + out, y); };
  mesh.add(gfx::lathe({ring(2.6F), ring(2.66F, 0.08F), ring(2.76F)}, sides), glm::mat4(1), wood());
  mesh.add(gfx::lathe({ring(-plan.footing), ring(0.7F)}, sides), glm::mat4(1), stone(kStone * 0.85F));
  return mesh.add(gfx::lathe({ring(0.7F), ring(1.6F), ring(top - 0.5F), ring(top)}, sides), glm::mat4(1),
                  plaster(plan.palette.wall * 0.92F));
}

MeshData windmill(const HousePalette& palette, Detail detail, std::uint32_t seed) {
  MeshData mill = tower({palette, 1.18F, 0.76F, 3.35F, 1.5F, 0.6F}, detail, seed);
  addBeam(mill, {0, kWindmillHub.y, 0.3F}, kWindmillHub, 0.22F, wood());
  return mill;
}

MeshData windmillSails(Detail detail) {
  MeshData sail;
  addBeam(sail, {0, 0, 0.03F}, {0, 2.25F, 0.03F}, 0.1F, wood());
  sail.add(gfx::twoSided(gfx::quad({0, 0.55F, 0}, {0.46F, 0.55F, 0}, {0.6F, 2.15F, 0}, {0, 2.15F, 0})),
           glm::mat4(1), {rgb(0xdcc098), kWhitewash * 0.92F});
  for (int rib = 0; rib < byDetail(detail, 5, 0, 0); ++rib) {
    const float y = 0.55F + 0.4F * static_cast<float>(rib);
    addBeam(sail, {-0.1F, y, 0.01F}, {0.45F + 0.09F * y, y, 0.01F}, 0.045F, wood(kPaleWood));
  }
  MeshData sails;
  for (int i = 0; i < 4; ++i) sails.add(sail, place({}, glm::vec3(1), {0, 0, kTurn * fraction(i, 4)}));
  return sails.add(gfx::sphere(6, 3), place({0, 0, 0.04F}, glm::vec3(0.18F)), wood());
}

}  // namespace tinyworlds::kit
