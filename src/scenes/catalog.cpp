#include "scenes/catalog.h"

namespace tinyworlds {

std::vector<std::unique_ptr<Scene>> makeScenes([[maybe_unused]] gfx::Device* device) {
  std::vector<std::unique_ptr<Scene>> scenes;
  // planet

  // comet

  // village
  return scenes;
}

}  // namespace tinyworlds
