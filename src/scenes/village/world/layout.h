// Where everything in the village stands. The ground is the plane y = 0, the plaza is at the origin, and the
// camera starts on the +z side. A place on the ground is (x, z), in metres.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <vector>

namespace tinyworlds::village {

inline constexpr float kPlazaRadius = 3.05F;
inline constexpr float kCrateSide = 1.8F;

inline glm::vec3 onGround(glm::vec2 place, float height = 0) { return {place.x, height, place.y}; }
inline glm::vec2 flat(const glm::vec3& point) { return {point.x, point.z}; }
glm::vec2 heading(float angle);  // a unit vector: +z at 0, +x at a quarter turn

struct Disc {
  glm::vec2 centre;
  float radius;
};

struct House {
  enum class Extra { porch, awning, dormer, balcony };

  glm::vec2 place;
  float facing;    // the heading of its front door
  glm::vec2 size;  // width and depth
  int storeys;
  float roofRise;
  bool gableInFront;
  Extra extra;
  std::uint32_t wall;  // colours, as 0xRRGGBB
  std::uint32_t roof;
  std::uint32_t shutters;

  [[nodiscard]] float wallHeight() const { return storeys == 1 ? 1.75F : 2.75F; }
  [[nodiscard]] glm::vec3 toWorld(const glm::vec3& local) const;
  [[nodiscard]] glm::vec3 chimneyTop() const;  // in its own frame
};

struct Tree {
  enum class Kind { oak, apple, blossom, golden, fir, poplar, bush };

  Kind kind;
  glm::vec2 place;
  float size;  // the radius of its crown
};

struct Sheep {
  glm::vec2 place;
  float facing;
  float size;
};

struct Layout {
  explicit Layout(std::uint32_t worldSeed);

  [[nodiscard]] float rimRadius(float angle) const;
  [[nodiscard]] glm::vec2 rim(float angle) const { return heading(angle) * rimRadius(angle); }
  // These four are distances, negative on the inside.
  [[nodiscard]] float toRim(glm::vec2 place) const;
  [[nodiscard]] float toWater(glm::vec2 place) const;
  [[nodiscard]] float toPaving(glm::vec2 place) const;
  [[nodiscard]] float toObstacle(glm::vec2 place) const;
  // The nearest place to this one that has room for the crate; nothing if it is off the island.
  [[nodiscard]] std::optional<glm::vec2> roomForCrate(glm::vec2 place) const;

  std::uint32_t seed;
  std::vector<House> houses;
  std::vector<Tree> trees;
  std::array<glm::vec2, 4> lamps{};
  std::vector<std::array<glm::vec2, 2>> lanes;
  std::vector<glm::vec3> perches;  // one for each dove
  std::array<Sheep, 3> flock{
      {{{-2.25F, 4.75F}, 1.0F, 1}, {{-2.6F, 5.95F}, -0.6F, 0.62F}, {{0.35F, 6.75F}, -1.05F, 1}}};
  std::array<glm::vec2, 2> benches{heading(-1.85F) * 3.45F, heading(1.95F) * 3.45F};
  Disc tower{{1.95F, -6.5F}, 0.9F};
  Disc pond{{3.3F, 5.35F}, 1.8F};
  Disc garden{{-4.5F, 4.9F}, 1.45F};
  Disc well{{4.35F, 2.35F}, 0.55F};
  float spillway = 0.47F;  // the heading at which the pond runs over the rim
  float jetty = -0.2F;     // and that of the landing stage
};

}  // namespace tinyworlds::village
