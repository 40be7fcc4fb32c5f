#include "core/scene.h"

#include <algorithm>
#include <stdexcept>

namespace tinyworlds {

const Comparison& Scene::comparison(std::string_view id) const {
  const std::vector<Comparison>& all = info().comparisons;
  const auto found = std::ranges::find(all, id, &Comparison::id);
  if (found == all.end()) throw std::out_of_range("this scene has no comparison " + std::string(id));
  return *found;
}

void Scene::declareSwitches(const std::vector<Comparison>& comparisons, const std::function<bool()>& shown) {
  params_.beginGroup("group.mistakes");
  for (const Comparison& entry : comparisons) {
    if (entry.rightWay != nullptr) params_.toggle(entry.key, *entry.rightWay).notSaved().shownIf(shown);
  }
}

void Scene::addMistakeBadges(Hud& hud) const {
  for (const Comparison& entry : info().comparisons) {
    if (!entry.badge.empty() && !*entry.rightWay) hud.badges.push_back({entry.badge, Hud::Tone::wrong});
  }
}

}  // namespace tinyworlds
