#include "comet_light.h"

#include <algorithm>

namespace tinyworlds {

double crossSectionPerBeta(double beta, double finestBeta) {
  // The number of grains of radius a is a power law, a^-index da. Comets have an index from 3.5 to 4.2.
  constexpr double kSizeIndex = 4.2;
  // Sunlight pushes on a grain's area and gravity pulls on its volume, so β goes as 1 / a.
  const double radius = 1 / beta;
  const double radiusPerBeta = radius * radius;
  const double number = std::pow(radius, -kSizeIndex) * radiusPerBeta;
  const double area = radius * radius;
  const double fineness = beta / finestBeta;
  return number * area * std::exp(-fineness * fineness);
}

double dustProduction(const LightCurve& curve, double sunDistance) {
  // Files hold slopes that no comet has, so keep to those that are seen.
  return std::pow(sunDistance, 2 - std::clamp(curve.slope, 3.0, 5.0));
}

HeadLight headLight(const LightCurve& curve, double sunDistance, double observerDistance, double cosine) {
  const double fromTheSide = fluxOf(curve.absoluteMagnitude + 5 * std::log10(observerDistance) +
                                    2.5 * curve.slope * std::log10(sunDistance));
  const double gas = fromTheSide / (1 + curve.dustToGas);
  return {.dust = gas * curve.dustToGas * dustPhase(cosine), .gas = gas};
}

}  // namespace tinyworlds
