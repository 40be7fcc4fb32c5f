#include "scenes/planet/world/moons/waypoints.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tinyworlds::planet::moons {
namespace {

constexpr double kSpacing = 0.5;  // m, of the grid that is sampled
constexpr std::size_t kMostNodes = 1024;

// Whether the walker fits there with a little to spare, above whatever it can step over.
bool hasRoom(const Layout& layout, const glm::dvec3& feet, const glm::dvec3& up) {
  const double radius = kBuild.radius + 0.05;
  const glm::dvec3 chest = feet + up * (kBuild.stepHeight + radius);
  Contacts contacts;
  layout.solids.findContacts({chest, chest, radius}, 0, contacts);
  return contacts.empty();
}

// The garden is flat, so look down on it. Nothing if it is too steep there.
std::optional<glm::dvec3> gardenGround(const Layout& layout, double x, double z) {
  const glm::dvec3 above(x, 1.3, z);
  Contacts touching;
  const std::optional<double> drop =
      castCapsule(layout.solids, {above, above, 0.01}, -kFlatUp, 1.5, touching);
  if (drop > 0 && touching[0].normal.y > std::cos(kBuild.slopeLimit)) return touching[0].point;
  return std::nullopt;
}

bool isAtADrop(const Layout& layout, const glm::dvec3& feet) {
  constexpr double kMargin = 0.15;  // m
  return std::ranges::any_of(std::array<glm::dvec2, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                             [&](glm::dvec2 way) {
                               const std::optional<glm::dvec3> beside =
                                   gardenGround(layout, feet.x + kMargin * way.x, feet.z + kMargin * way.y);
                               return !beside || beside->y < feet.y - kBuild.stepHeight;
                             });
}

// Tries it, so that the graph has exactly the steps and slopes that the character takes.
bool canWalk(const Layout& layout, const glm::dvec3& from, const glm::dvec3& to) {
  constexpr double kStep = 1.0 / 20;  // s
  CharacterState walker = makeCharacter(from + kFlatUp * 0.2, kFlatUp, to - from);
  for (int step = 0; step < 16; ++step) {
    const glm::dvec3 way = (to - walker.position) * glm::dvec3(1, 0, 1);
    if (glm::length(way) < 0.12) return std::abs(walker.position.y - to.y) < kBuild.stepHeight;
    stepCharacter(walker, kBuild, {.move = glm::normalize(way)}, {.up = kFlatUp}, layout.solids, kStep);
    if (!walker.grounded()) return false;
  }
  return false;
}

}  // namespace

Waypoints::Waypoints(const Layout& layout) {
  for (int station = 0; station <= kGarden; ++station) {
    graphs_[station] = sample(layout, station);
    link(layout, station, graphs_[station]);
  }
}

// Each cell of a grid that the ground passes through gives a node, unless another is already near.
Waypoints::Graph Waypoints::sample(const Layout& layout, int station) {
  const Shape& shape = layout.shapes[station];
  const glm::ivec3 cells((shape.halfSize + shape.radius) / kSpacing + 1.0);
  Graph graph;
  const auto offer = [&](const glm::dvec3& position, const glm::dvec3& up) {
    const auto isNear = [&](const Node& node) {
      return glm::distance(node.position, position) < 0.7 * kSpacing;
    };
    if (graph.size() < kMostNodes && std::ranges::none_of(graph, isNear) && hasRoom(layout, position, up))
      graph.push_back({position, up});
  };
  for (int x = -cells.x; x <= cells.x; ++x) {
    for (int z = -cells.z; z <= cells.z; ++z) {
      for (int y = -cells.y; y <= cells.y && isRound(station); ++y) {
        const glm::dvec3 point = shape.pose.toWorld(glm::dvec3(x, y, z) * kSpacing);
        if (std::abs(signedDistance(shape, point).distance) > kSpacing / 2) continue;
        const Contact ground = layout.surfaceNear(station, point);
        offer(ground.point, ground.normal);
      }
      if (isRound(station) || std::abs(x) >= cells.x - 1 || std::abs(z) >= cells.z - 1) continue;  // no rim
      const std::optional<glm::dvec3> ground = gardenGround(layout, x * kSpacing, z * kSpacing);
      if (ground && !isAtADrop(layout, *ground)) offer(*ground, kFlatUp);
    }
  }
  return graph;
}

void Waypoints::link(const Layout& layout, int station, Graph& graph) {
  constexpr double kReach = 2.3 * kSpacing;  // a knight's move, so that ways run in sixteen directions
  for (std::size_t i = 0; i < graph.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const glm::dvec3& a = graph[i].position;
      const glm::dvec3& b = graph[j].position;
      if (glm::distance(a, b) > kReach || !hasRoom(layout, (a + b) / 2.0, graph[i].up)) continue;
      const bool raised = !isRound(station) && std::max(a.y, b.y) > 0.01;
      // From the lawn, one step at most: a walker that cuts a corner would run into the side of the ramp.
      if (raised && std::min(a.y, b.y) < 0.01 && std::max(a.y, b.y) > kBuild.stepHeight) continue;
      if (raised && !(canWalk(layout, a, b) && canWalk(layout, b, a))) continue;
      graph[i].neighbours.push_back(j);
      graph[j].neighbours.push_back(i);
    }
  }
}

// Height counts for more than distance, so that a point beside a ramp is not matched with a node on top of
// it.
std::size_t Waypoints::nearestNode(const Graph& graph, const glm::dvec3& point) {
  constexpr double kHeightWeight = 3;
  const auto distance = [&](const Node& node) {
    if (node.neighbours.empty()) return std::numeric_limits<double>::infinity();
    const glm::dvec3 offset = point - node.position;
    return glm::length(offset) + kHeightWeight * std::min(std::abs(glm::dot(offset, node.up)), kSpacing);
  };
  return static_cast<std::size_t>(std::ranges::min_element(graph, {}, distance) - graph.begin());
}

glm::dvec3 Waypoints::nearest(int station, const glm::dvec3& point) const {
  return graphs_[station][nearestNode(graphs_[station], point)].position;
}

// It searches from the goal, so that following the links from the start gives the points in order.
Path Waypoints::find(int station, const glm::dvec3& from, const glm::dvec3& to) const {
  constexpr double kUnseen = std::numeric_limits<double>::infinity();
  const Graph& graph = graphs_[station];
  const std::size_t start = nearestNode(graph, from);
  const std::size_t goal = nearestNode(graph, to);
  std::array<double, kMostNodes> open{};  // the cost of each node that is seen and not yet done
  std::array<bool, kMostNodes> done{};
  std::array<std::size_t, kMostNodes> towardGoal{};
  open.fill(kUnseen);
  open[goal] = 0;
  while (!done[start]) {
    const auto node =
        static_cast<std::size_t>(std::min_element(open.data(), open.data() + graph.size()) - open.data());
    const double cost = std::exchange(open[node], kUnseen);
    if (cost == kUnseen) return {};
    done[node] = true;
    for (const std::size_t next : graph[node].neighbours) {
      const double through = cost + glm::distance(graph[node].position, graph[next].position);
      if (done[next] || through >= open[next]) continue;
      open[next] = through;
      towardGoal[next] = node;
    }
  }

  Path path;
  for (std::size_t node = start; path.count + 1 < path.points.size(); node = towardGoal[node]) {
    path.points[path.count++] = graph[node].position;
    if (node != goal) continue;
    path.reachesGoal = glm::distance(graph[goal].position, to) < kSpacing;
    if (path.reachesGoal) path.points[path.count++] = to;
    break;
  }
  return path;
}

}  // namespace tinyworlds::planet::moons
