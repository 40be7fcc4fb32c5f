#include "scenes/village/view/sky.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "embedded/embedded.h"

namespace tinyworlds::village {
namespace {

constexpr glm::dvec2 kSkySpan(1.24, -0.62);  // what it covers one metre ahead; its v runs down
constexpr double kSkyDistance = 70;

}  // namespace

gfx::Image skyPicture() { return gfx::decodeImage(embedded::read("assets/clouds/sea.jpg")); }

glm::mat3 clipToSkyPicture(const Frame& frame, const Camera& rest, const Camera& shaken, double orbit,
                           double time) {
  constexpr double kRepeatsPerTurn = 3;
  const glm::dvec3 right = glm::cross(rest.forward, rest.up);
  const double drift = glm::fract(-orbit / glm::two_pi<double>() * kRepeatsPerTurn - time / 420);
  const double widening = rest.halfExtent(frame.aspect()).y / std::tan(rest.fieldOfView / 2);
  const auto uvAt = [&](glm::dvec2 inView) {
    const Ray ray = shaken.rayThrough({inView, frame.aspect()});
    const glm::dvec3 way = ray.direction + (ray.origin - rest.position) / kSkyDistance;
    const glm::dvec2 across =
        glm::dvec2(glm::dot(way, right), glm::dot(way, rest.up)) / glm::max(glm::dot(way, rest.forward), 0.2);
    const glm::dvec2 middle(drift, 0.5 - (rest.forward.y + 0.4) * 0.15);
    return glm::vec3(middle + across / (kSkySpan * widening), 0);
  };
  return glm::mat3((uvAt({1, 0.5}) - uvAt({0, 0.5})) / 2.0F, (uvAt({0.5, 0}) - uvAt({0.5, 1})) / 2.0F,
                   uvAt({0.5, 0.5}));
}

}  // namespace tinyworlds::village
