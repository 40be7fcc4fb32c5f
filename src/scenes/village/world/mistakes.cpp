#include "scenes/village/world/mistakes.h"

#include <algorithm>
#include <glm/geometric.hpp>

namespace tinyworlds::village::mistake {

ShakeDirection randomDirection(Random& random) {
  //! [random numbers]
  ShakeDirection direction;
  // Each random number is unrelated to the last one.
  direction.move.x = random.between(-1.0, 1.0);
  direction.move.y = random.between(-1.0, 1.0);
  direction.roll = random.between(-1.0, 1.0);
  direction.pitch = random.between(-1.0, 1.0);
  direction.yaw = random.between(-1.0, 1.0);
  return direction;
  //! [random numbers]
}

ShakePose shakeLastPose(const ShakePose& last, const ShakeDirection& direction, double strength,
                        const ShakeSettings& settings) {
  //! [shake the last pose]
  // Start from the last frame's pose, so every shake adds up.
  ShakePose pose = displacePose(last, direction, strength, settings);
  // Rounding errors add up too, and must be taken out.
  pose.forward = glm::normalize(pose.forward);
  const double skew = glm::dot(pose.up, pose.forward);
  pose.up = glm::normalize(pose.up - pose.forward * skew);
  return pose;
  //! [shake the last pose]
}

//! [plain trauma]
double linearStrength(const ShakeState& state) {
  // Even a small hit moves the camera a long way.
  return state.trauma;
}
//! [plain trauma]

void restartShake(ShakeState& state, const ShakeSettings& settings, double amount) {
  //! [restart the shake]
  const double hit = amount * settings.power;
  // A hit starts the shake again, and the earlier ones are lost.
  state.trauma = std::clamp(hit, 0.0, 1.0);
  //! [restart the shake]
}

}  // namespace tinyworlds::village::mistake
