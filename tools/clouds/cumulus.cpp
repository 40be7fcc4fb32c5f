#include "cumulus.h"

#include <cmath>

namespace tinyworlds::clouds {

void addBillow(Heap& heap, const Ball& ball, Random& random, int generations) {
  constexpr float kSmallestParent = 0.008F;
  heap.push_back(ball);
  if (generations == 0 || ball.radius < kSmallestParent) return;
  for (int i = 0; i < 7; ++i) {
    glm::vec3 way = random.direction();
    way = glm::normalize(glm::vec3(1.3F * way.x, 0.8F * std::abs(way.y) - 0.15F, way.z));
    addBillow(heap, {ball.centre + way * (0.78F * ball.radius), ball.radius * random.between(0.32F, 0.6F)},
              random, generations - 1);
  }
}

// Billows climb a golden-angle spiral, which narrows toward the summit. Those at the rim are the smallest.
void addCumulus(Heap& heap, const Cumulus& cumulus, Random& random) {
  constexpr int kBillows = 26;
  const float largest = 0.3F * std::sqrt(cumulus.halfWidth * cumulus.height);
  for (int i = 0; i < kBillows; ++i) {
    const float up = std::pow(static_cast<float>(i) / (kBillows - 1), 1.7F);
    const float angle = 2.39996F * static_cast<float>(i);
    const glm::vec2 out =
        glm::vec2(std::cos(angle), 0.5F * std::sin(angle)) * (1 - 0.85F * up) * random.between(0.45F, 1.0F);
    const float radius = largest * (1 - 0.6F * out.x * out.x - 0.15F * up) * random.between(0.7F, 1.15F);
    const glm::vec3 offset((out.x + cumulus.lean * up) * cumulus.halfWidth,
                           0.4F * radius + up * (cumulus.height - 1.6F * radius), out.y * cumulus.halfWidth);
    addBillow(heap, {cumulus.base + offset, radius}, random);
  }
}

}  // namespace tinyworlds::clouds
