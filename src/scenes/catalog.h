#pragma once

#include <memory>
#include <vector>

#include "core/scene.h"

namespace tinyworlds {
namespace gfx {
class Device;
}

// One of each scene, in the menu's order. With no device they run, but cannot be drawn.
std::vector<std::unique_ptr<Scene>> makeScenes(gfx::Device* device);

}  // namespace tinyworlds
