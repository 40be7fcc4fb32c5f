#include "universal_orbit.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>
#include <numbers>

namespace tinyworlds {
namespace {

// Stumpff's functions times powers of the universal variable s: gN = s^N cN(alpha s²).
// On an ellipse they are circular functions, on a hyperbola hyperbolic ones, on a parabola 1, s, s²/2, s³/6.
struct Stumpff {
  double g0, g1, g2, g3;
};

// Kepler's equation in universal form, for a path followed forwards.
struct UniversalEquation {
  double distance;    // at the start
  double radialTerm;  // position · velocity at the start
  double gravity;
  double alpha;  // minus twice the energy: positive on an ellipse

  // The time taken to reach s.
  [[nodiscard]] double time(const Stumpff& g) const {
    return distance * g.g1 + radialTerm * g.g2 + gravity * g.g3;
  }
  // The distance from the Sun at s, which is also the derivative of the time.
  [[nodiscard]] double radius(const Stumpff& g) const {
    return distance * g.g0 + radialTerm * g.g1 + gravity * g.g2;
  }
};

Stumpff solveForTime(const UniversalEquation& equation, double duration);

}  // namespace

OrbitState propagate(const OrbitState& start, double duration, double gravity) {
  // 1. On an ellipse, leave out the whole orbits.
  const double distance = glm::length(start.position);
  const double alpha = 2 * gravity / distance - glm::dot(start.velocity, start.velocity);
  if (alpha > 0) {
    const double period = 2 * std::numbers::pi * gravity / (alpha * std::sqrt(alpha));
    if (std::abs(duration) > period / 2) duration = std::remainder(duration, period);
  }

  // 2. Solve Kepler's equation. Going back in time is going forwards with the velocity reversed.
  const double sign = duration < 0 ? -1 : 1;
  const glm::dvec3 velocity = start.velocity * sign;
  const UniversalEquation equation{distance, glm::dot(start.position, velocity), gravity, alpha};
  const Stumpff g = solveForTime(equation, std::abs(duration));
  const double radius = equation.radius(g);

  // 3. Apply the Lagrange coefficients: the path stays in the plane of the first position and velocity.
  const glm::dvec3 position = start.position * (1 - gravity * g.g2 / distance) +
                              velocity * (distance * g.g1 + equation.radialTerm * g.g2);
  const glm::dvec3 newVelocity =
      start.position * (-gravity * g.g1 / (radius * distance)) + velocity * (1 - gravity * g.g2 / radius);
  return {position, newVelocity * sign};
}

OrbitState perihelionState(const OrbitalElements& elements) {
  const glm::dvec3 node(std::cos(elements.ascendingNode), std::sin(elements.ascendingNode), 0);
  const double level = std::cos(elements.inclination);
  const glm::dvec3 pastNode(-node.y * level, node.x * level, std::sin(elements.inclination));
  const double cosine = std::cos(elements.argumentOfPerihelion);
  const double sine = std::sin(elements.argumentOfPerihelion);
  const double speed = std::sqrt((1 + elements.eccentricity) / elements.perihelion);
  return {(node * cosine + pastNode * sine) * elements.perihelion, (pastNode * cosine - node * sine) * speed};
}

namespace {

// Evaluates the Stumpff functions. The closed forms cancel near 0, so it sums the Taylor series for a small
// argument, and then applies the double-angle formulas.
Stumpff stumpff(double s, double alpha) {
  double z = alpha * s * s;
  int doublings = 0;
  for (; std::abs(z) > 0.1 && doublings < 600; ++doublings) z /= 4;
  const auto term = [z](double divisor, double rest) { return 1 - z * (1 / divisor) * rest; };
  double c2 = term(12, term(30, term(56, term(90, term(132, term(182, 1)))))) / 2;
  double c3 = term(20, term(42, term(72, term(110, term(156, term(210, 1)))))) / 6;
  double c1 = 1 - z * c3;
  double c0 = 1 - z * c2;
  for (; doublings > 0; --doublings) {
    c3 = (c2 + c0 * c3) / 4;
    c2 = c1 * c1 / 2;
    c1 *= c0;
    z *= 4;
    c0 = 1 - z * c2;
  }
  return {c0, c1 * s, c2 * s * s, c3 * s * s * s};
}

// Newton's method, safeguarded by bisection. The time only grows with s, so there is one root, and each try
// narrows the bracket round it.
Stumpff solveForTime(const UniversalEquation& equation, double duration) {
  double low = 0;
  double high = std::numeric_limits<double>::infinity();
  double s = std::min(duration / equation.distance, 3 / std::sqrt(std::abs(equation.alpha) + 1e-12));
  double lastStep = high;
  Stumpff g{};
  for (int tries = 0; tries < 200; ++tries) {
    g = stumpff(s, equation.alpha);
    const double timeError = equation.time(g) - duration;
    if (timeError < 0) {
      low = s;
    } else {
      high = s;  // also after an overflow
    }
    double next = s - timeError / equation.radius(g);
    if (std::abs(next - s) <= 1e-14 * s || high - low <= 1e-15 * s) break;
    const bool converging = next > low && next < high && std::abs(next - s) < lastStep / 2;
    if (std::isinf(high)) {
      next = std::min(next, 2 * s);
    } else if (!converging) {
      next = (low + high) / 2;
    }
    lastStep = std::abs(next - s);
    s = next;
  }
  return g;
}

}  // namespace
}  // namespace tinyworlds
