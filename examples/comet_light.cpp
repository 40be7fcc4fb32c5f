// Predicts a dusty comet's magnitude as it passes between the Sun and the observer.
#include "techniques/comet_light.h"

#include <cstdio>
#include <numbers>

int main() {
  using namespace tinyworlds;
  const LightCurve curve{.absoluteMagnitude = 6, .slope = 3.2, .dustToGas = 10};
  const auto magnitudeAt = [&](double degrees) {
    return headLight(curve, 0.5, 0.5, std::cos(degrees * std::numbers::pi / 180)).magnitude();
  };
  for (int degrees = 10; degrees <= 170; degrees += 40) {
    std::printf("scattering angle %3d: magnitude %5.1f\n", degrees, magnitudeAt(degrees));
  }
  return magnitudeAt(10) < magnitudeAt(90) - 5 ? 0 : 1;  // forward scattering: over 100 times as bright
}
