// Points along the middle of each tail, for cameras and labels to aim at.
#pragma once

#include "scenes/comet/world/subject.h"

namespace tinyworlds::comet {

// Each is `angle` radians from the head as the eye sees it, or as far as the bright part of the tail goes.
glm::dvec3 alongIonTail(const Moment& moment, const glm::dvec3& eye, double angle);
glm::dvec3 alongDustTail(const Subject& subject, const Moment& moment, const glm::dvec3& eye, double angle);

double angleBetween(const glm::dvec3& a, const glm::dvec3& b);

}  // namespace tinyworlds::comet
