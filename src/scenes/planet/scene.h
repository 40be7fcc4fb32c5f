// The planet: a walker on a small world, with two turntables and some crates.
#pragma once

#include <memory>

#include "core/scene.h"

namespace tinyworlds::gfx {
class Device;
}

namespace tinyworlds::planet {

std::unique_ptr<Scene> makeScene(gfx::Device* device);

}  // namespace tinyworlds::planet
