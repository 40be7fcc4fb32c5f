#include "scenes/comet/world/tail_axes.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "scenes/comet/world/almanac/astronomy.h"

namespace tinyworlds::comet {
namespace {

// Follows pointAt(share), from the head at 0 toward 1, until it has gone far enough.
template <typename PointAt>
glm::dvec3 followTail(const Moment& moment, const glm::dvec3& eye, double angle, PointAt pointAt) {
  constexpr int kSteps = 16;
  glm::dvec3 last = moment.nucleus.position;
  double lastAngle = 0;
  for (int step = 1; step <= kSteps; ++step) {
    const glm::dvec3 point = pointAt(static_cast<double>(step) / kSteps);
    const double reached = angleBetween(point - eye, moment.nucleus.position - eye);
    if (reached > angle) return glm::mix(last, point, (angle - lastAngle) / (reached - lastAngle));
    if (reached < lastAngle) break;  // seen edge on, the fan folds back into an anti-tail
    last = point;
    lastAngle = reached;
  }
  return last;
}

}  // namespace

double angleBetween(const glm::dvec3& a, const glm::dvec3& b) {
  return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

glm::dvec3 alongIonTail(const Moment& moment, const glm::dvec3& eye, double angle) {
  return followTail(moment, eye, angle, [&](double share) {
    return moment.nucleus.position + moment.ionFrame[0] * (0.55 * share * moment.ionLength);
  });
}

glm::dvec3 alongDustTail(const Subject& subject, const Moment& moment, const glm::dvec3& eye, double angle) {
  return followTail(moment, eye, angle, [&](double share) {
    const double age = 0.42 * moment.dustAge * share * share;
    return grainState(subject.nucleusAt(moment.time - age), moment.typicalBeta, age).position;
  });
}

}  // namespace tinyworlds::comet
