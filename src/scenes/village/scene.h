// The village: a crate lands on a floating island, and the camera shakes.
#pragma once

#include <memory>

#include "core/scene.h"

namespace tinyworlds::gfx {
class Device;
}

namespace tinyworlds::village {

std::unique_ptr<Scene> makeScene(gfx::Device* device);

}  // namespace tinyworlds::village
