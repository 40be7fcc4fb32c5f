#include "scenes/planet/comparisons.h"

#include <algorithm>
#include <cmath>

#include "scenes/planet/moons/comparisons.h"
#include "scenes/planet/readings.h"
#include "scenes/planet/view/shapes/prop_models.h"

namespace tinyworlds::planet {
namespace {

constexpr std::string_view kMistakesFile = "src/scenes/planet/world/mistakes.cpp";

// In degrees east of north.
double compassHeading(const SurfacePose& pose) {
  return -glm::degrees(bearingOf({pose.up, tangentAt(pose.up, {0, 1, 0})}, pose.forward));
}

// The up axis of the transform that a prop is drawn with.
glm::dvec3 drawnUp(const World& world, const Prop& prop) {
  return glm::normalize(glm::dvec3(propTransform(prop, world.settings().uprightProps)[1]));
}

double propTilt(const World& world, const Prop& prop) {
  return glm::degrees(angleBetween(drawnUp(world, prop), prop.foot()));
}

double meanPropTilt(const World& world) {
  const std::span<const Prop> props = world.landscape().geography().props();
  double sum = 0;
  for (const Prop& prop : props) sum += propTilt(world, prop);
  return props.empty() ? 0 : sum / static_cast<double>(props.size());
}

// On the grid planet, which has none, one that stands where the walker does.
Prop nearestProp(const World& world) {
  const SurfacePose& pose = world.walker().pose;
  const std::span<const Prop> props = world.landscape().geography().props();
  if (props.empty()) return {.up = pose.up, .facing = pose.forward, .ground = kPlanetRadius, .height = 1};
  return *std::ranges::max_element(props, {}, [&](const Prop& prop) { return glm::dot(prop.up, pose.up); });
}

double distanceLeftAtStop(const Pilot& pilot) {
  return pilot.hasTarget() && pilot.journey() != Journey::walking ? pilot.navigator().distanceLeft() : 0;
}

double offsetFromPlatform(const World& world) {
  const int floor = world.carry().floor;
  if (floor == kNoPlatform) return 0;
  return glm::distance(world.feet(), world.turntables().motion(floor).after.position);
}

Comparison cameraUp(State& state) {
  return {.id = "camera-up",
          .key = "planet.camera_up",
          .metric = "angle between the screen's up and the walker's up on screen",
          .unit = "°",
          .decimals = 0,
          .visibleError = 90,
          .error = [&] { return tiltOnScreen(state.world(), state.rig.camera()); },
          .demonstration = R"(
            # Along the footpath from the start, over the equator and on to the underside.
            set planet.wander=off
            set planet.arrows=on
            set planet.walk_speed=3
            0 do planet.antipode
            12 do planet.antipode)",
          .right = {"src/techniques/follow_camera.cpp", "camera up"},
          .wrong = {kMistakesFile, "camera up"},
          .values = {{"forward.y", "", "dvec3 forward", "dvec3 forward",
                      [&] { return state.rig.camera().forward.y; }},
                     {"up.y", "", "dvec3 up", "dvec3 up", [&] { return state.rig.camera().up.y; }}}};
}

Comparison transport(State& state) {
  return {.id = "transport",
          .key = "planet.transport",
          .rightWay = &state.settings.transport,
          .badge = "planet.badge.compass",
          .metric = "distance from the starting great circle",
          .unit = "m",
          .visibleError = 2,
          .error = [&] { return state.marks.offGreatCircle(state.world()); },
          .demonstration = R"(
            # Due east from 53 degrees north, and never a turn of the keys.
            set planet.wander=off
            set planet.terrain=grid
            set planet.wide=on
            set planet.trail=on
            set planet.guides=on
            set planet.walk_speed=3.2
            0 do planet.teleport 0 0.8 0.6 1 0 0
            0 drag 0 0.1
            0 press forward)",
          .right = {"src/techniques/sphere_geometry.cpp", "parallel transport"},
          .wrong = {kMistakesFile, "compass heading"},
          .values = {{"up.y", "", "dvec3 up", "dvec3 up", [&] { return state.world().walker().pose.up.y; }},
                     {"heading", "°", "dvec3 forward", "dvec3 forward",
                      [&] { return compassHeading(state.world().walker().pose); }, 0}}};
}

Comparison reprojection(State& state) {
  return {
      .id = "reprojection",
      .key = "planet.reproject",
      .rightWay = &state.settings.reproject,
      .badge = "planet.badge.summed",
      .metric = "height above the ground",
      .unit = "m",
      .visibleError = 0.5,
      .error =
          [&] { return std::abs(glm::length(state.world().feet()) - state.world().walker().floor.radius); },
      .demonstration = R"(
            # Straight ahead on the smooth planet, seen from the side.
            set planet.wander=off
            set planet.terrain=grid
            set planet.trail=on
            set planet.guides=on
            set planet.recentre=off
            set planet.walk_speed=2.6
            0 drag 0.42 -0.13
            0 zoom -3
            0 press forward)",
      .right = {"src/techniques/surface_walker.cpp", "step along the surface"},
      .wrong = {kMistakesFile, "summed steps"},
      .values = {{"radius", "m", "double radius", "double radius",
                  [&] { return state.world().walker().feetRadius(); }},
                 {"height", "m", "snapToFloor", "state.height", [&] { return state.world().height(); }}}};
}

Comparison uprightProps(State& state) {
  return {.id = "upright-props",
          .key = "planet.upright_props",
          .rightWay = &state.settings.uprightProps,
          .badge = "planet.badge.leaning",
          .metric = "mean tilt from the local up",
          .unit = "°",
          .decimals = 0,
          .visibleError = 20,
          .error = [&] { return meanPropTilt(state.world()); },
          .demonstration = R"(
            # A slow walk from the houses at the start down to the equator.
            set planet.wander=off
            set planet.walk_speed=1
            0 zoom -2
            3 do planet.antipode)",
          .right = {"src/techniques/sphere_geometry.cpp", "stand upright"},
          .wrong = {kMistakesFile, "world up"},
          .values = {{"up.y", "", "dvec3 up", "dvec3 up",
                      [&] { return drawnUp(state.world(), nearestProp(state.world())).y; }},
                     {"tilt", "°", "return", "return",
                      [&] { return propTilt(state.world(), nearestProp(state.world())); }, 0}}};
}

Comparison routing(State& state) {
  return {
      .id = "routing",
      .key = "planet.routing",
      .rightWay = &state.settings.routing,
      .badge = "planet.badge.straight",
      .metric = "distance left when the walker stops",
      .unit = "m",
      .visibleError = 2,
      .error = [&] { return distanceLeftAtStop(state.world().pilot()); },
      .demonstration = R"(
            # From one shore of the bay to the other, seen from above.
            set planet.wander=off
            set planet.trail=on
            0 do planet.cross_bay
            0 drag 0 0.15
            0 zoom -6
            10 do planet.cross_bay)",
      .right = {"src/techniques/sphere_routing.cpp", "plan a route"},
      .wrong = {kMistakesFile, "straight route"},
      .values = {
          {"distance", "m", "corners.assign", "corners.assign",
           [&] { return state.world().pilot().navigator().distanceLeft(); }},
          {"corners", "", "smoothPath", "return",
           [&] { return static_cast<double>(state.world().pilot().navigator().cornersAhead().size()); }, 0}}};
}

Comparison airCarry(State& state) {
  return {.id = "air-carry",
          .key = "platform.leave",
          .wrongValue = "none",
          .metric = "distance from the take-off mark, in the platform's frame",
          .unit = "m",
          .visibleError = 0.6,
          .error = [&] { return state.marks.offTakeOff; },
          .demonstration = R"(
            # Jumps on the spot, and then long glides.
            set planet.wander=off
            set platform.watch=on
            0 drag 0 0.05
            0 do platform.place 2.1 -20 60
            0.8 tap jump
            2.4 tap jump
            4 tap jump
            4.4 press jump
            8 release jump
            10 do platform.place 2.1 -5 60
            10.8 tap jump
            12.4 tap jump
            14 tap jump
            14.4 press jump
            18 release jump)",
          .right = {"src/techniques/platform_walker.cpp", "remember the carrier"},
          .wrong = {kMistakesFile, "forget the carrier"},
          .values = {{"floor", "", "standOn", "standOn",
                      [&] { return static_cast<double>(state.world().carry().floor); }, 0},
                     {"carrier", "", "takeOff", "carry.carrier",
                      [&] { return static_cast<double>(state.world().carry().carrier); }, 0}}};
}

Comparison spinJump(State& state) {
  return {.id = "spin-jump",
          .key = "platform.air_carry",
          .rightWay = &state.settings.airCarry,
          .badge = "planet.badge.ground_only",
          .metric = "error of a running jump's length, on the platform",
          .unit = "m",
          .visibleError = 0.5,
          .error = [&] { return state.marks.jumpLengthError(); },
          .demonstration = R"(
            # Running jumps along the rim: first with the spin, and then against it.
            set planet.wander=off
            set platform.watch=on
            0 drag 0 0.05
            0 do platform.place 1.7 -150 118
            0.8 press forward
            0.85 tap jump
            1.62 release forward
            5 do platform.place 1.7 -60 -118
            5.8 press forward
            5.85 tap jump
            6.62 release forward
            10 do platform.place 1.7 -150 118
            10.8 press forward
            10.85 tap jump
            11.62 release forward
            15 do platform.place 1.7 -60 -118
            15.8 press forward
            15.85 tap jump
            16.62 release forward)",
          .right = {"src/techniques/platform_walker.cpp", "carry on the ground and in the air"},
          .wrong = {kMistakesFile, "carry only on the ground"},
          .values = {{"height", "m", "dvec3 feet", "dvec3 feet", [&] { return state.world().height(); }},
                     {"carried", "m/s", "Carried carried", "Carried carried",
                      [&] { return state.world().lastStep().carried / kTick; }}}};
}

Comparison falseLanding(State& state) {
  return {.id = "false-landing",
          .key = "platform.landing_check",
          .rightWay = &state.settings.landingCheck,
          .badge = "planet.badge.probe",
          .metric = "distance from the take-off mark, in the platform's frame",
          .unit = "m",
          .visibleError = 0.6,
          .error = [&] { return state.marks.offTakeOff; },
          .demonstration = R"(
            # Jumps on the spot, near the rim.
            set planet.wander=off
            set platform.watch=on
            0 drag 0 0.05
            0 do platform.place 2.1 -20 60
            1 tap jump
            3.5 tap jump
            6 tap jump
            10 do platform.place 2.1 -20 60
            11 tap jump
            13.5 tap jump
            16 tap jump)",
          .right = {"src/techniques/surface_walker.cpp", "ground check"},
          .wrong = {kMistakesFile, "ground probe"},
          .values = {{"height", "m", "state.height", "state.height", [&] { return state.world().height(); }},
                     {"carrier", "", "groundIgnoreTime", ".carrier",
                      [&] { return static_cast<double>(state.world().carry().carrier); }, 0}}};
}

Comparison platformArc(State& state) {
  return {.id = "platform-arc",
          .key = "platform.exact_rotation",
          .rightWay = &state.settings.exactRotation,
          .badge = "planet.badge.tangent",
          .metric = "change of the rider's radius",
          .unit = "m",
          .visibleError = 0.5,
          .error = [&] { return state.marks.radiusChange(state.world()); },
          .demonstration = R"(
            # Standing still on the turntable, across from the crate.
            set planet.wander=off
            set planet.trail=on
            set planet.guides=on
            set platform.watch=on
            set platform.spin=0.8
            0 drag 0 0.1
            0 do platform.place 1.2 180 90
            10 do platform.place 1.2 180 90)",
          .right = {"src/techniques/platform_carry.cpp", "rotate with the platform"},
          .wrong = {kMistakesFile, "tangent velocity"},
          .values = {{"|offset|", "m", "dvec3 offset", "dvec3 offset",
                      [&] { return offsetFromPlatform(state.world()); }},
                     {"speed", "m/s", "return", "return",
                      [&] { return state.world().lastStep().carried / kTick; }}}};
}

Comparison grabAxis(State& state) {
  return {.id = "grab-axis",
          .key = "platform.grab_axis",
          .rightWay = &state.settings.grabAxisTurns,
          .badge = "planet.badge.fixed_axis",
          .metric = "sideways slide, in the platform's frame",
          .unit = "m",
          .visibleError = 0.5,
          .error = [&] { return state.marks.offGrabLine; },
          .demonstration = R"(
            # Pushing the crate across the middle of the turntable, and pulling it back.
            set planet.wander=off
            set platform.watch=on
            set platform.spin=0.35
            0 drag 0 0.12
            0 do platform.place 1.86 0 180
            0.3 tap grab
            0.8 press forward
            3.4 release forward
            4.5 press back
            8.5 release back
            10 do platform.reset_crates
            10 do platform.place 1.86 0 180
            10.3 tap grab
            10.8 press forward
            13.4 release forward
            14.5 press back
            18.5 release back)",
          .right = {"src/techniques/platform_grab.cpp", "turn the grab axis"},
          .wrong = {kMistakesFile, "fixed grab axis"},
          .values = {{"heading", "°", "dvec3 axis", "dvec3 axis",
                      [&] { return compassHeading(state.world().hands().grab().load); }, 0},
                     {"slide", "m", "grab.load =", "grab.load =", [&] { return state.marks.offGrabLine; }}}};
}

}  // namespace

std::vector<Comparison> comparisons(State& state) {
  return {cameraUp(state),
          transport(state),
          reprojection(state),
          uprightProps(state),
          routing(state),
          airCarry(state),
          spinJump(state),
          falseLanding(state),
          platformArc(state),
          grabAxis(state),
          moons::gravityHandover(state),
          moons::liftJump(state)};
}

}  // namespace tinyworlds::planet
