// Ways over the moons and the garden: a waypoint graph, made by sampling the ground, and Dijkstra's search.
// It knows no shape, so a cube's edge, a ring's hole and the garden's stairs need no code of their own.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "scenes/planet/world/moons/layout.h"

namespace tinyworlds::planet::moons {

struct Path {
  std::array<glm::dvec3, 40> points{};
  std::size_t count = 0;
  bool reachesGoal = false;  // if not, it ends as near to it as there is room to stand
};

class Waypoints {
 public:
  explicit Waypoints(const Layout& layout);

  // Both points are on the ground of one station, from kBall to kGarden. It allocates nothing.
  [[nodiscard]] Path find(int station, const glm::dvec3& from, const glm::dvec3& to) const;
  [[nodiscard]] glm::dvec3 nearest(int station, const glm::dvec3& point) const;

 private:
  struct Node {
    glm::dvec3 position;
    glm::dvec3 up;
    std::vector<std::size_t> neighbours{};
  };
  using Graph = std::vector<Node>;

  static Graph sample(const Layout& layout, int station);
  static void link(const Layout& layout, int station, Graph& graph);
  static std::size_t nearestNode(const Graph& graph, const glm::dvec3& point);

  std::array<Graph, kGarden + 1> graphs_;
};

}  // namespace tinyworlds::planet::moons
