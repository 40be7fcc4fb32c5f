// 구를 정육면체의 여섯 면처럼 격자로 덮고 A*로 길을 찾은 뒤, 곧장 갈 수 있는 구간을 대원 하나로 편다.
// 닿을 수 없는 목표라면 가장 가까이 갈 수 있는 곳까지의 길을 돌려준다.
//
// Routes over a sphere centred on the origin. Places are unit vectors; lengths are in world units on a sphere
// of the given radius. A gap narrower than about a cell and two margins may count as closed. Routes are short
// but not the shortest, and climbing costs nothing. Planning allocates nothing for routes of up to 256 legs.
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
  double radius = 10;
  int cellsPerEdge = 72;  // a cell is about 1.6 radius / cellsPerEdge wide
  double margin = 0.08;   // the room that routes keep, where their ends allow
};

// How far the traveller's centre at a place is from anything that it may not enter; negative inside.
// It needs to be accurate only near zero.
using RoomField = std::function<double(const glm::dvec3&)>;

// A round obstacle that is given with each query, as it may move. To keep a route inside a circle instead,
// give the cap that covers the rest of the sphere.
struct SphereCap {
  glm::dvec3 centre{0, 1, 0};
  double angle = 0;  // its radius, in radians
};

// What never changes. Any number of planners can share one.
class RouteMap {
 public:
  static constexpr int kNone = -1;

  struct Cell {
    glm::vec3 place{0};
    int region = kNone;               // cells that are connected have the same; kNone if it is blocked
    std::array<int, 8> neighbours{};  // or kNone
  };

  RouteMap(const RoutingSettings& settings, RoomField room);

  [[nodiscard]] const RoutingSettings& settings() const { return settings_; }
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  [[nodiscard]] double roomAt(const glm::dvec3& place) const { return room_(place); }
  [[nodiscard]] int regionSize(int region) const { return regionSizes_[region]; }

 private:
  [[nodiscard]] std::array<int, 8> neighboursOf(int face, int column, int row) const;
  void findFreeCells();
  void labelRegions();

  RoutingSettings settings_;
  RoomField room_;
  std::vector<Cell> cells_;
  std::vector<int> regionSizes_;
};

struct Route {
  std::vector<glm::dvec3> corners;  // from the start to the end, joined by great circles
  bool reachesGoal = false;         // if not, it ends at the nearest place that can be reached
};

class RoutePlanner {
 public:
  explicit RoutePlanner(const RouteMap& map);  // which must outlive it

  // The result is valid until the next call.
  const Route& plan(const glm::dvec3& start, const glm::dvec3& goal,
                    std::span<const SphereCap> obstacles = {});

 private:
  struct Visit {
    float cost = 0;
    int parent = RouteMap::kNone;
    std::uint32_t search = 0;  // the rest is stale unless this is the present search
  };
  // An obstacle and its margin, in the form that is quickest to test.
  struct Bound {
    glm::vec3 centre;
    float cosine;
  };

  [[nodiscard]] double roomAt(const glm::dvec3& place) const;
  [[nodiscard]] bool isOpen(int cell) const;
  [[nodiscard]] glm::dvec3 placeOf(int cell) const;
  [[nodiscard]] bool inSight(const glm::dvec3& from, const glm::dvec3& to) const;
  [[nodiscard]] glm::dvec3 lastFreePlace(const glm::dvec3& from, const glm::dvec3& towards) const;
  [[nodiscard]] int nearestCell(const glm::dvec3& place, int region) const;
  int cellInSight(const glm::dvec3& place, int region);
  int search(int from, int to);
  void addToPath(const glm::dvec3& from, const glm::dvec3& to);
  void pullTight();

  const RouteMap* map_;
  std::span<const SphereCap> obstacles_;
  std::vector<Bound> bounds_;
  std::vector<Visit> visits_;
  std::uint32_t search_ = 0;
  std::vector<std::pair<float, int>> queue_;
  std::vector<glm::dvec3> path_;
  Route route_;
};

}  // namespace tinyworlds
