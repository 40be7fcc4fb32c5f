#include "scenes/comet/view/tail_labels.h"

#include <array>
#include <glm/geometric.hpp>
#include <numbers>

#include "scenes/comet/view/label_room.h"
#include "scenes/comet/view/planets.h"
#include "scenes/comet/world/almanac/atmosphere.h"
#include "scenes/comet/world/tail_axes.h"

namespace tinyworlds::comet {
namespace {

// Whether the tail is bright enough at that point to tell from the sky.
bool showsAt(const Shot& shot, const Photometry& photometry, TailKind kind, const glm::dvec3& point) {
  constexpr double kLeastLight = 0.025;
  if (shot.world.enhanced()) return true;
  const TailState& tails = shot.world.subject().tails(shot.moment);
  const glm::dvec3 eye = shot.camera.position;
  const double radius = 0.012 * shot.camera.fieldOfView;
  const bool dust = kind == TailKind::dust;
  const double flux =
      (dust ? photometry.dust : photometry.ions) * photometry.transmission *
      lightInAperture(kind, dust ? tails.dust.pool : tails.ions.pool, shot.moment, eye, point - eye, radius);
  return flux / (std::numbers::pi * radius * radius) >
         kLeastLight * (1 + photometry.sky * photometry.exposure);
}

// The farthest point of a tail that is in view and shows.
std::optional<glm::vec2> anchorOf(const Shot& shot, const Photometry& photometry, TailKind kind) {
  constexpr double kShortest = 0.02;  // of the view's height
  const glm::dvec3 eye = shot.camera.position;
  for (const double share :
       {0.24, 0.15, 0.08, 0.04, 0.5, 1.0, 2.0}) {  // the last ones, with the head out of view
    const double angle = share * shot.camera.fieldOfView;
    const glm::dvec3 point = kind == TailKind::dust
                                 ? alongDustTail(shot.world.subject(), shot.moment, eye, angle)
                                 : alongIonTail(shot.moment, eye, angle);
    if (angleBetween(point - eye, shot.moment.nucleus.position - eye) < kShortest * shot.camera.fieldOfView)
      break;
    const std::optional<glm::vec2> at = shot.inView(point, 0.01F);
    if (at && showsAt(shot, photometry, kind, point)) return at;
  }
  return std::nullopt;
}

}  // namespace

// Each name stands beside its tail, on the side away from the other, at the end of a short line. It is moved
// to stay in view, and never dropped.
void addTailLabels(const Shot& shot, const Photometry& photometry, Hud& hud) {
  const Settings& settings = shot.settings();
  const bool dustHasTail =
      settings.tails.dust && (settings.radiationPressure || shot.world.real() != nullptr);
  const std::array anchors{settings.tails.ion ? anchorOf(shot, photometry, TailKind::ions) : std::nullopt,
                           dustHasTail ? anchorOf(shot, photometry, TailKind::dust) : std::nullopt};
  constexpr std::array<std::string_view, 2> kKeys{"comet.label.ion", "comet.label.dust"};
  constexpr std::array<glm::vec3, 2> kInks{{{0.8F, 0.92F, 1}, {1, 0.96F, 0.86F}}};

  // Directions are worked out in heights of the view.
  const glm::vec2 square(shot.frame.aspect(), 1);
  const glm::vec2 head =
      shot.frame.onScreen(shot.camera, shot.moment.nucleus.position).value_or(glm::vec2(0.5F, 9));
  const auto along = [&](const glm::vec2& anchor) {
    return glm::normalize((anchor - head) * square + 1e-6F);
  };
  // The dust falls behind the motion, so that tells the sides apart even where the tails overlap.
  const glm::dvec3 pole = glm::cross(shot.moment.nucleus.position, shot.moment.nucleus.velocity);
  const float side = glm::dot(pole, shot.camera.position - shot.moment.nucleus.position) > 0 ? 1 : -1;
  const glm::vec2 room = labelRoom(shot);
  const glm::vec2 corner = figuresCorner(shot, hud);
  for (std::size_t i = 0; i < anchors.size(); ++i) {
    const std::optional<glm::vec2> anchor = anchors[i];
    if (!anchor) continue;
    const glm::vec2 way = along(*anchor);
    const glm::vec2 aside = glm::vec2(way.y, -way.x) * (i == 0 ? side : -side);
    const float distance = 0.08F + 0.05F * std::abs(aside.x);
    glm::vec2 at = *anchor + aside * distance / square;
    if (at.x < corner.x && at.y < corner.y) at.y = corner.y + room.y;
    for (const ShownPlanet& planet : planetsIn(shot)) {  // it steps down off a planet
      const std::optional<glm::vec2> dot = shot.inView(stateOf(planet, shot).position);
      if (dot && std::abs(dot->x - at.x) < room.x && std::abs(dot->y - at.y) < room.y) at.y = dot->y + room.y;
    }
    at = glm::clamp(at, glm::min(glm::vec2(1.2F, 1.5F) * room, 0.5F),
                    glm::max(1.0F - glm::vec2(1.2F, 4) * room, 0.5F));
    if (i == 1 && anchors[0] && std::abs(hud.labels.back().at.x - at.x) < 2 * room.x &&
        std::abs(hud.labels.back().at.y - at.y) < 2 * room.y)
      at.y = hud.labels.back().at.y + (at.y < 0.5F ? 2 : -2) * room.y;
    const glm::vec4 ink(kInks[i], shot.moment.visibility);
    hud.labels.push_back({at, kKeys[i], {}, ink});
    const glm::vec2 run = at - *anchor;
    const float inText = 0.75F / std::max({std::abs(run.x) / room.x, std::abs(run.y) / room.y, 1.0F});
    hud.strokes.push_back({*anchor + 0.2F * run, at - inText * run, {kInks[i], 0.55F * ink.a}, 1});
  }
}

void addFaintCometMarker(const Shot& shot, const Photometry& photometry, Hud& hud) {
  constexpr double kBinocularGain = 2;  // magnitudes, for something as diffuse as a comet
  const RealComet* real = shot.world.real();
  const std::optional<glm::vec2> at = shot.inView(shot.moment.nucleus.position);
  if (real == nullptr || !at) return;
  const double magnitude =
      headLightAt(real->record(), shot.moment.nucleus.position, shot.camera.position).magnitude();
  const double arriving = magnitude - 2.5 * std::log10(photometry.transmission);
  const double limit = nakedEyeLimit(photometry.sky);
  if (arriving < limit) return;
  std::string_view key = "comet.label.binoculars";
  if (arriving > limit + kBinocularGain) {
    constexpr double kDarkSkyLimit = 6.3;
    key = magnitude > kDarkSkyLimit + kBinocularGain ? "comet.label.telescope" : "comet.label.glare";
  }
  constexpr glm::vec4 kInk(0.66F, 1, 0.84F, 1);
  addRing(shot, *at, 0.022F, kInk, hud);
  hud.labels.push_back({*at + glm::vec2(0, 0.05F), key, {}, kInk});
}

void addRing(const Shot& shot, const glm::vec2& centre, float radius, const glm::vec4& colour, Hud& hud) {
  constexpr int kSides = 24;
  const auto corner = [&](int i) {
    const double angle = 2 * std::numbers::pi * i / kSides;
    return centre + radius * glm::vec2(std::cos(angle) / shot.frame.aspect(), std::sin(angle));
  };
  for (int i = 0; i < kSides; ++i) hud.strokes.push_back({corner(i), corner(i + 1), colour, 1.2F});
}

}  // namespace tinyworlds::comet
