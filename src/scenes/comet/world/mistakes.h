// The wrong side of each comparison, as it is commonly written. Do not copy these: the right ways are in
// techniques/.
#pragma once

#include "techniques/comet_tails.h"

namespace tinyworlds::comet {

// Instead of keplerState(): the right ellipse, but the angle round the Sun grows evenly.
OrbitState evenlyTurningState(const KeplerSettings& orbit, double time, double angularSpeed);

// Instead of sunFacingFrame(): the tail trails behind, like smoke.
glm::dmat3 trailingFrame(const OrbitState& nucleus);

// Instead of moveDust(): every grain feels the Sun's whole pull, as if its β were 0.
void moveDustByGravityAlone(ParticlePool& dust, float step);

// Instead of the last step of stepTails(): on each frame, what one frame is worth at speed 1.
void releaseByFrame(TailState& state, const TailSettings& settings, const OrbitState& nucleus, double time,
                    double frameTime);

// Instead of removeDead(): all the later particles shift down, as with std::vector::erase.
RemovalCost eraseDead(ParticlePool& pool);

}  // namespace tinyworlds::comet
