#include "scenes/planet/world/moons/guide.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tinyworlds::planet::moons {
namespace {

// Each of these decks leads to the next. The rest of the tour goes by spring flowers.
constexpr std::array kDeckOrder{kGarden, kLift, kLanding, kFerry, kPier, kSeeSaw, kPerch};

std::optional<int> deckAfter(int body) {
  for (std::size_t i = 0; i + 1 < kDeckOrder.size(); ++i) {
    if (kDeckOrder[i] == body) return kDeckOrder[i + 1];
  }
  return std::nullopt;
}

// The level direction in which the tour leaves a deck.
glm::dvec3 wayOff(int deck) {
  if (deck == kGarden) return {1, 0, 0};
  return deck == kLift ? glm::dvec3(0, 0, -1) : glm::dvec3(-1, 0, 0);
}

// On top of a deck, `inset` from the middle of its edge in a direction.
Spot nearEdge(const Layout& layout, int deck, const glm::dvec3& direction, double inset) {
  const glm::dvec3 half = layout.shapes[deck].halfSize + layout.shapes[deck].radius;
  return {deck, direction * (half - inset) + kFlatUp * half.y};
}

Spot exitOf(const Course& course, int body) {
  if (deckAfter(body)) return nearEdge(course.layout(), body, wayOff(body), 0.45);
  const int onward = (course.layout().stationOf(body) + 1) % kStations;
  const auto leadsOn = [&](const Pad& pad) {
    return pad.station == course.layout().stationOf(body) && pad.target == onward;
  };
  return course.anchor(body, std::ranges::find_if(course.layout().pads, leadsOn)->position);
}

// Whether two decks will stay side by side while the walker steps across. It runs a copy of the rides ahead.
bool canCross(const Course& course, int from, int to, double walkSpeed, double liftSpeed) {
  const Layout& layout = course.layout();
  const glm::dvec3 here = nearEdge(layout, from, wayOff(from), 0).local;
  const glm::dvec3 there = nearEdge(layout, to, -wayOff(from), 0).local;
  Rides rides = course.rides;
  double time = 0;
  for (const double metres : {0.2, 0.9}) {
    for (; time < std::min(metres / walkSpeed + 0.05, 1.8); time += kTick) rides.tick(liftSpeed);
    const glm::dvec3 gap = rides.poseOf(layout, to).toWorld(there) - rides.poseOf(layout, from).toWorld(here);
    if (std::hypot(gap.x, gap.z) > 0.2 || gap.y > 0.18 || gap.y < -0.4) return false;
  }
  return true;
}

}  // namespace

void Guide::report(Journey journey) {
  journey_ = journey;
  journeyAge_ = 0;
}

void Guide::aimAt(const Spot& target) {
  target_ = target;
  planned_ = false;
  sinceProgress_ = 0;
}

void Guide::walkTo(const std::optional<Spot>& target, int body) {
  stop();
  if (target) aimAt(*target);
  body_ = body;
  report(target && target->solid == body ? Journey::walking : Journey::unreachable);
}

void Guide::startTour() {
  stop();
  touring_ = true;
  report(Journey::walking);
}

CharacterControls Guide::steer(const Course& course, const CharacterState& walker, double walkSpeed,
                               double liftSpeed) {
  journeyAge_ += kTick;
  if (!walker.floor) planned_ = false;  // a jump or a fall may end anywhere
  if (journey_ != Journey::walking || !walker.floor) return {};
  sinceProgress_ += kTick;
  if (touring_) return tour(course, walker, walkSpeed, liftSpeed);

  const bool stuck = sinceProgress_ > 2 + (body_ <= kGarden ? 2 : 7) / walkSpeed;
  if (stuck || course.bodyOf(*walker.floor) != body_) {
    report(Journey::unreachable);
    return {};
  }
  const std::optional<glm::dvec3> way = follow(course, walker, walkSpeed);
  if (way) return {.move = *way, .face = *way};
  report(path_.reachesGoal ? Journey::arrived : Journey::unreachable);
  return {};
}

std::optional<glm::dvec3> Guide::follow(const Course& course, const CharacterState& walker,
                                        double walkSpeed) {
  if (!target_) return std::nullopt;
  const glm::dvec3 goal = course.locate(*target_);
  if (body_ > kGarden) {  // a deck is bare, and may be moving
    path_ = {.points = {goal}, .count = 1, .reachesGoal = true};
    next_ = 0;
  } else if (!std::exchange(planned_, true)) {
    path_ = course.chart->waypoints.find(body_, walker.position, goal);
    next_ = 0;
  }
  if (path_.count == 0) return std::nullopt;

  // Aim past the nearest points, which rounds the corners off. The garden leaves less room for that, and
  // the way on to a ramp or a stair must be taken as it was planned.
  const auto passed = [&](std::size_t index) {
    const glm::dvec3 offset = path_.points[index] - walker.position;
    if (isRound(body_)) return glm::length(offset) < 0.7;
    const bool level = std::abs(path_.points[index + 1].y - walker.position.y) < 0.05;
    return std::hypot(offset.x, offset.z) < (level ? 0.35 : 0.12);
  };
  while (next_ + 1 < path_.count && passed(next_)) {
    ++next_;
    sinceProgress_ = 0;
  }
  const glm::dvec3 offset = path_.points[next_] - walker.position;
  const glm::dvec3 level = offset - walker.up * glm::dot(offset, walker.up);
  const double distance = glm::length(level);
  constexpr double kArrived = 0.05;       // m
  constexpr double kStoppingTime = 0.15;  // s
  const bool last = next_ + 1 == path_.count;
  if (last && distance < kArrived) return std::nullopt;
  // Slow down for the end, and at a run for the corners too.
  const double speed = std::min(distance / kStoppingTime, walkSpeed);
  return tangentAt(walker.up, offset) * (speed / walkSpeed);
}

CharacterControls Guide::tour(const Course& course, const CharacterState& walker, double walkSpeed,
                              double liftSpeed) {
  const int body = walker.floor ? course.bodyOf(*walker.floor) : body_;
  if (body != std::exchange(body_, body)) {
    leg_ = body < kStations && !visited_[body] ? Leg::toStar : Leg::toExit;
    aimAt(leg_ == Leg::toStar ? course.layout().stars[body] : exitOf(course, body));
  }
  // The longest wait is for the lift, which may also have been stopped.
  const double patience = 10 + 8 / walkSpeed + 2 * kLiftTravel / std::max(liftSpeed, 0.25);
  if (sinceProgress_ > patience) report(Journey::unreachable);

  const std::optional<int> nextDeck = deckAfter(body);
  if (leg_ == Leg::waiting && nextDeck && canCross(course, body, *nextDeck, walkSpeed, liftSpeed))
    leg_ = Leg::crossing;
  if (leg_ == Leg::waiting) return {.face = wayOff(body)};
  if (leg_ == Leg::crossing) return {.move = wayOff(body), .face = wayOff(body)};
  if (const std::optional<glm::dvec3> way = follow(course, walker, walkSpeed))
    return {.move = *way, .face = *way};

  if (leg_ == Leg::toStar) {
    visited_.set(body);
    if (visited_.all()) {
      report(Journey::arrived);
      return {};
    }
    leg_ = Leg::toExit;
    aimAt(exitOf(course, body));
    return {};
  }
  if (nextDeck) leg_ = Leg::waiting;
  return {.jumpPressed = !nextDeck};
}

}  // namespace tinyworlds::planet::moons
