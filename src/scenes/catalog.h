#pragma once

#include <memory>
#include <vector>

#include "core/scene.h"

namespace tinyworlds {
namespace gfx {
class Device;
}
namespace comet {
class CometLibrary;
}

// One of each scene, in the menu's order. With no device they run, but cannot be drawn.
// Sets of scenes that are given one library read each comet file once between them.
std::vector<std::unique_ptr<Scene>> makeScenes(gfx::Device* device,
                                               std::shared_ptr<comet::CometLibrary> comets = {});

}  // namespace tinyworlds
