// A house is built in its own frame, with its door toward +z. A wall is built in the plane z = 0.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "scenes/village/view/shapes/pieces.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr float kPlinthHeight = 0.32F;
constexpr float kStoreyHeight = 1.55F;
constexpr float kEaves = 0.3F;  // how far a roof reaches past its walls

// A gabled roof with its ridge along z. It is steep at the top and flares at the eaves.
struct Roof {
  float halfSpan;  // to the wall
  float length;
  float wallTop;
  float rise;

  [[nodiscard]] float heightAt(float x) const {
    const float out = std::abs(x) / halfSpan;
    return wallTop + rise * (1 - out * (1.26F - 0.26F * out));
  }
  [[nodiscard]] glm::vec3 at(float x, float z, float lift = 0) const { return {x, heightAt(x) + lift, z}; }
};

// One row of tiles, between two distances from the ridge.
void addTileRow(MeshData& slope, const Roof& roof, float top, float foot, bool staggered,
                const glm::vec3& colour, Random& random) {
  const float end = roof.length / 2;
  const int columns = static_cast<int>(roof.length / 0.3F);
  const float width = roof.length / static_cast<float>(columns);
  const auto edge = [&](int column) {
    return std::clamp((static_cast<float>(column) - (staggered ? 0.5F : 0)) * width - end, -end, end);
  };
  for (int column = 0; column < columns + (staggered ? 1 : 0); ++column) {
    const float z = (edge(column) + edge(column + 1)) / 2;
    const glm::vec3 tip = roof.at(foot + (foot - top) * 0.35F, z, random.between(0.13F, 0.16F));
    addTile(slope, roof.at(top, z, 0.05F), tip, {0, 0, edge(column) - z}, varied(colour, 0.085F, random));
  }
}

// For low: three flat panels and a board at each end, in place of two rows of tiles and their beams.
void addPanelRow(MeshData& slope, const Roof& roof, float top, float foot, const glm::vec3& colour,
                 Random& random) {
  const Marking standIn(slope, kStandIn);
  constexpr float kLift = 0.1F;
  const float end = roof.length / 2;
  const std::array joints{-end, end * random.between(-0.5F, -0.15F), end * random.between(0.15F, 0.5F), end};
  for (std::size_t i = 1; i < joints.size(); ++i) {
    const glm::vec3 shade = varied(colour, 0.05F, random);
    slope.add(gfx::quad(roof.at(top, joints[i], kLift), roof.at(foot, joints[i], kLift),
                        roof.at(foot, joints[i - 1], kLift), roof.at(top, joints[i - 1], kLift)),
              glm::mat4(1), {shade * 1.05F, shade * 0.76F});
  }
  const MeshData board = gfx::quad(roof.at(top, end, kLift), roof.at(top, end, -kLift),
                                   roof.at(foot, end, -kLift), roof.at(foot, end, kLift));
  for (const float side : {-1.0F, 1.0F}) slope.add(board, place({}, {1, 1, side}), {kTimber});
}

MeshData roofSlope(const Roof& roof, const glm::vec3& colour, Random& random) {
  MeshData slope;
  const float reach = roof.halfSpan * 1.23F;
  const float end = roof.length / 2;
  const int rows = std::max(static_cast<int>(std::hypot(reach, roof.rise) / 0.27F), 2);
  for (int row = 0; row < rows; ++row) {
    const float top = reach * static_cast<float>(row) / static_cast<float>(rows);
    const float foot = reach * static_cast<float>(row + 1) / static_cast<float>(rows);
    const float next = std::min(2 * foot - top, reach);
    if (row % 2 == 0) addPanelRow(slope, roof, top, next, colour, random);
    const Marking ornament(slope, kOrnament);
    addTileRow(slope, roof, top, foot, row % 2 == 1, colour, random);
    if (row % 2 == 1) continue;
    for (const float z : {-end, end})
      addBeam(slope, roof.at(top, z, 0.03F), roof.at(next + 0.02F, z, 0.03F), 0.19F, {kTimber});
    slope.add(gfx::quad(roof.at(top, end), roof.at(next, end), roof.at(next, -end), roof.at(top, -end)),
              glm::mat4(1), {colour * 0.55F});
  }
  return slope;
}

MeshData roofMesh(const Roof& roof, const glm::vec3& colour, Random& random) {
  MeshData mesh = roofSlope(roof, colour, random);
  mesh.add(roofSlope(roof, colour, random), place({}, {-1, 1, 1}));
  const float end = roof.length / 2 + 0.08F;
  mesh.add(gfx::lathe({{0, 0}, {1, 0}, {1, 0.33F}, {1, 0.67F}, {1, 1}, {0, 1}}, 5),
           gfx::stretch(roof.at(0, -end, 0.07F), roof.at(0, end, 0.07F), 0.1F),
           {glm::mix(colour, glm::vec3(1), 0.15F)});
  return mesh;
}

// A grid, since light is baked at the vertices.
template <typename Height>
MeshData plaster(float width, std::uint32_t columns, Height topAt, const glm::vec3& colour, Random& random) {
  const auto rows = static_cast<std::uint32_t>(topAt(0.0F) * static_cast<float>(columns) / 2) + 1;
  MeshData mesh;
  for (std::uint32_t row = 0; row <= rows; ++row) {
    for (std::uint32_t column = 0; column <= columns; ++column) {
      const float x = (static_cast<float>(column) / static_cast<float>(columns) - 0.5F) * width;
      const float y = topAt(x) * static_cast<float>(row) / static_cast<float>(rows);
      const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back({{x, y, 0}, {0, 0, 1}, {}, gfx::packColour(varied(colour, 0.015F, random))});
      if (row == 0 || column == 0) continue;
      const std::uint32_t below = here - columns - 1;
      mesh.indices.insert(mesh.indices.end(), {below - 1, below, here, below - 1, here, here - 1});
    }
  }
  return mesh;
}

void addFlowerBox(MeshData& wall, const glm::vec3& at, float width, Random& random) {
  addBlock(wall, at, {width, 0.13F, 0.2F}, {kTimber, kPaleWood});
  wall.add(gfx::sphere(5, 2), place(at + glm::vec3(0, 0.08F, 0.02F), {width * 0.6F, 0.14F, 0.17F}),
           {rgb(0x3f8f3f), rgb(0x6cba48)});
  const Marking ornament(wall, kOrnament);
  const glm::vec3 petals = petalColour(random);
  for (const float x : {-0.4F, -0.14F, 0.14F, 0.4F}) {
    addBud(wall, at + glm::vec3(x * width, random.between(0.08F, 0.17F), 0.11F), 0.085F,
           {random.uniform() < 0.7 ? petals : rgb(0xff5f6e)});
  }
}

void addShutteredWindow(MeshData& wall, glm::vec2 at, const House& house, bool flowers, Random& random) {
  addWindow(wall, at, {0.38F, 0.48F});
  const glm::vec3 paint = rgb(house.shutters);
  for (const float side : {-0.345F, 0.345F}) {
    addPanel(wall, {at.x + side, at.y, 0.06F}, {0.2F, 0.58F}, {paint});
    const Marking ornament(wall, kOrnament);
    addPanel(wall, {at.x + side, at.y, 0.07F}, {0.1F, 0.42F}, {paint * 0.8F});
  }
  if (flowers) addFlowerBox(wall, {at.x, at.y - 0.37F, 0.12F}, 0.62F, random);
}

void addTimbers(MeshData& wall, float width, const House& house, bool gable) {
  const auto timber = [&](glm::vec2 from, glm::vec2 to) {
    const glm::vec3 side(glm::normalize(glm::vec2(to.y - from.y, from.x - to.x)) * 0.05F, 0);
    const glm::vec3 a(from, 0.03F);
    const glm::vec3 b(to, 0.03F);
    wall.add(gfx::quad(a - side, a + side, b + side, b - side), glm::mat4(1), {kTimber * 1.1F});
  };
  const float half = width / 2;
  const float top = house.wallHeight();
  addBeam(wall, {half, kPlinthHeight, 0}, {half, top, 0}, 0.17F, {kTimber});
  const auto plate = [&](float y, float thickness) {
    const Marking beam(wall, kOrnament);
    addBeam(wall, {-half, y, 0}, {half, y, 0}, thickness, {kTimber});
  };
  plate(top - 0.03F, 0.14F);
  if (house.storeys > 1) plate(kStoreyHeight, 0.17F);
  {
    const Marking boards(wall, kStandIn);
    if (gable) timber({-half, top}, {half, top});
    if (house.storeys > 1) timber({-half, kStoreyHeight}, {half, kStoreyHeight});
  }
  for (const float side : {-1.0F, 1.0F}) {
    if (house.storeys > 1) {
      timber({side * 0.6F, kStoreyHeight}, {side * 0.6F, top});
      if (width < 3) timber({side * half, kStoreyHeight}, {side * 0.6F, top});
    }
    if (!gable) continue;
    timber({side * 0.36F, top}, {side * 0.36F, top + house.roofRise * 0.62F});
    timber({side * 0.36F, top + house.roofRise * 0.4F}, {side * half * 0.72F, top});
  }
  if (gable) timber({-0.4F, top + house.roofRise * 0.56F}, {0.4F, top + house.roofRise * 0.56F});
}

void addPlinth(MeshData& wall, float width, Random& random) {
  {
    const Marking standIn(wall, kStandIn);
    addPanel(wall, {0, kPlinthHeight / 2, 0.05F}, {width + 0.1F, kPlinthHeight},
             {kStone * 0.78F, kStone * 0.92F});
  }
  const Marking stones(wall, kOrnament);
  for (float x = -width / 2 - 0.05F; x < width / 2;) {
    const float right = x + 0.75F > width / 2 ? width / 2 + 0.05F : x + random.between(0.3F, 0.5F);
    const float top = kPlinthHeight + random.between(-0.03F, 0.1F);
    const glm::vec3 colour = varied(kStone * 0.92F, 0.1F, random);
    addPanel(wall, {(x + right) / 2, top / 2, 0.05F}, {right - x, top}, {colour * 0.85F, colour});
    x = right;
  }
}

void addAwning(MeshData& wall, float centre, const glm::vec3& colour) {
  for (int stripe = 0; stripe < 7; ++stripe) {
    const float x = centre + static_cast<float>(stripe - 3) * 0.23F;
    const gfx::Paint paint{stripe % 2 == 0 ? colour : rgb(0xfffaf0)};
    wall.add(gfx::quad({-0.115F, 1.24F, 0.72F}, {0.115F, 1.24F, 0.72F}, {0.115F, 1.6F, 0.06F},
                       {-0.115F, 1.6F, 0.06F}),
             place({x, 0, 0}), paint);
    wall.add(arch(0.115F, 0.17F), place({x, 1.24F, 0.72F}, {1, -1, 1}), paint);
  }
  addBlock(wall, {centre, 0.24F, 0.35F}, {1.4F, 0.48F, 0.5F}, {kTimber, kPaleWood});
  for (const float x : {-0.5F, -0.17F, 0.17F, 0.5F}) {
    wall.add(gfx::sphere(5, 3), place({centre + x, 0.53F, 0.42F}, {0.14F, 0.1F, 0.19F}),
             {rgb(0xc4762e), rgb(0xf7c46a)});
  }
}

void addBalcony(MeshData& wall, Random& random) {
  addBlock(wall, {0, kStoreyHeight, 0.24F}, {1.6F, 0.08F, 0.48F}, {kTimber});
  addBeam(wall, {-0.8F, kStoreyHeight + 0.42F, 0.45F}, {0.8F, kStoreyHeight + 0.42F, 0.45F}, 0.07F,
          {kPaleWood});
  for (int post = -3; post <= 3; ++post) {
    const Marking marking(wall, post % 3 == 0 ? kAlways : kOrnament);
    const glm::vec3 foot(static_cast<float>(post) * 0.25F, kStoreyHeight, 0.45F);
    addBeam(wall, foot, foot + glm::vec3(0, 0.42F, 0), 0.06F, {kPaleWood});
  }
  for (const float x : {-0.45F, 0.45F}) addFlowerBox(wall, {x, kStoreyHeight + 0.36F, 0.55F}, 0.55F, random);
}

void addFrontage(MeshData& wall, const House& house, Random& random) {
  const float door = -house.size.x * 0.22F;
  const float window = house.size.x * 0.215F;
  addDoor(wall, door, glm::mix(rgb(house.shutters), kTimber, 0.15F));
  if (house.extra == House::Extra::awning) {
    addWindow(wall, {window, 0.92F}, {1.1F, 0.6F});
    addAwning(wall, window, rgb(0xe8574a));
  } else {
    addShutteredWindow(wall, {window, 1.0F}, house, true, random);
  }
  if (house.extra == House::Extra::balcony) addBalcony(wall, random);
  if (house.extra == House::Extra::porch) {
    wall.add(roofMesh({0.45F, 0.62F, 1.27F, 0.3F}, rgb(house.roof), random), place({door, 0, 0.27F}));
  }
}

// The walls are numbered from the front, anticlockwise from above.
MeshData wallMesh(const House& house, const Roof& roof, int number, Random& random) {
  const float width = house.size[number % 2];
  const bool gable = (number % 2 == 0) == house.gableInFront;
  const auto topAt = [&](float x) { return gable ? roof.heightAt(x) : roof.wallTop; };
  MeshData wall;
  addPlinth(wall, width, random);
  addTimbers(wall, width, house, gable);
  for (const auto& [mark, columns] : {std::pair(kOrnament, 4U), {kStandIn, 2U}}) {
    const Marking marking(wall, mark);
    wall.add(plaster(width, columns, topAt, rgb(house.wall), random));
  }
  if (gable) addWindow(wall, {0, roof.wallTop + 0.43F}, {0.32F, 0.38F});
  if (number == 0) {
    addFrontage(wall, house, random);
  } else {
    addShutteredWindow(wall, {0, 1.0F}, house, false, random);
  }
  if (house.storeys == 1) return wall;
  addShutteredWindow(wall, {0, 2.2F}, house, number == 0 && house.extra != House::Extra::balcony, random);
  if (width >= 3) {
    for (const float x : {-1.08F, 1.08F}) addWindow(wall, {x, 2.15F}, {0.38F, 0.48F});
  }
  return wall;
}

void addDormer(MeshData& mesh, const House& house, float x, Random& random) {
  const Roof roof{0.36F, 1.1F, 0.55F, 0.38F};
  MeshData dormer = roofMesh(roof, rgb(house.roof), random);
  addBlock(dormer, {0, 0.2F, 0}, {0.72F, 0.7F, 0.84F}, {rgb(house.wall)});
  dormer.add(gfx::triangle({-0.36F, 0.55F, 0.42F}, {0.36F, 0.55F, 0.42F}, {0, 0.93F, 0.42F}), glm::mat4(1),
             {rgb(house.wall)});
  MeshData window;
  addWindow(window, {0, 0.38F}, {0.3F, 0.32F});
  dormer.add(window, place({0, 0, 0.4F}));
  mesh.add(dormer, place({x, house.wallHeight() + 0.2F, house.size.y / 2 - 0.5F}));
}

void addChimney(MeshData& mesh, const glm::vec3& top, Random& random) {
  for (int course = 0; course < 4; ++course) {
    addBlock(mesh, top - glm::vec3(0, 0.39F + 0.34F * static_cast<float>(course), 0),
             glm::vec3(0.4F, 0.34F, 0.4F) + 0.015F * static_cast<float>(course),
             {varied(rgb(0xd0a48a), 0.08F, random)});
  }
  addBlock(mesh, top - glm::vec3(0, 0.2F, 0), {0.52F, 0.1F, 0.52F}, {kStone});
  mesh.add(gfx::cylinder(0.13F, 0.1F, 0.22F, 6), place(top - glm::vec3(0, 0.16F, 0)),
           {rgb(0xd9784a), rgb(0x8a4a36)});
}

MeshData houseMesh(const House& house, Random& random) {
  const glm::vec2 span = house.gableInFront ? house.size : glm::vec2(house.size.y, house.size.x);
  const Roof roof{span.x / 2, span.y + 2 * kEaves, house.wallHeight(), house.roofRise};
  const auto quarterTurns = [](int count) {
    return glm::vec3(0, static_cast<float>(count) * glm::half_pi<float>(), 0);
  };
  MeshData mesh;
  if (house.extra == House::Extra::dormer || house.extra == House::Extra::awning)
    addDormer(mesh, house, -0.25F, random);
  mesh.add(roofMesh(roof, rgb(house.roof), random),
           place({}, glm::vec3(1), quarterTurns(house.gableInFront ? 0 : 1)));
  for (int number = 0; number < 4; ++number) {
    const glm::vec3 angles = quarterTurns(number);
    mesh.add(wallMesh(house, roof, number, random),
             place(onGround(heading(angles.y) * house.size / 2.0F), glm::vec3(1), angles));
  }
  addChimney(mesh, house.chimneyTop(), random);
  // Old houses widen upward, and their ridges sag.
  for (gfx::Vertex& vertex : mesh.vertices) {
    glm::vec3& point = vertex.position;
    const float along = (house.gableInFront ? point.z : point.x) / (roof.length / 2);
    const float flare = 0.97F + 0.025F * point.y;
    point.y += 0.07F * std::max(point.y - roof.wallTop, 0.0F) * (along * along - 0.5F);
    point *= glm::vec3(flare, 1, flare);
  }
  return mesh;
}

}  // namespace

void addHouses(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 21));
  const gfx::Paint shudder{.swayTop = -0.25F};
  for (const House& house : layout.houses) {
    const glm::vec3 angles(0, house.facing, 0);
    if (scenery.house.model) {
      const glm::vec3 scale(std::min(house.size.x, house.size.y) + 2 * kEaves);
      scenery.house.placed.add(scenery.house.model->mesh, place(onGround(house.place), scale, angles),
                               shudder);
    } else {
      scenery.solid.add(houseMesh(house, random), place(onGround(house.place), glm::vec3(1), angles),
                        shudder);
    }
  }
}

}  // namespace tinyworlds::village
