#include "scenes/catalog.h"

#include "scenes/village/scene.h"

namespace tinyworlds {

std::vector<std::unique_ptr<Scene>> makeScenes([[maybe_unused]] gfx::Device* device) {
  std::vector<std::unique_ptr<Scene>> scenes;
  // planet

  // comet

  scenes.push_back(village::makeScene(device));
  return scenes;
}

}  // namespace tinyworlds
