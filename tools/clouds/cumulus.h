// The shapes of heaped clouds, as balls on balls.
#pragma once

#include "techniques/noise.h"
#include "volume.h"

namespace tinyworlds::clouds {

using Heap = std::vector<Ball>;

// A ball with smaller ones on its upper side, and smaller ones again on those.
void addBillow(Heap& heap, const Ball& ball, Random& random, int generations = 2);

struct Cumulus {
  glm::vec3 base;  // the middle of its underside
  float halfWidth;
  float height;
  float lean = 0;  // how far its summit lies to the right, in half widths
};
void addCumulus(Heap& heap, const Cumulus& cumulus, Random& random);

}  // namespace tinyworlds::clouds
