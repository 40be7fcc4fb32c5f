// The lie of one planet: land, sea, footpath, turntable sites and everything that stands on it. It follows
// from a seed and never changes. A place is a unit direction from the centre; lengths are in world units.
//
// The country round the start follows a fixed plan, and noise makes the rest. So on every planet:
//  - a dry, clear footpath runs from the start to its antipode, and on round the world;
//  - the first turntable is in sight of the start, and both can be walked to and round;
//  - a bay lies to the left of the start;
//  - a walker fits between any two solid props.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace tinyworlds::planet {

inline constexpr double kPlanetRadius = 10;  // of the grid planet
inline constexpr double kSeaRadius = 10.12;
inline constexpr double kDryMargin = 0.1;     // land this far above the sea can be walked on
inline constexpr double kHighestLand = 14.3;  // no land has a greater radius
inline constexpr double kPathWidth = 1.5;     // of the dry, clear strip along the footpath
inline constexpr double kPropGap = 0.8;       // the least room between two solid props

// The moons are no globe, and have a world of their own in moons/.
enum class Terrain { hills, grid, moons };

enum class PropKind {
  oak,
  blossom,
  poplar,
  pine,
  palm,
  bush,
  rock,
  daisies,
  tulips,
  bluebells,
  mushrooms,
  lantern,
  cottage,
  windmill,
  lighthouse
};
inline constexpr int kPropKinds = static_cast<int>(PropKind::lighthouse) + 1;

constexpr bool isTree(PropKind kind) { return kind <= PropKind::palm; }

struct Prop {
  PropKind kind = PropKind::oak;
  glm::dvec3 up{0, 1, 0};
  glm::dvec3 facing{0, 0, 1};  // a unit tangent
  double ground = 0;           // radius of the land under it
  double radius = 0;           // of the upright cylinder that stops a walker; 0 for what is walked through
  double height = 0;
  double crownRadius = 0;  // its greatest reach from its axis
  double variety = 0;      // in [0, 1); picks its tint

  [[nodiscard]] bool solid() const { return radius > 0; }
  [[nodiscard]] glm::dvec3 foot() const { return up * ground; }
};

// The deck is a cap of the sphere of radius `deck`. The land under and round it is level.
struct TurntableSite {
  glm::dvec3 axis{0, 1, 0};
  double radius = 0;  // from the axis to the rim, along the deck
  double deck = 0;    // from the planet's centre
  double ground = 0;  // likewise
};

// Two dry, free places with open water on the straight line between them, and a way round by land.
struct Bay {
  glm::dvec3 nearShore{0, 1, 0};
  glm::dvec3 farShore{0, 1, 0};
};

class Geography {
 public:
  Geography(std::uint32_t seed, Terrain terrain);

  [[nodiscard]] std::uint32_t seed() const { return seed_; }
  [[nodiscard]] Terrain terrain() const { return terrain_; }

  // Radius of the land or the sea bed; smooth. A call costs about 0.3 microseconds.
  [[nodiscard]] double land(const glm::dvec3& up) const;
  [[nodiscard]] double sea() const { return terrain_ == Terrain::hills ? kSeaRadius : 0; }
  [[nodiscard]] double surface(const glm::dvec3& up) const;  // land or sea, whichever is higher
  [[nodiscard]] bool isDry(const glm::dvec3& up) const { return land(up) > sea() + kDryMargin; }

  // The same on every planet: latitude 40 degrees north (+y is north), facing east along the footpath.
  [[nodiscard]] static glm::dvec3 start();
  [[nodiscard]] static glm::dvec3 startFacing();
  // The place that lies so far to the right (x) and ahead (y) of the start.
  [[nodiscard]] static glm::dvec3 fromStart(const glm::dvec2& offset);
  [[nodiscard]] static Bay bay();

  // The middle of the footpath, by the angle travelled: 0 is the start and pi its antipode.
  [[nodiscard]] glm::dvec3 path(double angle) const;
  // From the middle of the footpath, positive to its right. Right only within a few units of it.
  [[nodiscard]] double pathOffset(const glm::dvec3& up) const;

  [[nodiscard]] std::span<const TurntableSite> turntables() const { return turntables_; }  // none on the grid
  [[nodiscard]] std::span<const Prop> props() const { return props_; }                     // likewise

 private:
  // A round piece of ground that is dry whatever the noise says. It may be a hill, or levelled.
  struct Plot {
    glm::dvec3 centre;
    double radius;
    double height;
  };

  [[nodiscard]] double pathSwing(double angle) const;
  [[nodiscard]] double inland(const glm::dvec3& up, double fromPath) const;
  [[nodiscard]] double peakHeight(const glm::dvec3& up) const;
  void layOutPeaks();
  void layOutLandmarks();

  std::uint32_t seed_;
  Terrain terrain_;
  std::array<double, 64> bends_{};  // the footpath's swing to the right, at even angles
  std::vector<Plot> shores_;        // dry
  std::vector<Plot> peaks_;
  std::vector<Plot> terraces_;  // dry and level
  std::vector<TurntableSite> turntables_;
  std::vector<Prop> props_;
};

// Where the windmill's sails turn, in its own frame.
inline constexpr glm::vec3 kSailsHub{0, 1.85F, 0.62F};

// Where the balloon's basket hangs at a time, in seconds. It drifts over the hills.
glm::dvec3 balloonBasket(double time);

// The distance between two places, along the sea's surface.
double surfaceDistance(const glm::dvec3& a, const glm::dvec3& b);

}  // namespace tinyworlds::planet
