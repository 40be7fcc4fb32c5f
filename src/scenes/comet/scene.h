// The comet: a nucleus on its orbit, with a tail of dust and a tail of ions.
#pragma once

#include <memory>

#include "core/scene.h"

namespace tinyworlds::gfx {
class Device;
}

namespace tinyworlds::comet {

std::unique_ptr<Scene> makeScene(gfx::Device* device);

}  // namespace tinyworlds::comet
