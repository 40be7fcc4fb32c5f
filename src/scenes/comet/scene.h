// The comet: a nucleus on its orbit, with a tail of dust and a tail of ions.
#pragma once

#include <memory>

#include "core/scene.h"

namespace tinyworlds::gfx {
class Device;
}

namespace tinyworlds::comet {

class CometLibrary;

// Without a library, it makes its own.
std::unique_ptr<Scene> makeScene(gfx::Device* device, std::shared_ptr<CometLibrary> library);

}  // namespace tinyworlds::comet
