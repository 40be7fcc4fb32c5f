#include "sphere_routing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sphere_geometry.h"

namespace tinyworlds {
namespace {

constexpr int kNoCell = RouteMap::kNone;
constexpr int kAnyRegion = RouteMap::kNone;
constexpr int kUnlabelled = -2;  // a free cell's region, until it is known
constexpr double kFaceAngle = std::numbers::pi / 2;
constexpr double kLongestLeg = 2.5;  // radians; nearer to opposite points the great circle is ill defined

// Whether a place is on the leg between two others.
bool liesBetween(const glm::dvec3& from, const glm::dvec3& middle, const glm::dvec3& to) {
  const double direct = angleBetween(from, to);
  return direct < kLongestLeg && angleBetween(from, middle) + angleBetween(middle, to) < direct + 1e-12;
}

}  // namespace

// ---- Planning ----

const Route& RoutePlanner::plan(const glm::dvec3& start, const glm::dvec3& goal,
                                std::span<const SphereCap> obstacles) {
  setObstacles(obstacles);
  const bool goalIsFree = signedDistanceAt(goal) >= 0;
  //! [plan a route]
  route_.corners.assign({start, goal});
  // 1. Go straight only if nothing is in the way.
  route_.reachesGoal = goalIsFree && inSight(start, goal);
  if (route_.reachesGoal) return route_;
  // 2. Find grid cells for both ends, on the same piece of land.
  const int first = startCell(start);
  if (first == kNoCell) {
    route_.corners.back() = start;
    return route_;
  }
  const int region = map_->cells()[first].region;
  const int end = goalIsFree ? cellInSight(goal, region) : kNoCell;
  const int target = end != kNoCell ? end : nearestCell(goal, region);
  // 3. Search the grid, then cut the corners by string pulling.
  const int last = searchAStar(first, target);
  route_.reachesGoal = last == end;
  tracePath(start, last, goal);
  smoothPath();
  return route_;
  //! [plan a route]
}

// Weighted A*. Returns `to`, or if obstacles cut it off, the nearest cell to it that was reached.
int RoutePlanner::searchAStar(int from, int to) {
  // A heuristic weight above 1 visits far fewer cells, for a few percent of length.
  constexpr float kHeuristicWeight = 1.3F;
  const std::span<const RouteMap::Cell> cells = map_->cells();
  const glm::vec3 target = cells[to].place;
  const auto heuristic = [&](int cell) {  // the angle left, along a great circle
    return 2 * std::asin(std::min(glm::distance(cells[cell].place, target) / 2, 1.0F));
  };
  const auto lowestFirst = [](const auto& a, const auto& b) { return a.first > b.first; };

  nodes_[from] = {.search = ++search_};
  queue_.assign({{0.0F, from}});
  int nearest = from;
  while (!queue_.empty()) {
    // 1. Take the most promising cell from the open set, a binary heap.
    std::pop_heap(queue_.begin(), queue_.end(), lowestFirst);
    const int cell = queue_.back().second;
    queue_.pop_back();
    if (cell == to) return to;
    if (glm::dot(cells[cell].place - cells[nearest].place, target) > 0) nearest = cell;

    // 2. Add its unseen neighbours. Textbook A* would also relax those already seen; the header says why not.
    for (const int next : cells[cell].neighbours) {
      if (next == kNoCell || nodes_[next].search == search_ || !isOpen(next)) continue;
      const float cost = nodes_[cell].cost + glm::distance(cells[cell].place, cells[next].place);
      nodes_[next] = {.cost = cost, .parent = cell, .search = search_};
      queue_.emplace_back(cost + kHeuristicWeight * heuristic(next), next);
      std::push_heap(queue_.begin(), queue_.end(), lowestFirst);
    }
  }
  return nearest;
}

// Fills path_ from the end back to the start, by following each cell's parent.
void RoutePlanner::tracePath(const glm::dvec3& start, int last, const glm::dvec3& goal) {
  path_.assign({route_.reachesGoal ? goal : lastFreePlace(placeOf(last), goal)});
  for (int cell = last; cell != kNoCell; cell = nodes_[cell].parent) path_.push_back(placeOf(cell));
  path_.push_back(start);
}

// Turns path_ into the route's corners. One pull leaves each corner past its obstacle; a second, from the
// other end, takes up that slack.
void RoutePlanner::smoothPath() {
  pullString();
  path_.clear();
  for (std::size_t leg = route_.corners.size() - 1; leg > 0; --leg) {
    addToPath(route_.corners[leg], route_.corners[leg - 1]);
  }
  path_.push_back(route_.corners.front());
  pullString();
}

// String pulling: from each corner, goes straight to a far point of the path that is in line of sight.
void RoutePlanner::pullString() {
  const std::size_t last = path_.size() - 1;
  route_.corners.assign({path_.front()});
  for (std::size_t corner = 0; corner < last;) {
    // Exponential search: double the stride until a point is hidden, and then bisect.
    std::size_t seen = corner + 1;
    std::size_t hidden = last + 1;
    for (std::size_t stride = 4; hidden - seen > 1; stride *= 2) {
      const std::size_t probe = hidden > last ? std::min(seen + stride, last) : (seen + hidden) / 2;
      if (inSight(path_[corner], path_[probe])) {
        seen = probe;
      } else {
        hidden = probe;
      }
    }
    corner = seen;
    // Where no shortcut was found, the points of one straight leg would each become a corner.
    const std::size_t count = route_.corners.size();
    if (count >= 2 && liesBetween(route_.corners[count - 2], route_.corners[count - 1], path_[corner])) {
      route_.corners.pop_back();
    }
    route_.corners.push_back(path_[corner]);
  }
}

// Adds points along a leg to path_, about a cell apart, without the leg's end.
void RoutePlanner::addToPath(const glm::dvec3& from, const glm::dvec3& to) {
  const double angle = angleBetween(from, to);
  const int pieces = static_cast<int>(angle / kFaceAngle * map_->settings().cellsPerEdge) + 1;
  path_.push_back(from);
  for (int i = 1; i < pieces; ++i) path_.push_back(stepTowards(from, to, angle * i / pieces));
}

// ---- Queries that planning uses ----

RoutePlanner::RoutePlanner(const RouteMap& map) : map_(&map), nodes_(map.cells().size()) {
  bounds_.reserve(32);
  queue_.reserve(map.cells().size());
  path_.reserve(32 * map.settings().cellsPerEdge);
  route_.corners.reserve(257);
}

// Keeps this query's obstacles, each grown by the margin.
void RoutePlanner::setObstacles(std::span<const SphereCap> obstacles) {
  const RoutingSettings& settings = map_->settings();
  obstacles_ = obstacles;
  bounds_.clear();
  for (const SphereCap& cap : obstacles) {
    const double angle = std::min(cap.angle + settings.margin / settings.radius, std::numbers::pi);
    bounds_.push_back({cap.centre, static_cast<float>(std::cos(angle))});
  }
}

// The map's signed distance, with this query's obstacles too.
double RoutePlanner::signedDistanceAt(const glm::dvec3& place) const {
  double clearance = map_->signedDistanceAt(place);
  for (std::size_t i = 0; i < obstacles_.size(); ++i) {
    const SphereCap& cap = obstacles_[i];
    if (glm::dot(place, cap.centre) < bounds_[i].cosine) continue;  // more than a margin away
    clearance = std::min(clearance, (angleBetween(place, cap.centre) - cap.angle) * map_->settings().radius);
  }
  return clearance;
}

// Whether a cell is free on the map and of this query's obstacles.
bool RoutePlanner::isOpen(int cell) const {
  const RouteMap::Cell& data = map_->cells()[cell];
  return data.region != kNoCell && std::ranges::none_of(bounds_, [&](const Bound& bound) {
           return glm::dot(data.place, bound.centre) > bound.cosine;
         });
}

// A cell's centre, as an exact unit vector.
glm::dvec3 RoutePlanner::placeOf(int cell) const {
  return glm::normalize(glm::dvec3(map_->cells()[cell].place));
}

// Line of sight: whether the great circle between two places keeps the margin. It steps by the signed
// distance (sphere tracing), so open ground takes few samples.
bool RoutePlanner::inSight(const glm::dvec3& from, const glm::dvec3& to) const {
  constexpr double kEasing = 0.1;  // 1/m; from an end inside the margin, the need grows by this × distance²
  constexpr double kStepShare = 0.8;    // of the signed distance, which may be a little too large
  constexpr double kMarginShare = 0.9;  // cells on the very margin must still see each other
  const RoutingSettings& settings = map_->settings();
  const double angle = angleBetween(from, to);
  if (angle > kLongestLeg) return false;
  const double length = angle * settings.radius;
  const double fromClearance = signedDistanceAt(from);
  const double toClearance = signedDistanceAt(to);
  const glm::dvec3 heading = tangentAt(from, to);
  double clearance = fromClearance;
  for (double gone = 0;;) {
    gone += std::clamp(kStepShare * clearance, settings.margin / 3, 4 * settings.margin);
    const double left = length - gone;
    if (left <= 0) return true;
    clearance = signedDistanceAt(from * std::cos(gone / settings.radius) +
                                 heading * std::sin(gone / settings.radius));
    const double needed = std::min({kMarginShare * settings.margin, fromClearance + kEasing * gone * gone,
                                    toClearance + kEasing * left * left});
    if (clearance < needed) return false;
  }
}

// How far one can go straight from a place toward another.
glm::dvec3 RoutePlanner::lastFreePlace(const glm::dvec3& from, const glm::dvec3& towards) const {
  const RoutingSettings& settings = map_->settings();
  const double step = settings.margin / 4 / settings.radius;
  glm::dvec3 place = from;
  for (int steps = static_cast<int>(angleBetween(from, towards) / step); steps > 0; --steps) {
    const glm::dvec3 next = stepTowards(place, towards, step);
    if (signedDistanceAt(next) < settings.margin / 4) break;
    place = next;
  }
  return place;
}

// The cell at which a route joins the grid.
int RoutePlanner::startCell(const glm::dvec3& start) {
  const int cell = cellInSight(start, kAnyRegion);
  return cell != kNoCell ? cell : nearestCell(start, kAnyRegion);
}

// The open cell of a region that is nearest to a place. Aiming there spares searching the whole region for a
// goal on an island.
int RoutePlanner::nearestCell(const glm::dvec3& place, int region) const {
  const std::span<const RouteMap::Cell> cells = map_->cells();
  const glm::vec3 target(place);
  int nearest = kNoCell;
  float best = -2;
  for (int i = 0; i < std::ssize(cells); ++i) {
    const float cosine = glm::dot(cells[i].place, target);
    if (cosine <= best || (region != kAnyRegion && cells[i].region != region) || !isOpen(i)) continue;
    best = cosine;
    nearest = i;
  }
  return nearest;
}

// A cell close by with a straight way to the place. The very nearest may lie alone in a nook, so cells in
// the open come first, and if any region will do, those of the largest.
int RoutePlanner::cellInSight(const glm::dvec3& place, int region) {
  constexpr double kSearchCells = 9;
  const std::span<const RouteMap::Cell> cells = map_->cells();
  const glm::vec3 target(place);
  const auto reach = static_cast<float>(std::cos(kSearchCells * kFaceAngle / map_->settings().cellsPerEdge));
  queue_.clear();
  for (int i = 0; i < std::ssize(cells); ++i) {
    const float cosine = glm::dot(cells[i].place, target);
    if (cosine > reach && (region == kAnyRegion || cells[i].region == region) && isOpen(i)) {
      const bool inTheOpen = std::ranges::all_of(
          cells[i].neighbours, [this](int next) { return next == kNoCell || isOpen(next); });
      queue_.emplace_back((inTheOpen ? 0.0F : 1.0F) - cosine, i);
    }
  }
  std::sort(queue_.begin(), queue_.end());
  int best = kNoCell;
  int bestSize = 0;
  for (const auto& [key, cell] : queue_) {
    const int size = map_->regionSize(cells[cell].region);
    if (size <= bestSize || !inSight(place, placeOf(cell))) continue;
    best = cell;
    bestSize = size;
  }
  return best;
}

// ---- Building the grid ----

namespace {

// A cell's coordinate on a face of the cube, from -1 to 1. Equal angles keep cells within a third of one
// size.
double faceCoordinate(int index, int count) { return std::tan(((index + 0.5) / count - 0.5) * kFaceAngle); }

// Projects a point of a cube's face onto the sphere. The faces are +x, +y, +z, -x, -y and -z.
glm::dvec3 placeOnFace(int face, double u, double v) {
  glm::dvec3 point;
  point[face % 3] = face < 3 ? 1 : -1;
  point[(face + 1) % 3] = u;
  point[(face + 2) % 3] = v;
  return glm::normalize(point);
}

}  // namespace

RouteMap::RouteMap(const RoutingSettings& settings, SignedDistanceField signedDistance)
    : settings_(settings), signedDistance_(std::move(signedDistance)) {
  const int count = settings.cellsPerEdge;
  std::vector<double> coordinates(count);
  for (int i = 0; i < count; ++i) coordinates[i] = faceCoordinate(i, count);
  cells_.reserve(6 * count * count);
  for (int face = 0; face < 6; ++face) {
    for (int row = 0; row < count; ++row) {
      for (int column = 0; column < count; ++column) {
        cells_.push_back({.place = placeOnFace(face, coordinates[column], coordinates[row]),
                          .neighbours = neighboursOf(face, column, row)});
      }
    }
  }
  findFreeCells();
  labelRegions();
}

int RouteMap::cellAt(const glm::dvec3& place) const {
  const int count = settings_.cellsPerEdge;
  const glm::dvec3 size = glm::abs(place);
  const int axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
  const auto indexAlong = [&](int other) {
    const double part = std::atan(place[other % 3] / size[axis]) / kFaceAngle + 0.5;
    return std::clamp(static_cast<int>(part * count), 0, count - 1);
  };
  return ((place[axis] > 0 ? axis : axis + 3) * count + indexAlong(axis + 2)) * count + indexAlong(axis + 1);
}

// The four cells beside a cell, and then the four diagonal ones.
std::array<int, 8> RouteMap::neighboursOf(int face, int column, int row) const {
  constexpr std::array<int, 8> kAcross{1, -1, 0, 0, 1, 1, -1, -1};
  constexpr std::array<int, 8> kAlong{0, 0, 1, -1, 1, -1, 1, -1};
  const int count = settings_.cellsPerEdge;
  std::array<int, 8> neighbours{};
  for (int i = 0; i < 8; ++i) {
    const int u = column + kAcross[i];
    const int v = row + kAlong[i];
    if (u >= 0 && u < count && v >= 0 && v < count) {
      neighbours[i] = (face * count + v) * count + u;
    } else if (i < 4) {
      // Just over the cube's edge, where the two faces' cells line up. Diagonals are not linked across it.
      const auto overEdge = [&](int index) {
        return index < 0 ? -1.000001 : (index >= count ? 1.000001 : faceCoordinate(index, count));
      };
      neighbours[i] = cellAt(placeOnFace(face, overEdge(u), overEdge(v)));
    } else {
      neighbours[i] = kNone;
    }
  }
  return neighbours;
}

// Marks the cells that keep the margin. Two of them may lie on either side of a pinch, so where both are
// near an obstacle, the way between them is tested too.
void RouteMap::findFreeCells() {
  std::vector<double> distances;
  distances.reserve(cells_.size());
  for (Cell& cell : cells_) {
    distances.push_back(signedDistance_(glm::normalize(glm::dvec3(cell.place))));
    if (distances.back() >= settings_.margin) cell.region = kUnlabelled;
  }
  const double cramped = 3 * settings_.radius * kFaceAngle / settings_.cellsPerEdge;
  for (int i = 0; i < std::ssize(cells_); ++i) {
    if (cells_[i].region == kNone) continue;
    for (int& next : cells_[i].neighbours) {
      if (next < i || cells_[next].region == kNone || distances[i] + distances[next] > cramped) continue;
      if (signedDistance_(glm::normalize(glm::dvec3(cells_[i].place + cells_[next].place))) >
          settings_.margin / 2)
        continue;
      std::ranges::replace(cells_[next].neighbours, i, kNone);
      next = kNone;
    }
  }
}

// Connected-component labelling, by flood fill.
void RouteMap::labelRegions() {
  std::vector<const Cell*> stack;
  for (Cell& first : cells_) {
    if (first.region != kUnlabelled) continue;
    first.region = static_cast<int>(regionSizes_.size());
    int size = 0;
    for (stack.push_back(&first); !stack.empty(); ++size) {
      const Cell* cell = stack.back();
      stack.pop_back();
      for (const int next : cell->neighbours) {
        if (next == kNone || cells_[next].region != kUnlabelled) continue;
        cells_[next].region = first.region;
        stack.push_back(&cells_[next]);
      }
    }
    regionSizes_.push_back(size);
  }
}

}  // namespace tinyworlds
