#include "scenes/comet/world/cameras.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/tail_axes.h"

namespace tinyworlds::comet {
namespace {

constexpr double kSpaceLens = glm::radians(36.0);
constexpr double kClearAspect = 1.3;  // of the part of a 16:9 window that the panel leaves clear
constexpr double kZoomPerNotch = 1.15;
constexpr double kSteepest = 1.55;  // radians above or below the plane

// Directions about the plane that the space camera circles over.
struct Vantage {
  glm::dvec3 pole;
  glm::dvec3 zero;  // of the azimuth
  double azimuth;
  double elevation;

  [[nodiscard]] Camera turnedBy(const glm::dvec2& turn) const {
    const double round = azimuth + turn.x;
    const double above = std::clamp(elevation + turn.y, -kSteepest, kSteepest);
    const glm::dvec3 level = zero * std::cos(round) + glm::cross(pole, zero) * std::sin(round);
    Camera camera;
    camera.forward = -level * std::cos(above) - pole * std::sin(above);
    camera.up = pole * std::cos(above) - level * std::sin(above);
    camera.fieldOfView = kSpaceLens;
    camera.minAspect = kClearAspect;
    return camera;
  }
};

// Across the long axis, from the side on which the orbit looks more open.
Vantage orbitVantage(const World& world) {
  constexpr double kElevation = 0.8;
  if (world.real() == nullptr) return {{0, 1, 0}, {1, 0, 0}, std::numbers::pi / 2, kElevation};
  const OrbitState closest = world.real()->nucleusAt(0);
  const glm::dvec3 pole = glm::cross(closest.position, closest.velocity);
  const glm::dvec3 across = glm::cross(glm::dvec3(0, 0, 1), closest.position);
  const glm::dvec3 side = glm::dot(across, pole) * pole.z >= 0 ? across : -across;
  return {{0, 0, 1}, {1, 0, 0}, std::atan2(side.y, side.x), kElevation};
}

Vantage vantageOf(const World& world) {
  if (world.settings.view == Viewpoint::orbit) return orbitVantage(world);
  if (world.real() == nullptr) return {{0, 1, 0}, {1, 0, 0}, glm::radians(122.0), glm::radians(66.0)};
  // As nearly face on to the comet's orbit as still leaves the planets' orbits open.
  const OrbitalElements& elements = world.real()->record().elements;
  const bool retrograde = elements.inclination > std::numbers::pi / 2;
  const double tilt = retrograde ? std::numbers::pi - elements.inclination : elements.inclination;
  return {{0, 0, 1},
          {1, 0, 0},
          elements.ascendingNode + (retrograde ? 1 : -1) * std::numbers::pi / 2,
          std::clamp(std::numbers::pi / 2 - tilt, 0.45, 1.05)};
}

struct Framing {
  glm::dvec3 centre;
  double halfHeight;
};

// A maximum with its corners rounded off, so that the camera never changes speed abruptly.
template <typename Points>
double softReach(const Points& points, const glm::dvec3& along, double softness) {
  double most = glm::dot(points[0], along);
  for (const glm::dvec3& point : points) most = std::max(most, glm::dot(point, along));
  double sum = 0;
  for (const glm::dvec3& point : points) sum += std::exp((glm::dot(point, along) - most) / softness);
  return most + softness * std::log(sum);
}

// Pushes the four sides of the view in until they touch the points.
template <typename Points>
Framing fit(const Points& points, const Camera& camera, double softness, double margin) {
  const double lens = std::tan(kSpaceLens / 2);
  const double depth = glm::dot(points[0] + points[1], camera.forward) / 2;
  const std::array axes{glm::cross(camera.forward, camera.up), camera.up};
  const glm::dvec2 slopes = glm::dvec2(kClearAspect, 1) * (lens / margin);
  glm::dvec3 centre = camera.forward * depth;
  glm::dvec2 standOff(0);
  for (int i = 0; i < 2; ++i) {
    const double high = softReach(points, axes[i] - camera.forward * slopes[i], softness);
    const double low = -softReach(points, -axes[i] - camera.forward * slopes[i], softness);
    centre += axes[i] * ((high + low) / 2);
    standOff[i] = depth + (high - low) / (2 * slopes[i]);
  }
  return {centre, lens * std::pow(std::pow(standOff.x, 16) + std::pow(standOff.y, 16), 1.0 / 16)};
}

// The head, the ends of both tails and, unless it is a close-up, the Sun.
Framing framePassAt(const TeachingPass& pass, double time, const Camera& camera, double closeUp) {
  const Moment moment = pass.momentAt(time);
  const glm::dvec3 head = moment.nucleus.position;
  const double age = 0.47 * moment.dustAge;
  const OrbitState release = keplerState(pass.settings().orbit, time - age);
  const glm::dvec3 dust = grainState(release, 0.8 * pass.settings().tails.betaMax, age).position -
                          propagate(release, age).position;
  // The ions at the tip left some time ago, at the speed of then.
  const double ionLength =
      pass.momentAt(time - 0.7 * pass.settings().tails.ionLife * std::pow(moment.scale, 1.5)).ionLength;
  const glm::dvec3 away = glm::normalize(head);
  const glm::dvec3 sunward = glm::mix(glm::dvec3(0), head - away * (0.45 * moment.scale), closeUp);
  const std::array points{sunward, head, head + away * (0.97 * ionLength), head + dust};
  return fit(points, camera, 0.12 * moment.scale, 1.17);
}

Framing framePass(const TeachingPass& pass, const Moment& moment, const Camera& camera) {
  const double end = pass.halfSpan();
  if (!pass.settings().follow) {
    const std::array points{keplerState(pass.settings().orbit, -end).position,
                            keplerState(pass.settings().orbit, end).position,
                            glm::dvec3(2.4 * moment.scale, 0, 0), glm::dvec3(0, 0, 1.5 * moment.scale),
                            glm::dvec3(0, 0, -1.5 * moment.scale)};
    return fit(points, camera, 0.1 * moment.scale, 1.25);
  }
  // The scene opens close on the comet, and draws back to show where it is going.
  const double closeUp = pass.isFirst() ? 1 - glm::smoothstep(-end, -0.45 * end, moment.time) : 0;
  const Framing now = framePassAt(pass, moment.time, camera, closeUp);
  // While the comet fades at the end of a pass, the camera glides to where the next begins.
  const double glide = glm::smoothstep(end * (1 - 2 * TeachingPass::kFadeOut), end, moment.time);
  if (glide == 0) return now;
  const Framing next = framePassAt(pass, -end, camera, 0);
  return {glm::mix(now.centre, next.centre, glide), std::lerp(now.halfHeight, next.halfHeight, glide)};
}

Framing frameRealComet(const Moment& moment, const Camera& camera, bool follow) {
  const glm::dvec3 head = moment.nucleus.position;
  if (!follow) return {glm::dvec3(0), std::max(1.7, 1.2 * glm::length(head))};
  const glm::dvec3 tip = head + glm::normalize(head) * (2 * moment.scale);
  // Room above the tail keeps it clear of the figures in the corner.
  const glm::dvec3 room = camera.up * (0.3 * std::max(1.0, glm::length(head)));
  const std::array points{glm::dvec3(0), moment.earth, head, tip, tip + room};
  return fit(points, camera, 0.1, 1.2);
}

// The comet's orbit, and those of the planets that it crosses.
Framing frameOrbit(const World& world, const Camera& camera) {
  constexpr std::size_t kSides = 12;
  constexpr std::array kOuterPlanets{5.2, 9.6, 19.2, 30.1};  // au
  const OrbitState closest =
      world.real() != nullptr ? world.real()->nucleusAt(0) : keplerState(world.settings.orbit, 0);
  const double perihelion = glm::length(closest.position);
  const double eccentricity = std::max(perihelion * glm::dot(closest.velocity, closest.velocity) - 1, 1e-9);
  const double reach = orbitReach(perihelion, eccentricity);
  const double planet = *std::find_if(kOuterPlanets.begin(), kOuterPlanets.end() - 1,
                                      [&](double each) { return each > 0.6 * reach; });
  const double latus = perihelion * (1 + eccentricity);
  const Vantage plane = vantageOf(world);

  std::array<glm::dvec3, 3 * kSides> points{};
  for (std::size_t i = 0; i < kSides; ++i) {
    const double share = static_cast<double>(i) / (kSides - 1);
    const double radius = std::lerp(perihelion, reach, share);
    const double cosine = std::clamp((latus / radius - 1) / eccentricity, -1.0, 1.0);
    const glm::dvec3 along = closest.position * (radius * cosine / perihelion);
    const glm::dvec3 across = glm::normalize(closest.velocity) * (radius * std::sqrt(1 - cosine * cosine));
    const double turn = 2 * std::numbers::pi * static_cast<double>(i) / kSides;
    points[3 * i] = along + across;
    points[3 * i + 1] = along - across;
    points[3 * i + 2] =
        (plane.zero * std::cos(turn) + glm::cross(plane.pole, plane.zero) * std::sin(turn)) * planet;
  }
  return fit(points, camera, 0.01 * reach, 1.12);
}

// Wide enough for the ion tail, and for some of the dust when that points at us or away.
double earthField(const Moment& moment, double magnification) {
  const glm::dvec3 head = moment.nucleus.position - moment.earth;
  const glm::dvec3 tip = head + glm::normalize(moment.nucleus.position) * (2 * moment.scale);
  const double seen = std::atan2(glm::length(glm::cross(head, tip)), glm::dot(head, tip));
  const double sideOn = 2 * moment.scale / glm::length(head);
  const double natural = std::clamp(1.9 * std::hypot(seen, 0.35 * sideOn), 0.002, glm::radians(50.0));
  return std::clamp(natural / magnification, glm::radians(0.05), glm::radians(110.0));
}

double groundField(const Settings& settings, double magnification) {
  const double field = 2 * std::atan(kFrameHeight / (2 * settings.focalLength * magnification));
  return std::min(field, glm::radians(110.0));
}

Camera fromSpace(const World& world, const Moment& moment, const Cameras::Adjustment& by) {
  Camera camera = vantageOf(world).turnedBy(by.turn);
  Framing framing{};
  if (world.settings.view == Viewpoint::orbit) {
    framing = frameOrbit(world, camera);
  } else if (world.real() != nullptr) {
    framing = frameRealComet(moment, camera, world.settings.follow);
  } else {
    framing = framePass(world.pass(), moment, camera);
  }
  // Zooming in closes on the head, which keeps its place in the picture; it lets go as the comet fades.
  const double closeness = by.zoom > 1 ? std::pow(by.zoom, std::pow(moment.visibility, 0.25)) : by.zoom;
  const glm::dvec3 target = glm::mix(moment.nucleus.position, framing.centre, std::min(1.0, 1 / closeness));
  camera.position = target - camera.forward * (framing.halfHeight / (closeness * std::tan(kSpaceLens / 2)));
  return camera;
}

Camera fromEarth(const Moment& moment, const Cameras::Adjustment& by) {
  const glm::dmat3 toEquator = equatorialFromEcliptic() * moment.eclipticFromWorld;
  const glm::dvec3 line = glm::normalize(toEquator * (moment.nucleus.position - moment.earth));
  const double ascension = std::atan2(line.y, line.x) + by.turn.x / std::max(0.2, std::hypot(line.x, line.y));
  const double declination = std::clamp(std::asin(line.z) + by.turn.y, -1.5707, 1.5707);
  const glm::dvec3 level(std::cos(ascension), std::sin(ascension), 0);
  const glm::dvec3 pole(0, 0, 1);
  Camera camera;
  camera.position = moment.earth;
  camera.forward = (level * std::cos(declination) + pole * std::sin(declination)) * toEquator;
  camera.up = (pole * std::cos(declination) - level * std::sin(declination)) * toEquator;
  camera.fieldOfView = earthField(moment, by.zoom);
  return camera;
}

// A level tripod, aimed a little way along the tail, with a strip of land in view if the comet is low enough.
Camera fromGround(const World& world, const Moment& moment, const glm::dmat3& horizon,
                  const Cameras::Adjustment& by) {
  const double field = groundField(world.settings, by.zoom);
  const double degrees = glm::degrees(field);
  const Bearing head = bearingOf(horizon * (moment.nucleus.position - moment.earth));
  const Bearing tail = bearingOf(
      horizon * (alongDustTail(world.subject(), moment, moment.earth, 0.25 * field) - moment.earth));
  const double withLand = 0.37 * degrees;
  const double altitude = std::max(withLand, std::lerp(head.altitude, tail.altitude, 0.6) - 0.25 * degrees);
  // Once the land is out of view, the comet may as well be in the middle.
  const double centred = std::lerp(altitude, tail.altitude, glm::smoothstep(0.5, 0.8, altitude / degrees));
  const Bearing aim{std::clamp(centred + glm::degrees(by.turn.y), std::min(withLand, 0.15 * degrees), 89.0),
                    tail.azimuth - glm::degrees(by.turn.x)};
  Camera camera;
  camera.position = moment.earth;
  camera.forward = directionOf(aim) * horizon;
  camera.up = directionOf({aim.altitude + 90, aim.azimuth}) * horizon;
  camera.fieldOfView = field;
  return camera;
}

}  // namespace

double orbitReach(double perihelion, double eccentricity) {
  constexpr double kFarthestAphelion = 2000;
  constexpr double kPastNeptune = 50;
  const std::optional<Ellipse> ellipse = ellipseOf(perihelion, eccentricity);
  if (ellipse && ellipse->aphelion < kFarthestAphelion) return ellipse->aphelion;
  return std::max(kPastNeptune, 2 * perihelion);
}

void Cameras::look(const World& world, const glm::dvec2& drag, double zoom) {
  const Viewpoint view = world.settings.view;
  Adjustment& by = adjustments_[static_cast<std::size_t>(view)];
  const double zoomed = by.zoom * std::pow(kZoomPerNotch, std::clamp(zoom, -100.0, 100.0));
  if (view == Viewpoint::earth) {
    by.turn = glm::clamp(by.turn + drag * earthField(world.subject().moment(1, view), by.zoom), -1.5, 1.5);
    by.zoom = std::clamp(zoomed, 0.1, 100.0);
  } else if (view == Viewpoint::ground) {
    by.turn += drag * groundField(world.settings, by.zoom);
    by.turn = {std::remainder(by.turn.x, 2 * std::numbers::pi), std::clamp(by.turn.y, -1.5, 1.5)};
    by.zoom = std::clamp(zoomed, 10 / world.settings.focalLength, 2000 / world.settings.focalLength);  // mm
  } else {
    const double elevation = vantageOf(world).elevation;
    by.turn.x = std::remainder(by.turn.x - 2.5 * drag.x, 2 * std::numbers::pi);
    by.turn.y = std::clamp(by.turn.y + 2.5 * drag.y, -kSteepest - elevation, kSteepest - elevation);
    by.zoom = std::clamp(zoomed, 0.15, view == Viewpoint::orbit ? 1000.0 : 40.0);
  }
}

Camera Cameras::camera(const World& world, const Moment& moment, double blend) const {
  const Adjustment& by = adjustments_[static_cast<std::size_t>(world.settings.view)];
  if (const std::optional<glm::dmat3> horizon = world.horizon(moment, blend))
    return fromGround(world, moment, *horizon, by);
  return world.settings.view == Viewpoint::earth ? fromEarth(moment, by) : fromSpace(world, moment, by);
}

}  // namespace tinyworlds::comet
