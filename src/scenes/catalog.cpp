#include "scenes/catalog.h"

#include "scenes/comet/scene.h"
#include "scenes/planet/scene.h"
#include "scenes/village/scene.h"

namespace tinyworlds {

std::vector<std::unique_ptr<Scene>> makeScenes(gfx::Device* device,
                                               std::shared_ptr<comet::CometLibrary> comets) {
  std::vector<std::unique_ptr<Scene>> scenes;
  scenes.push_back(planet::makeScene(device));
  scenes.push_back(comet::makeScene(device, std::move(comets)));
  scenes.push_back(village::makeScene(device));
  return scenes;
}

}  // namespace tinyworlds
