#include "scenes/planet/world/geography.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "scenes/planet/world/scatter.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

// The frame at the start.
constexpr glm::dvec3 kStartUp{0, 0.6427876096865393, 0.766044443118978};
constexpr glm::dvec3 kStartAhead{1, 0, 0};
constexpr glm::dvec3 kStartRight{0, -0.766044443118978, 0.6427876096865393};

constexpr glm::dvec3 kHomeland = 0.96 * kStartUp + 0.28 * kStartAhead;  // the middle of the land at the start

constexpr double kTurntableRadius = 2.6;
constexpr double kTurntableGap = 0.5;
constexpr double kTurntableAltitude = 0.24;  // of the land round it, above the sea
constexpr double kDeckHeight = 0.12;

double smoothMaximum(double a, double b, double width) {
  const double overlap = std::max(width - std::abs(a - b), 0.0);
  return std::max(a, b) + overlap * overlap / (4 * width);
}

// The straight distance. Within a few units it is as good as the curved one, and much cheaper.
double chordBetween(const glm::dvec3& a, const glm::dvec3& b) { return glm::distance(a, b) * kSeaRadius; }

// Height above the sea for a distance inland: a beach that levels out to meadow, or a shelving sea bed.
double coastProfile(double inland) {
  return inland > 0 ? 0.34 * inland / (inland + 0.7) : 1.2 * inland / (2.5 - inland);
}

// The distance from the water of the bay, which widens toward the open sea; negative within it.
double distanceFromBay(const glm::dvec3& up) {
  const double left = -glm::dot(up, kStartRight) * kSeaRadius;
  const double ahead = glm::dot(up, kStartAhead) * kSeaRadius;
  const double behind = std::max(1 - glm::dot(up, kStartUp) * kSeaRadius, 0.0);  // keeps it to this side
  const double along = std::max(left, 3.0);
  const double halfWidth = 1.15 + 0.16 * (along - 3) * (along - 3);
  return glm::length(glm::dvec3(along - left, ahead - 1, 2 * behind)) - halfWidth;
}

}  // namespace

double surfaceDistance(const glm::dvec3& a, const glm::dvec3& b) {
  return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)) * kSeaRadius;
}

glm::dvec3 balloonBasket(double time) {
  return Geography::fromStart({4.9 + 0.5 * std::sin(0.11 * time), 7.6}) *
         (13.8 + 0.15 * std::sin(0.5 * time));
}

glm::dvec3 Geography::start() { return kStartUp; }
glm::dvec3 Geography::startFacing() { return kStartAhead; }

glm::dvec3 Geography::fromStart(const glm::dvec2& offset) {
  const double distance = glm::length(offset);
  if (distance == 0) return kStartUp;
  const glm::dvec3 heading = (kStartRight * offset.x + kStartAhead * offset.y) / distance;
  return kStartUp * std::cos(distance / kSeaRadius) + heading * std::sin(distance / kSeaRadius);
}

Bay Geography::bay() { return {fromStart({-3.7, -1.5}), fromStart({-3.7, 3.5})}; }

Geography::Geography(std::uint32_t seed, Terrain terrain) : seed_(seed), terrain_(terrain) {
  if (terrain == Terrain::grid) return;

  // The path bends gently past the start, and swings wide and by chance between there and the antipode.
  Random random(hash(seed, 11));
  const double phase = random.between(0.0, glm::two_pi<double>());
  const double sweep = random.between(-1.6, 1.6);
  for (std::size_t i = 0; i < bends_.size(); ++i) {
    const double angle = glm::two_pi<double>() * static_cast<double>(i) / static_cast<double>(bends_.size());
    const double freedom =
        glm::smoothstep(0.1, 0.9, 1 - std::cos(angle)) * glm::smoothstep(0.0, 0.7, 1 + std::cos(angle));
    bends_[i] = -0.3 * std::sin(10 * angle) + freedom * (sweep + 0.9 * std::sin(4 * angle + phase));
  }

  const double deck = kSeaRadius + kTurntableAltitude + kDeckHeight;
  const glm::dvec3 first = fromStart({4.0, 1.9});
  const glm::dvec3 onward = glm::normalize(fromStart({9, 0}) - first * glm::dot(first, fromStart({9, 0})));
  const double apart = (2 * kTurntableRadius + kTurntableGap) / deck;
  for (const glm::dvec3& axis : {first, first * std::cos(apart) + onward * std::sin(apart)}) {
    turntables_.push_back({axis, kTurntableRadius, deck, deck - kDeckHeight});
    terraces_.push_back({axis, kTurntableRadius + 0.6, kTurntableAltitude});
  }

  for (const glm::dvec3& shore : {bay().nearShore, bay().farShore}) shores_.push_back({shore, 1.1, 0});
  shores_.push_back({fromStart({-1.9, -1.6}), 1.4, 0});
  shores_.push_back({fromStart({-2.0, 3.7}), 1.4, 0});
  shores_.push_back({-kStartUp, 4.5, 0});

  layOutPeaks();
  layOutLandmarks();
  props_ = scatterProps(*this);
}

void Geography::layOutPeaks() {
  Random random(hash(seed_, 12));
  peaks_.push_back({fromStart({-4.7, 7.2}), 2.9, random.between(3.2, 3.4)});
  for (int attempt = 0; attempt < 200 && peaks_.size() < 5; ++attempt) {
    const Plot peak{random.direction(), random.between(2.5, 3.1), random.between(2.5, 3.1)};
    const auto crowds = [&](const Plot& other) {
      return chordBetween(peak.centre, other.centre) < peak.radius + other.radius + 0.5;
    };
    if (glm::dot(peak.centre, kStartUp) < 0.4 && glm::dot(peak.centre, kStartUp) > -0.7 &&
        std::abs(pathOffset(peak.centre)) > peak.radius + 0.6 && std::ranges::none_of(peaks_, crowds) &&
        std::ranges::none_of(terraces_, crowds)) {
      peaks_.push_back(peak);
    }
  }
  for (const Plot& peak : peaks_) shores_.push_back({peak.centre, peak.radius + 0.5, 0});
}

void Geography::layOutLandmarks() {
  struct Landmark {
    PropKind kind;
    glm::dvec3 up;
    glm::dvec3 toward;
    double altitude;
  };
  // The hamlet at the antipode is placed as if from the start, and turned through the centre.
  const std::array landmarks{
      Landmark{PropKind::cottage, fromStart({-1.85, 4.35}), fromStart({0.6, 0.5}), 0.36},
      Landmark{PropKind::windmill, fromStart({2.2, 6.0}), fromStart({-1, 0}), 0.6},
      Landmark{PropKind::lighthouse, fromStart({-5.0, 3.95}), fromStart({-2, 0}), 0.3},
      Landmark{PropKind::cottage, -fromStart({-2.3, 3.1}), -fromStart({0.5, 0}), 0.36},
      Landmark{PropKind::cottage, -fromStart({2.5, 4.3}), -fromStart({0, 1}), 0.4},
  };
  for (const Landmark& landmark : landmarks) terraces_.push_back({landmark.up, 0.85, landmark.altitude});
  for (const Landmark& landmark : landmarks) {
    props_.push_back(makeProp(*this, landmark.kind, landmark.up, landmark.toward, 1));
    props_.back().variety = 0.19 * static_cast<double>(props_.size() - 1);  // no two roofs alike
  }
}

// A Catmull-Rom spline through the bends.
double Geography::pathSwing(double angle) const {
  const auto count = static_cast<double>(bends_.size());
  const double position = angle / glm::two_pi<double>() * count + count;
  const auto index = static_cast<std::size_t>(position);
  const double t = position - static_cast<double>(index);
  const auto bend = [&](std::size_t step) { return bends_[(index + step - 1) % bends_.size()]; };
  return bend(1) + 0.5 * t *
                       (bend(2) - bend(0) +
                        t * (2 * bend(0) - 5 * bend(1) + 4 * bend(2) - bend(3) +
                             t * (3 * (bend(1) - bend(2)) + bend(3) - bend(0))));
}

glm::dvec3 Geography::path(double angle) const {
  const double side = pathSwing(std::remainder(angle, glm::two_pi<double>())) / kSeaRadius;
  return (kStartUp * std::cos(angle) + kStartAhead * std::sin(angle)) * std::sqrt(1 - side * side) +
         kStartRight * side;
}

double Geography::pathOffset(const glm::dvec3& up) const {
  constexpr double kStep = 0.01;  // radians
  const double angle = std::atan2(glm::dot(up, kStartAhead), glm::dot(up, kStartUp));
  const double swing = pathSwing(angle);
  const double aside = glm::dot(up, kStartRight) * kSeaRadius - swing;
  // Where the path runs aslant it is nearer than it is sideways. Far off, that would only ripple the land.
  const double slant = (pathSwing(angle + kStep) - swing) / (kStep * kSeaRadius) *
                       (1 - glm::smoothstep(1.2, 4.0, std::abs(aside)));
  return aside / std::sqrt(1 + slant * slant);
}

// Roughly the distance from the shore; negative at sea. What must be dry is added last, so it always is.
double Geography::inland(const glm::dvec3& up, double fromPath) const {
  const double ragged = valueNoise(up * 6.5 + 20.0, seed_ + 1);
  double distance = 12 * fractalNoise(up * 1.6 + 7.3, seed_, 3) - 1.2;
  distance = smoothMaximum(distance, 6.2 - chordBetween(up, kHomeland), 1);
  for (const Plot& peak : peaks_) {
    distance = std::max(distance, peak.radius + 1 + 0.4 * ragged - chordBetween(up, peak.centre));
  }
  distance = -smoothMaximum(-distance, -distanceFromBay(up) - 0.15 * ragged, 0.6);

  double kept = 1.7 - fromPath;
  for (const Plot& plot : shores_) kept = std::max(kept, plot.radius - chordBetween(up, plot.centre));
  for (const Plot& plot : terraces_) kept = std::max(kept, plot.radius + 0.7 - chordBetween(up, plot.centre));
  return smoothMaximum(distance, kept + 0.15 * (ragged + 1), 0.5);
}

double Geography::peakHeight(const glm::dvec3& up) const {
  for (const Plot& peak : peaks_) {
    const double out = chordBetween(up, peak.centre) / peak.radius;
    if (out >= 1) continue;
    const double rise = std::max(1 - std::sqrt(out * out + 0.003), 0.0);
    const double gullies = valueNoise(up * 9.0 + 40.0, seed_ + 2);
    const double ridges = 0.45 - std::sqrt(gullies * gullies + 0.01);
    return peak.height * rise * std::sqrt(rise) * (1.05 + 1.1 * out * ridges);
  }
  return 0;
}

double Geography::land(const glm::dvec3& up) const {
  if (terrain_ == Terrain::grid) return kPlanetRadius;

  const double fromPath = std::abs(pathOffset(up));
  const double shore = inland(up, fromPath);
  double altitude = coastProfile(shore);
  if (shore <= 0) return kSeaRadius + altitude;

  const double hills = 0.5 + 0.5 * fractalNoise(up * 3.6 + 11.0, seed_ + 3, 2);
  const double wild = glm::smoothstep(0.3, 0.9, chordBetween(up, kStartUp) / 7);
  const double foothills = 1.1 * hills * hills * glm::smoothstep(0.6, 3.0, shore) * wild *
                           (0.35 + 0.65 * glm::smoothstep(0.5, 3.0, fromPath));
  const double peak = peakHeight(up) * glm::smoothstep(0.4, 1.6, fromPath);
  altitude += peak + foothills / (1 + peak);

  // Backward, so that the turntables' terraces have the last word.
  for (std::size_t i = terraces_.size(); i-- > 0;) {
    const Plot& terrace = terraces_[i];
    const double beyond = chordBetween(up, terrace.centre) - terrace.radius;
    if (beyond >= 1.3) continue;
    const double level = glm::smoothstep(1.3, 0.0, beyond) * glm::smoothstep(0.0, 0.7, shore);
    altitude = glm::mix(altitude, terrace.height, level);
  }
  return kSeaRadius + altitude;
}

double Geography::surface(const glm::dvec3& up) const { return std::max(land(up), sea()); }

}  // namespace tinyworlds::planet
