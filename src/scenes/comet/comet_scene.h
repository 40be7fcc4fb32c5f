#pragma once

#include <memory>

#include "core/scene.h"

namespace tinyworlds::gfx {
class Device;
}

namespace tinyworlds::comet {

// With no device it runs, but cannot be drawn.
std::unique_ptr<Scene> makeScene(gfx::Device* device);

}  // namespace tinyworlds::comet
