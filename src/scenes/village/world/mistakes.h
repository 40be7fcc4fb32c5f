// The wrong ways, for the comparisons. Do not copy from this file: the right ways are in techniques/.
#pragma once

#include "techniques/noise.h"
#include "techniques/trauma_shake.h"

namespace tinyworlds::village::mistake {

// smooth-noise: in place of shakeDirection(), once a frame.
ShakeDirection randomDirection(Random& random);

// rest-pose: in place of shakenPose(), once a frame.
ShakePose shakeLastPose(const ShakePose& last, const ShakeDirection& direction, double strength,
                        const ShakeSettings& settings);

// trauma-squared: in place of shakeStrength().
double linearStrength(const ShakeState& state);

// trauma-stack: in place of addTrauma().
void restartShake(ShakeState& state, const ShakeSettings& settings, double amount);

}  // namespace tinyworlds::village::mistake
