#include "scenes/comet/world/photometry.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/atmosphere.h"

namespace tinyworlds::comet {
namespace {

// The camera's meter. A dark sky comes out nearly black, twilight a deep blue, and daylight a light one.
double meteredExposure(double radiance) {
  constexpr double kDarkSky = 170;
  constexpr double kDarkSkyLight = 0.3;
  constexpr double kDaySkyLight = 2;
  return std::min(kDarkSkyLight * std::pow(radiance / kDarkSky, 0.33), kDaySkyLight) / radiance;
}

// The ion tail's light over the coma's gas. It is a likeness: comets differ widely.
constexpr double kIonsPerGas = 8;

// A brightened comet's fluxes, for a tail whose typical length is one radian on the sky.
constexpr double kDiagramDust = 2.3;
constexpr double kDiagramIons = 0.24;
constexpr double kDiagramGas = 0.028;

}  // namespace

Photometry::Photometry(const World& world, const Moment& moment, const glm::dvec3& eye,
                       const std::optional<glm::dmat3>& horizon) {
  constexpr double kZodiacalLight = 50;
  constexpr double kSpaceExposure = 0.0011;
  const glm::dvec3 line = moment.nucleus.position - eye;
  const double distance = std::max(glm::length(line), 1e-6);
  const double stops = std::exp2(world.settings.exposure);
  sky = kZodiacalLight;
  exposure = onEarth(world.settings.view) ? meteredExposure(3.5 * sky) : kSpaceExposure;
  if (world.settings.view == Viewpoint::orbit) exposure /= 4;  // or the planets are lost among the stars
  if (horizon) {
    constexpr double kLowestMetered = 12;  // degrees; the glow below it may burn out
    const Bearing comet = bearingOf(*horizon * line);
    const Bearing sun = bearingOf(*horizon * -eye);
    const auto skyAt = [&](double altitude) {
      return skyRadiance(altitude, comet.azimuth - sun.azimuth, sun.altitude).g;
    };
    sky = skyAt(comet.altitude);
    transmission = fluxOf(kExtinction.g * airMass(comet.altitude));
    exposure = meteredExposure(skyAt(std::max(comet.altitude, kLowestMetered)));
  }
  exposure *= stops;

  const double diagram = stops * std::pow(moment.scale / distance, 2) * moment.visibility;
  const RealComet* real = world.real();
  if (real == nullptr) {
    // Forward scattering is toned down, so that no turn of the camera burns the dust out.
    const double phase = fineDustPhase(glm::dot(glm::normalize(moment.nucleus.position), -line / distance));
    // The exposure lengthens a little as the comet dims, as a photographer's would.
    const double gain = diagram * std::pow(moment.activity, -0.35);
    dust = kDiagramDust * gain * std::sqrt(moment.activity) * std::pow(phase, -0.75);
    ions = kDiagramIons * gain;
    gas = kDiagramGas * gain * moment.activity;
    return;
  }

  // The factor that gives the dust within a radius this flux; 0 if there is no dust.
  const auto dustFactor = [&](double flux, double radius) {
    const double within =
        lightInAperture(TailKind::dust, real->tails(moment).dust.pool, moment, eye, line, radius / distance);
    return within > 0 ? flux / within : 0;
  };
  if (world.enhanced()) {
    dust = dustFactor(0.35 * kDiagramDust * diagram * moment.activity, moment.scale);
    ions = 0.64 * kDiagramIons * diagram * moment.activity * moment.activity;
    gas = kDiagramGas * diagram * moment.activity;
    return;
  }
  // The head has the predicted magnitude. The rest of the dust follows from it, by its own physics.
  constexpr double kBrightest = 1e6;  // magnitude -15; a file's slope may predict more for a sungrazer
  const HeadLight head = headLightAt(real->record(), moment.nucleus.position, eye);
  dust = dustFactor(exposure * std::min(head.dust, kBrightest), kHeadRadius * moment.comaRadius);
  gas = exposure * std::min(head.gas, kBrightest);
  ions = kIonsPerGas * gas * moment.activity;
}

void placeParticles(TailKind kind, const ParticlePool& pool, std::size_t first, const Moment& moment,
                    const glm::dvec3& eye, ParticleBatch& batch) {
  if (kind == TailKind::ions) {
    placeIons(pool, first, moment.ionFrame, static_cast<float>(moment.ionLag), batch);
  } else {
    placeDust(pool, first, moment.dustOrigin, batch);
    spreadDust(pool, first, static_cast<float>(moment.ejectionSpeed), batch);
    scatterToward(eye, moment.nucleus.position, batch);
  }
}

double lightInAperture(TailKind kind, const ParticlePool& pool, const Moment& moment, const glm::dvec3& eye,
                       const glm::dvec3& centre, double radius) {
  constexpr double kNegligible = 20;  // e to the minus this
  const glm::dvec3 head = moment.nucleus.position - eye;
  const glm::dvec3 aim = glm::normalize(centre);
  double sum = 0;
  ParticleBatch batch;
  for (std::size_t first = 0; first < pool.size(); first += batch.size) {
    placeParticles(kind, pool, first, moment, eye, batch);
    for (std::size_t i = 0; i < batch.size; ++i) {
      const glm::dvec3 line = head + glm::dvec3(batch.x[i], batch.y[i], batch.z[i]);
      const double squared = glm::dot(line, line);
      const double along = glm::dot(line, aim);
      // The overlap of two Gaussians: the aperture, and the particle's shell. Both are lengths at the
      // particle.
      const double aperture = radius * radius * squared;
      const double width = aperture + std::pow(0.7 * batch.spread[i], 2);
      if (squared - along * along > kNegligible * width) continue;
      const double miss = 2 * (squared - along * std::sqrt(squared));  // the square of the chord to the aim
      sum += batch.light[i] * aperture / width * std::exp(-miss / width);
    }
  }
  return sum;
}

}  // namespace tinyworlds::comet
