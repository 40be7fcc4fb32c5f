#include "scenes/planet/moons/stage.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scenes/planet/declarations.h"
#include "scenes/planet/view/animator.h"

namespace tinyworlds::planet::moons {
namespace {

double heldJumpHeight(const WalkerSettings& walker) {
  return walker.jumpSpeed * walker.jumpSpeed / (2 * walker.gravity);
}

std::optional<planet::Picture::Target> markerOf(const World& world, const Picture& picture) {
  using Status = planet::Picture::Target::Status;
  const Guide& guide = world.guide();
  const std::optional<Spot>& spot = guide.target();
  if (!spot || guide.touring()) return std::nullopt;
  const glm::dvec3 position = picture.poses[spot->solid].toWorld(spot->local);
  const glm::dvec3 up =
      isRound(spot->solid) ? world.layout().surfaceNear(spot->solid, position).normal : kFlatUp;
  const Status ended = guide.journey() == Journey::arrived ? Status::arrived : Status::unreachable;
  return {{position, up, guide.journey() == Journey::walking ? Status::walking : ended, guide.journeyAge()}};
}

}  // namespace

Stage::Stage(const Settings& settings, std::shared_ptr<const Chart> chart)
    : world_(settings, std::move(chart)) {
  cut();
}

void Stage::update(const Input& input) {
  lastWalker_ = walker_;
  lastCamera_ = world_.camera();
  lastViewUp_ = world_.rig().frame.up;
  world_.tick(input);

  const Step& step = world_.lastStep();
  const CharacterState& state = world_.walker();
  animateWalker(walker_, lastWalker_,
                {.speed = step.events.walked / kTick,
                 .turn = step.turn,
                 .backward = step.backward,
                 .grounded = state.grounded(),
                 .jumped = step.events.jumped || step.launched,
                 .pirouette = step.launched || (step.events.jumped && state.jumps == 2),
                 .gliding = state.gliding,
                 .landingSpeed = step.events.landingSpeed});
  if (step.events.landingSpeed) landedAt_ = world_.course().anchor(world_.body(), state.position);
  copyPose();
  measure();
  if (world_.sinceRescue() == 0) {
    cut();
  } else if (step.cut) {
    refreshCamera();
  }

  constexpr float kTrailSpacing = 0.15F;  // m
  const glm::vec3 point = state.position + state.up * 0.06;
  if (trailLength_ > 0 && glm::distance(trail_[0], point) < kTrailSpacing) return;
  std::shift_right(trail_.begin(), trail_.end(), 1);
  trail_[0] = point;
  trailLength_ = std::min(trailLength_ + 1, trail_.size());
}

void Stage::copyPose() {
  const CharacterState& state = world_.walker();
  walker_.feet = state.position;
  walker_.up = state.up;
  walker_.forward = state.forward;
  walker_.height = world_.height();
  walker_.verticalSpeed = glm::dot(state.velocity, state.up);
  walker_.grounded = state.grounded();
  walker_.landedAt = world_.course().locate(landedAt_);
}

void Stage::measure() {
  constexpr double kMemory = 1.5;  // s
  const Step& step = world_.lastStep();
  if (glm::degrees(step.upTurn) >= sharpestTurn_ || world_.time() - sharpestTurnAt_ > kMemory) {
    sharpestTurn_ = glm::degrees(step.upTurn);
    sharpestTurnAt_ = world_.time();
  }
  apex_ = step.events.jumped ? 0 : std::max(apex_, world_.height());
  if (step.events.landingSpeed) jumpError_ = std::abs(apex_ - heldJumpHeight(world_.settings().walker));
}

void Stage::cut() {
  walker_ = {};
  copyPose();
  lastWalker_ = walker_;
  lastViewUp_ = world_.rig().frame.up;
  refreshCamera();
  trailLength_ = 0;
  apex_ = 0;
  jumpError_ = 0;
}

void Stage::act(std::string_view action, std::span<const double> numbers) {
  if (action == "moons.place") {
    world_.place(static_cast<int>(numbers[0]));
    cut();
  } else if (action == "moons.tour") {
    world_.startTour();
  } else if (action == "planet.antipode") {
    world_.walkTo(world_.groundToward(-world_.directionToWalker()));
  } else if (action == "planet.goto") {
    world_.walkTo(world_.groundToward(directionFrom(numbers)));
  } else if (action == "planet.teleport") {
    world_.teleport(directionFrom(numbers),
                    numbers.size() == 6 ? std::optional(directionFrom(numbers.last(3))) : std::nullopt);
    cut();
  }
}

void Stage::look(const glm::dvec2& drag, double zoom) {
  world_.look(drag, zoom);
  refreshCamera();
}

Picture Stage::picture(const Frame& frame) const {
  Picture picture;
  picture.time = world_.time() - (1 - frame.blend) * kTick;
  picture.camera = interpolate(lastCamera_, world_.camera(), frame.blend);
  picture.viewUp = glm::normalize(glm::mix(lastViewUp_, world_.rig().frame.up, frame.blend));
  picture.walker = walkerBetween(lastWalker_, walker_, frame.blend);
  for (int solid = 0; solid <= kPerch; ++solid) {
    const auto [before, after] = world_.course().solids.motionOf(solid);
    picture.poses[solid] = {glm::mix(before.position, after.position, frame.blend),
                            glm::slerp(before.orientation, after.orientation, frame.blend)};
  }
  picture.target = markerOf(world_, picture);
  picture.trail = std::span(trail_).first(trailLength_);
  picture.apex = apex_;
  picture.heldJumpHeight = heldJumpHeight(world_.settings().walker);
  return picture;
}

}  // namespace tinyworlds::planet::moons
