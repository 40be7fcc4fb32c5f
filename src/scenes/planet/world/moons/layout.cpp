#include "scenes/planet/world/moons/layout.h"

#include <cmath>
#include <memory>

#include "techniques/noise.h"
#include "techniques/sphere_geometry.h"

namespace tinyworlds::planet::moons {
namespace {

constexpr double kAsteroidRadius = 2.3;
constexpr double kAsteroidHalfLength = 1.5;  // of its core, along its own y

// A deck whose top is at `top`.
Shape deckShape(const glm::dvec3& top, double halfLength, double halfWidth, double thickness = 0.3) {
  return boxShape({.position = top - kFlatUp * (thickness / 2)}, {halfLength, thickness / 2, halfWidth},
                  0.03);
}

std::array<Shape, kPerch + 1> stationShapes() {
  constexpr double kHigh = kLiftTravel;
  constexpr double kLine = -2.85;  // the z of the ferry's way
  const glm::dvec3 asteroid(-5.5, 4.5, 12);
  const glm::dvec3 alongAsteroid = glm::normalize(glm::dvec3(1, 0.25, 0.2)) * kAsteroidHalfLength;
  return {sphereShape({-23.5, 18, kLine}, 3.2),
          boxShape({{-28, 11.5, 6.5}, glm::angleAxis(0.5, glm::normalize(glm::dvec3(1, 0.6, -0.5)))},
                   glm::dvec3(2.4), 0.8),
          torusShape({-19, 5.5, 14.5}, {0.2, 1, 0.3}, 3.4, 1.15),
          capsuleShape(asteroid - alongAsteroid, asteroid + alongAsteroid, kAsteroidRadius),
          deckShape({0, 0, 0}, 6, 4.5, 1),
          deckShape({7.4, 0, 0}, 1.3, 1.3),
          deckShape({4.4, kHigh, kLine}, 1.6, 1.1),
          deckShape({-11.5, kHigh, kLine}, 3, 0.9, 0.2),
          deckShape({7.4, kHigh, kLine}, 1.3, 1.45),
          deckShape({-7.25, kHigh, kLine}, 1.15, 1.3),
          deckShape({-15.85, kHigh, kLine}, 1.25, 1.3)};
}

// A cube's six faces, cut into quads and pressed onto the ground.
std::vector<Triangle> asteroidTriangles() {
  constexpr int kCells = 22;
  std::vector<Triangle> triangles;
  for (int face = 0; face < 6; ++face) {
    const auto corner = [face](int i, int j) {
      const double side = face < 3 ? 1 : -1;
      glm::dvec3 onCube;
      onCube[face % 3] = side;
      onCube[(face + 1) % 3] = side * (2.0 * i / kCells - 1);
      onCube[(face + 2) % 3] = 2.0 * j / kCells - 1;
      return asteroidGround(glm::normalize(onCube * glm::dvec3(1, 1.4, 1)));
    };
    for (int i = 0; i < kCells; ++i) {
      for (int j = 0; j < kCells; ++j) {
        triangles.push_back({corner(i, j), corner(i + 1, j), corner(i + 1, j + 1)});
        triangles.push_back({corner(i, j), corner(i + 1, j + 1), corner(i, j + 1)});
      }
    }
  }
  return triangles;
}

// Its slope and its two sides.
std::vector<Triangle> rampTriangles(const Block& ramp) {
  const auto& [low, high, isRamp] = ramp;
  const glm::dvec3 topLeft(low.x, high.y, low.z), topRight(high.x, high.y, low.z);
  const glm::dvec3 footLeft(low.x, low.y, high.z), footRight(high.x, low.y, high.z);
  return {{topLeft, footLeft, footRight},
          {topLeft, footRight, topRight},
          {topLeft, low, footLeft},
          {topRight, footRight, {high.x, low.y, low.z}}};
}

Shape propShape(const Prop& prop) {
  const auto post = [&](double radius, double height) {
    return capsuleShape(prop.foot, prop.foot + prop.up * (height - radius), radius);
  };
  if (prop.kind == Prop::Kind::tower) return post(0.5, 2.2);
  if (prop.kind == Prop::Kind::crystal) return post(0.3, 0.9);
  if (prop.kind != Prop::Kind::cottage) return post(0.14, 1.5);
  const glm::dmat3 axes(glm::cross(prop.up, prop.facing), prop.up, prop.facing);
  return boxShape({prop.foot + prop.up * 0.5, glm::quat_cast(axes)}, {0.68, 0.9, 0.56}, 0.05);
}

}  // namespace

glm::dvec3 asteroidGround(const glm::dvec3& direction) {
  // Where the ray meets the capsule: its side, or else one of its round ends.
  const double along = std::abs(direction.y);
  const double across = std::hypot(direction.x, direction.z);
  const double distance =
      along * kAsteroidRadius <= across * kAsteroidHalfLength
          ? kAsteroidRadius / across
          : kAsteroidHalfLength * along +
                std::sqrt(kAsteroidRadius * kAsteroidRadius - std::pow(kAsteroidHalfLength * across, 2));
  const glm::dvec3 smooth = direction * distance;
  return smooth + direction * (0.3 * valueNoise(smooth * 0.55 + 20.0, 3));
}

Layout::Layout() : shapes(stationShapes()) {
  addSolids();
  addFields();
  addPads();
  addSpots();
  addProps();
}

Contact Layout::surfaceNear(int station, const glm::dvec3& point) const {
  const Shape& shape = shapes[station];
  const SurfaceDistance surface = signedDistance(shape, point);
  glm::dvec3 ground = point - surface.normal * surface.distance;
  if (station == kAsteroid)
    ground = shape.pose.toWorld(asteroidGround(glm::normalize(shape.pose.toLocal(ground))));
  return {.point = ground, .normal = signedDistance(shape, ground).normal, .id = station};
}

void Layout::addSolids() {
  for (int solid = 0; solid <= kPerch; ++solid) {
    if (solid == kAsteroid) {
      solids.add(std::make_shared<const TriangleMesh>(asteroidTriangles()), shapes[solid].pose);
    } else {
      solids.add(shapes[solid]);
    }
    stations_.push_back(solid < kStations ? solid : solid == kLanding ? kLift : kSeeSaw);
  }
  blocks = {{{-1, 0, -4.4}, {4, 1, -1.9}},
            {{2.2, 0, -1.9}, {3.7, 1, 0.9}, true},     // 20 degrees
            {{-0.4, 0, -1.9}, {1.1, 1, -1.3}, true}};  // 59 degrees: too steep
  for (int step = 1; step <= 4; ++step)
    blocks.push_back({{-3 + 0.4 * step, 0, -3.9}, {-1, 0.2 * step, -2.3}});
  for (const Block& block : blocks) {
    if (block.ramp) {
      solids.add(std::make_shared<const TriangleMesh>(rampTriangles(block)));
    } else {
      solids.add(boxShape({.position = (block.low + block.high) / 2.0}, (block.high - block.low) / 2.0));
    }
    stations_.push_back(kGarden);
  }
}

// Close to a moon, its own pull hides all else. Next comes the flat stations' zone. Farther out, each moon
// still draws back a jump that went too high.
void Layout::addFields() {
  for (int station = kBall; station <= kAsteroid; ++station) {
    fields.push_back({.shape = shapes[station], .range = 3.8, .fade = 1.2, .priority = 2});
    fields.push_back({.shape = shapes[station], .range = 8, .priority = 0});
  }
  fields.push_back({.shape = planeShape({0, 0, 0}, kFlatUp),
                    .range = 1,
                    .priority = 1,
                    .zone = boxShape({.position = {-3.5, 6, -0.5}}, {15, 16, 6.5})});
}

void Layout::addPads() {
  const auto addPad = [&](int station, int target, const Contact& ground, const glm::dvec3& aim,
                          double speed) {
    pads.push_back(
        {station, target, ground.point, ground.normal, glm::normalize(aim - ground.point) * speed});
  };
  // Between two moons, a pair face each other where they are nearest. A launch rises 1.2 m past halfway.
  for (int station = kBall; station < kAsteroid; ++station) {
    Contact here = surfaceNear(station, shapes[station + 1].pose.position);
    Contact there;
    for (int round = 0; round < 8; ++round) {
      there = surfaceNear(station + 1, here.point);
      here = surfaceNear(station, there.point);
    }
    const double speed = std::sqrt(2 * kBuild.gravity * (glm::distance(here.point, there.point) / 2 + 1.2));
    addPad(station, station + 1, here, there.point, speed);
    addPad(station + 1, station, there, here.point, speed);
  }
  const glm::dvec3 overGarden(-3.6, 6, 3);
  addPad(kAsteroid, kGarden, surfaceNear(kAsteroid, overGarden), overGarden, 10.5);
  addPad(kGarden, kAsteroid, {.point = {-4.6, 0, 3.2}, .normal = kFlatUp}, {-4.9, 7, 8.5}, 10.5);
  const glm::dvec3 perch = shapes[kPerch].pose.position + glm::dvec3(-0.3, 0.15, 0);
  addPad(kSeeSaw, kBall, {.point = perch, .normal = kFlatUp}, perch + glm::dvec3(-3, 4.5, 0), 9);
}

void Layout::addSpots() {
  const auto onMoon = [&](int station, const glm::dvec3& local) {
    const RigidPose& pose = shapes[station].pose;
    return Spot{station, pose.toLocal(surfaceNear(station, pose.toWorld(local)).point)};
  };
  const auto onDeck = [&](int solid, double x, double z, double above = 0) {
    return Spot{solid, {x, shapes[solid].halfSize.y + shapes[solid].radius + above, z}};
  };
  // Each moon's start and heading, in its own frame, lie on a loop that nothing stands on.
  starts = {onMoon(kBall, {0, 3, 1.1}),    onMoon(kCube, {0, 3, 0}),   onMoon(kRing, {-5, 0, 0}),
            onMoon(kAsteroid, {-3, 0, 0}), onDeck(kGarden, -3.2, 1.2), onDeck(kLift, -0.3, 0.3),
            onDeck(kFerry, 0.6, 0),        onDeck(kSeeSaw, 1.8, 0)};
  startFacings = {glm::dvec3(0, 0, 1), {1, 0, 0},  {0, 0, 1},  {0, 1, 0},
                  {1, 0, 0},           {0, 0, -1}, {-1, 0, 0}, {-1, 0, 0}};
  for (int station = 0; station < kStations; ++station)
    startFacings[station] = shapes[station].pose.orientation * startFacings[station];
  stars = {onMoon(kBall, {0.9, 1.6, 2.9}), onMoon(kCube, {0, 0, 3}),      onMoon(kRing, {0, 2, 2.9}),
           onMoon(kAsteroid, {0, 5, 1}),   onDeck(kGarden, 1.2, -3.1, 1), onDeck(kLift, 0.6, -0.6),
           onDeck(kFerry, -0.8, 0),        onDeck(kSeeSaw, -0.5, 0)};
}

void Layout::addProps() {
  using enum Prop::Kind;
  const auto addProp = [&](Prop::Kind kind, int station, const glm::dvec3& local,
                           const glm::dvec3& facing = {0, 0, 1}) {
    const RigidPose& pose = shapes[station].pose;
    const Contact ground = isRound(station) ? surfaceNear(station, pose.toWorld(local))
                                            : Contact{.point = local, .normal = kFlatUp};
    props.push_back(
        {kind, station, ground.point, ground.normal, tangentAt(ground.normal, pose.orientation * facing)});
    solids.add(propShape(props.back()));
    stations_.push_back(station);
  };
  addProp(cottage, kBall, {1.9, 2.6, 0.3}, {-1, 0, -0.5});
  addProp(blossom, kBall, {-2.2, 2.4, -0.4});
  addProp(tree, kBall, {2.7, 0.7, 1.7});
  addProp(tree, kBall, {-2.6, -0.4, -1.9});
  addProp(blossom, kBall, {1.7, -2.2, -1.6});
  addProp(tree, kBall, {1.4, -1.9, 2.3});
  for (const glm::dvec3& place :
       {glm::dvec3(1.1, 3, -1.25), glm::dvec3(-1.2, 3, 1.2), glm::dvec3(3, -0.9, 1.25),
        glm::dvec3(-3, 0.8, -1.2), glm::dvec3(0.9, -3, -1.2), glm::dvec3(-1.2, -1.1, 3),
        glm::dvec3(-3, -1, 1.25)})
    addProp(pine, kCube, place);
  for (const glm::dvec3& place :
       {glm::dvec3(-1.4, 1.6, 2), glm::dvec3(1, -2.2, -2), glm::dvec3(-1.6, -0.6, -2),
        glm::dvec3(1.8, 1.9, -1.8), glm::dvec3(-0.3, -2.9, 1.7)})
    addProp(crystal, kAsteroid, place);
  addProp(cottage, kGarden, {-4.5, 0, -3.2}, {0.4, 0, 1});
  addProp(tower, kGarden, {5, 0, -3.4}, {-0.5, 0, 1});
  addProp(blossom, kGarden, {-5.2, 0, -1});
  addProp(tree, kGarden, {0.4, 0, 3.7});
  addProp(blossom, kGarden, {4.8, 0, 3.4});
  addProp(tree, kGarden, {3.3, 1, -3.8});
}

}  // namespace tinyworlds::planet::moons
