// 혜성의 밝기. 먼지는 크기 분포와 단면적만큼 햇빛을 산란하고, 해를 등지면 전방 산란으로 훨씬 밝아진다.
// 머리 전체의 등급은 태양과의 거리, 관측자와의 거리, 산란각으로 예측한다.
//
// Comet photometry: which grains give the light, how it depends on the scattering angle, and the magnitude of
// the head. Distances are in au. These are averages over many comets: one comet may differ by a magnitude,
// and an outburst by far more.
#pragma once

#include <cmath>

namespace tinyworlds {

// m = H + 5 log Δ + 2.5 n log r, as seen from the side (a scattering angle of 90°).
struct LightCurve {
  // H: the magnitude at 1 au from both the Sun and the observer. Smaller is brighter.
  double absoluteMagnitude = 10;
  // n: a bare rock has 2, and a comet about 4, because it sheds more near the Sun.
  double slope = 4;
  // The dust's light over the gas's, from the side: 0.1 for a gassy comet, 1 for most, 10 for a dusty one.
  double dustToGas = 1;
};

// The phase function of comet dust, 1 at 90°: a compound Henyey-Greenstein function, with the constants of
// J. N. Marcus (2007). `cosine` is that of the scattering angle: 1 when the observer looks toward the Sun.
template <typename Real>
Real dustPhase(Real cosine) {
  const auto dimming = [cosine](Real asymmetry) {
    const Real base = 1 - 2 * asymmetry / (1 + asymmetry * asymmetry) * cosine;
    return base * std::sqrt(base);
  };
  constexpr auto kForwardShare = static_cast<Real>(0.95);
  const Real forward = dimming(static_cast<Real>(0.9));
  const Real backward = dimming(static_cast<Real>(-0.6));
  // Each lobe is its share over its dimming. Over a common denominator, they take one division.
  return (kForwardShare * backward + (1 - kForwardShare) * forward) / (forward * backward);
}

// The same for the fine grains of a tail. The narrow peak within 35° of the Sun comes from coarse grains,
// which stay near the head. With it, a trace of dust between the observer and the Sun would outshine the
// comet.
template <typename Real>
Real fineDustPhase(Real cosine) {
  constexpr auto kLimit = static_cast<Real>(0.82);
  // The smaller of the two, with no branch, so that a loop over grains is vectorised.
  return dustPhase((cosine + kLimit - std::abs(cosine - kLimit)) / 2);
}

// The dust's cross-section for each unit of β, in no particular unit. β is radiation pressure over gravity.
// There are few grains finer than `finestBeta`; without that limit the fan would end in a knife edge.
double crossSectionPerBeta(double beta, double finestBeta);

// How fast dust leaves the nucleus, relative to the rate at 1 au. Sunlight alone gives the light curve a
// slope of 2, and the production gives the rest.
double dustProduction(const LightCurve& curve, double sunDistance);

// The light of a head, where a star of magnitude 0 gives 1. Gas shines alike in all directions; dust does
// not.
struct HeadLight {
  double dust = 0;
  double gas = 0;

  [[nodiscard]] double magnitude() const { return -2.5 * std::log10(dust + gas); }
};
HeadLight headLight(const LightCurve& curve, double sunDistance, double observerDistance, double cosine);

// The light of a star of this magnitude, where magnitude 0 gives 1.
inline double fluxOf(double magnitude) { return std::pow(10.0, -0.4 * magnitude); }

}  // namespace tinyworlds
