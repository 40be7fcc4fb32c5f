// 구를 정육면체의 여섯 면처럼 그리드로 덮고 가중치 A*로 길을 찾은 뒤, 곧장 갈 수 있는 구간을 대원 하나로
// 편다. 닿을 수 없는 목표라면 가장 가까이 갈 수 있는 곳까지의 경로를 돌려준다.
//
// Pathfinding on a sphere centred on the origin: weighted A* on a cube-sphere grid, then string pulling.
// Places are unit vectors; lengths are in metres on a sphere of the given radius.
//
// The search overrates the distance left, and never relaxes a node: a cell keeps the first way found to it.
// So routes are short but not the shortest. A better way to a cell would differ only by the grid's zigzag,
// which string pulling removes anyway, and so each cell is queued once and the heap never grows past the map.
//
// Climbing costs nothing. A gap narrower than about a cell and two margins may count as closed;
// wall_following.h gets through those. Planning allocates nothing for routes of up to 256 legs.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <glm/vec3.hpp>
#include <span>
#include <utility>
#include <vector>

namespace tinyworlds {

struct RoutingSettings {
  // m. It turns angles into lengths; a wrong one scales every margin and obstacle.
  double radius = 10;
  // A cell is about 1.6 radius / cellsPerEdge wide. Too few close the gaps; time and memory go with its
  // square.
  int cellsPerEdge = 72;
  // m that routes keep from obstacles. It must be above 0. Too small scrapes corners; too large closes gaps.
  double margin = 0.08;
};

// Metres from the traveller's centre at a place to the nearest thing that it may not enter; negative inside.
// It needs to be accurate only near zero.
using SignedDistanceField = std::function<double(const glm::dvec3&)>;
using RoomField = SignedDistanceField;  // its name in release 1.0

// A round obstacle that is given with each query, as it may move. To keep a route inside a circle instead,
// give the cap that covers the rest of the sphere.
struct SphereCap {
  glm::dvec3 centre{0, 1, 0};
  double angle = 0;  // its radius, in radians
};

// The navigation grid. It never changes, so any number of planners can share one.
class RouteMap {
 public:
  static constexpr int kNone = -1;

  struct Cell {
    glm::vec3 place{0};
    int region = kNone;               // its connected component; kNone if it is blocked
    std::array<int, 8> neighbours{};  // or kNone
  };

  // Samples the field once for each cell, and keeps it for line-of-sight tests.
  RouteMap(const RoutingSettings& settings, SignedDistanceField signedDistance);

  // The settings that it was built with.
  [[nodiscard]] const RoutingSettings& settings() const { return settings_; }
  // Every cell, face by face.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  // The index of the cell that holds a place.
  [[nodiscard]] int cellAt(const glm::dvec3& place) const;
  // The number of cells in a region.
  [[nodiscard]] int regionSize(int region) const { return regionSizes_[region]; }
  // The field that it was built from.
  [[nodiscard]] double signedDistanceAt(const glm::dvec3& place) const { return signedDistance_(place); }
  // The same, by its name in release 1.0.
  [[nodiscard]] double roomAt(const glm::dvec3& place) const { return signedDistanceAt(place); }

 private:
  [[nodiscard]] std::array<int, 8> neighboursOf(int face, int column, int row) const;
  void findFreeCells();
  void labelRegions();

  RoutingSettings settings_;
  SignedDistanceField signedDistance_;
  std::vector<Cell> cells_;
  std::vector<int> regionSizes_;
};

struct Route {
  std::vector<glm::dvec3> corners;  // from the start to the end, joined by great circles
  bool reachesGoal = false;         // if not, it ends at the nearest place that can be reached
};

class RoutePlanner {
 public:
  // The map must outlive the planner.
  explicit RoutePlanner(const RouteMap& map);

  // Finds a route. The result is valid until the next call.
  const Route& plan(const glm::dvec3& start, const glm::dvec3& goal,
                    std::span<const SphereCap> obstacles = {});

 private:
  // What a search knows of a cell.
  struct Node {
    float cost = 0;  // radians from the start
    int parent = RouteMap::kNone;
    std::uint32_t search = 0;  // the rest is stale unless this is the present search
  };
  // An obstacle and its margin, in the form that is quickest to test.
  struct Bound {
    glm::vec3 centre;
    float cosine;
  };

  int searchAStar(int from, int to);
  void tracePath(const glm::dvec3& start, int last, const glm::dvec3& goal);
  void smoothPath();
  void pullString();
  void addToPath(const glm::dvec3& from, const glm::dvec3& to);
  void setObstacles(std::span<const SphereCap> obstacles);
  [[nodiscard]] double signedDistanceAt(const glm::dvec3& place) const;
  [[nodiscard]] bool isOpen(int cell) const;
  [[nodiscard]] glm::dvec3 placeOf(int cell) const;
  [[nodiscard]] bool inSight(const glm::dvec3& from, const glm::dvec3& to) const;
  [[nodiscard]] glm::dvec3 lastFreePlace(const glm::dvec3& from, const glm::dvec3& towards) const;
  [[nodiscard]] int nearestCell(const glm::dvec3& place, int region) const;
  int cellInSight(const glm::dvec3& place, int region);
  int startCell(const glm::dvec3& start);

  const RouteMap* map_;
  std::span<const SphereCap> obstacles_;
  std::vector<Bound> bounds_;
  std::vector<Node> nodes_;
  std::uint32_t search_ = 0;
  std::vector<std::pair<float, int>> queue_;  // priority and cell
  std::vector<glm::dvec3> path_;
  Route route_;
};

}  // namespace tinyworlds
