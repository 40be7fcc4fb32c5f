// How bright everything is in the picture. Light is in the picture's own unit, in which 1 is a mid grey; see
// shaders/comet/film.glsl. A flux is such light times steradians.
#pragma once

#include "scenes/comet/world/world.h"

namespace tinyworlds::comet {

enum class TailKind { dust, ions };

struct Photometry {
  double exposure = 0;  // the flux of a star of magnitude 0, above the air
  // What each particle's light is multiplied by to give its flux, and the flux of all the gas.
  double dust = 0;
  double ions = 0;
  double gas = 0;
  double sky = 0;           // the light behind the head, as a radiance of atmosphere.h
  double transmission = 1;  // of the air in front of it

  // Seen from Earth, a real comet is on the stars' scale. Anything else is brightened, to be a diagram.
  Photometry(const World& world, const Moment& moment, const glm::dvec3& eye,
             const std::optional<glm::dmat3>& horizon);
};

// Fills a batch from slot `first` on, with the light that reaches the eye.
void placeParticles(TailKind kind, const ParticlePool& pool, std::size_t first, const Moment& moment,
                    const glm::dvec3& eye, ParticleBatch& batch);

// Aperture photometry: the particles' light in a soft circle on the sky, of this radius in radians.
double lightInAperture(TailKind kind, const ParticlePool& pool, const Moment& moment, const glm::dvec3& eye,
                       const glm::dvec3& centre, double radius);

// The head is what an observer estimates the magnitude of: the gas, and the dust within this many coma radii.
inline constexpr double kHeadRadius = 0.3;

}  // namespace tinyworlds::comet
