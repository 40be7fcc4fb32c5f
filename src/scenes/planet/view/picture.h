// All that the view needs to draw one frame, already interpolated between two ticks.
// Positions are in the world, whose origin is the planet's centre. Directions are unit vectors.
#pragma once

#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <span>

#include "core/camera.h"
#include "gfx/lines.h"

namespace tinyworlds::planet {

struct Picture {
  struct Walker {
    glm::dvec3 feet{0};
    glm::dvec3 up{0, 1, 0};
    glm::dvec3 forward{0, 0, 1};
    double height = 0;         // above the floor, which may be land, a turntable or a crate
    double verticalSpeed = 0;  // up is positive
    bool grounded = true;
    double gaitPhase = 0;      // radians; one turn is two steps
    double gait = 0;           // 0 standing, 1 in full stride
    double distance = 0;       // metres walked, less those walked backward
    double speed = 0;          // m/s on its own feet. This and the next two are eased.
    double airborne = 0;       // from 0 to 1
    double falling = 0;        // 0 in a jump, 1 once it comes down
    double sinceTakeOff = 99;  // seconds
    double sinceLanding = 99;
    glm::dvec3 landedAt{0};   // turns with the turntable, if it was one
    double landingSpeed = 0;  // downward, at that moment
    double lean = 0;          // into a turn: 1 is hard to the left, and -1 to the right
    double spin = 0;          // the double jump's pirouette about up, from 0 to 2 pi
    double umbrella = 0;      // 0 furled, 1 open
    double grab = 0;          // 0 arms down, 1 both hands on a crate ahead
  };

  struct Crate {
    glm::dvec3 centre{0};
    glm::dquat orientation{1, 0, 0, 0};  // its own y axis is up
    double halfSize = 0.3;
    bool inReach = false;  // held, or near enough to grab
  };

  // Where the user sent the walker.
  struct Target {
    enum class Status { walking, arrived, unreachable };
    glm::dvec3 position{0};  // on the floor or the sea
    glm::dvec3 up = glm::normalize(position);
    Status status = Status::walking;
    double age = 0;  // seconds since the status last changed
  };

  double time = 0;  // seconds; may be months, so wrap it before it becomes a float
  Camera camera;
  double wide = 0;  // 0 behind the walker, 1 the whole planet in frame
  Walker walker;
  std::array<double, 2> turntableAngles{};  // radians, right-handed about the outward axis, not wrapped
  std::span<const Crate> crates;
  bool uprightProps = true;  // false is the mistake: every prop points along the world's y axis
  std::optional<Target> target;
  std::span<const gfx::Line> lines;  // at most kMaxLines, with kMaxLinePoints among them

  static constexpr int kMaxLines = 48;
  static constexpr int kMaxLinePoints = 4096;
};

}  // namespace tinyworlds::planet
