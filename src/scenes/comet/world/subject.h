// What the scene shows: the teaching pass or a real comet. Cameras, view and HUD know it only by this.
// Lengths are in au, and times in units where GM = 1, from perihelion.
#pragma once

#include <glm/mat3x3.hpp>

#include "scenes/comet/world/settings.h"

namespace tinyworlds::comet {

struct Moment {
  double time = 0;
  OrbitState nucleus;
  glm::dvec3 earth{0};
  glm::dmat3 eclipticFromWorld{1};
  glm::dmat3 ionFrame{1};
  double ionLag = 0;         // how far this moment is behind the particles' state
  glm::dvec3 dustOrigin{0};  // where the nucleus is in that state

  double scale = 1;          // a length typical of the tails; their light is spread over areas in this unit
  double ionLength = 1;      // as far as the ions get
  double dustAge = 1;        // of the oldest grains that matter
  double dustReach = 1;      // as far from the nucleus as the dust is drawn
  double activity = 1;       // 0 to 1
  double typicalBeta = 1;    // of the grains that give most of the light
  double ejectionSpeed = 0;  // of a grain with β = 1
  double comaRadius = 1;     // the length over which the gas fades
  double graininess = 0;     // the gaps between grains, in a pool of the usual size, over their distance
  double visibility = 1;     // below 1 while one pass gives way to the next
};

class Subject {
 public:
  virtual ~Subject() = default;

  virtual void tick() = 0;

  // Between the last two ticks. From Earth, a real comet is where its light left it.
  [[nodiscard]] virtual Moment moment(double blend, Viewpoint from) const = 0;
  [[nodiscard]] virtual const TailState& tails(const Moment& moment) const = 0;
  // Broken grains, which make striae; null if there are none.
  [[nodiscard]] virtual const ParticlePool* fragments(const Moment& /*moment*/) const { return nullptr; }
  [[nodiscard]] virtual OrbitState nucleusAt(double time) const = 0;

  [[nodiscard]] virtual std::size_t ionCount() const = 0;
  [[nodiscard]] virtual std::size_t dustCount() const = 0;
};

}  // namespace tinyworlds::comet
