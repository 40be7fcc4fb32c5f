// Where everything on the moons is. It never changes, and the view builds its meshes from the same shapes.
// The flat stations have +y for up. Lengths are in metres.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <vector>

#include "techniques/character.h"
#include "techniques/collision_world.h"
#include "techniques/gravity_field.h"

namespace tinyworlds::planet::moons {

// The first eight solids are the stations themselves, in the order of the tour. Three fixed decks join the
// rides, and the solids after those stand on a station.
enum Solid : int { kBall, kCube, kRing, kAsteroid, kGarden, kLift, kFerry, kSeeSaw, kLanding, kPier, kPerch };
inline constexpr int kStations = 8;
inline constexpr int kNoStation = -1;

constexpr bool isRound(int station) { return station >= kBall && station <= kAsteroid; }

inline constexpr glm::dvec3 kFlatUp(0, 1, 0);
inline constexpr double kLiftTravel = 14;  // at 4 m/s, over 3 s of even speed
inline constexpr double kFerryTravel = 8.8;
inline constexpr double kPadRadius = 0.6;
inline constexpr CharacterSettings kBuild{.radius = 0.25, .height = 0.8, .stepHeight = 0.25};  // the rabbit's

// A place to stand, in the frame of a solid, so that it rides with it.
struct Spot {
  int solid = kBall;
  glm::dvec3 local{0};
};

// A jump from a spring flower throws the walker to another station.
struct Pad {
  int station;
  int target;
  glm::dvec3 position;
  glm::dvec3 up;
  glm::dvec3 launch;  // m/s, at the default gravity
};

// Something fixed that is in the way.
struct Prop {
  enum class Kind { tree, blossom, pine, cottage, tower, crystal };

  Kind kind;
  int station;
  glm::dvec3 foot;
  glm::dvec3 up;
  glm::dvec3 facing;
};

// The garden's terrace and stairs are boxes. A ramp is a box cut along its diagonal, and falls toward +z.
struct Block {
  glm::dvec3 low;
  glm::dvec3 high;
  bool ramp = false;
};

class Layout {
 public:
  Layout();

  [[nodiscard]] int stationOf(int solid) const { return stations_[solid]; }
  // The point of a round station's surface that is nearest to a point, with gravity's up there.
  [[nodiscard]] Contact surfaceNear(int station, const glm::dvec3& point) const;

  // By solid, with the rides at their starts. The asteroid's is that of its gravity, and its ground is a
  // mesh.
  std::array<Shape, kPerch + 1> shapes;
  CollisionWorld solids;
  std::vector<GravityField> fields;
  std::vector<Block> blocks;
  std::vector<Prop> props;
  std::vector<Pad> pads;
  std::array<Spot, kStations> starts;
  std::array<glm::dvec3, kStations> startFacings{};  // in the world
  std::array<Spot, kStations> stars;                 // the ground under each

 private:
  void addSolids();
  void addFields();
  void addProps();
  void addPads();
  void addSpots();

  std::vector<int> stations_;
};

// The asteroid's ground in a direction from its centre, in its own frame.
glm::dvec3 asteroidGround(const glm::dvec3& direction);

}  // namespace tinyworlds::planet::moons
