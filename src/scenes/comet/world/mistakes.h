// The wrong side of each comparison, as it is commonly written. Do not copy these: the right ways are in
// techniques/. (Emitting by the frame is in teaching_pass.cpp, which has the clock.)
#pragma once

#include "techniques/comet_tails.h"

namespace tinyworlds::comet {

// Instead of keplerState(): the right ellipse, but the angle round the Sun grows evenly.
OrbitState evenlyTurningState(const KeplerSettings& orbit, double time, double angularSpeed);

// Instead of sunFacingFrame(): the tail trails behind, like smoke.
glm::dmat3 trailingFrame(const OrbitState& nucleus);

// Instead of moveDust(): every grain feels the Sun's whole pull, as if its β were 0.
void moveDustByGravityAlone(ParticlePool& dust, float step);

// Instead of removeDead(): all the later particles shift down, as with std::vector::erase.
RemovalCost eraseDead(ParticlePool& pool);

}  // namespace tinyworlds::comet
