// The sky and its far clouds: a picture that wraps round the island and drifts.
#pragma once

#include "core/frame.h"
#include "gfx/image.h"

namespace tinyworlds::village {

gfx::Image skyPicture();
// The picture hangs before the rest pose, so it moves with the shake.
glm::mat3 clipToSkyPicture(const Frame& frame, const Camera& rest, const Camera& shaken, double orbit,
                           double time);

}  // namespace tinyworlds::village
