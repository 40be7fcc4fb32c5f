#include "core/scene_set.h"

#include <fmt/format.h>

#include "core/input_error.h"
#include "core/parse.h"

namespace tinyworlds {

SceneSet::SceneSet(std::vector<std::unique_ptr<Scene>> scenes) : scenes_(std::move(scenes)) {
  for (const auto& scene : scenes_) {
    for (const Comparison& comparison : scene->info().comparisons)
      comparisons_.push_back({scene.get(), &comparison});
  }
}

Scene& SceneSet::scene(std::string_view id) const {
  std::vector<std::string_view> ids;
  ids.reserve(scenes_.size());
  for (const auto& scene : scenes_) ids.push_back(scene->info().id);
  return *scenes_[parseChoice(id, ids, "scene")];
}

SceneSet::SceneComparison SceneSet::comparison(std::string_view id) const {
  std::vector<std::string_view> ids;
  ids.reserve(comparisons_.size());
  for (const SceneComparison& entry : comparisons_) ids.push_back(entry.comparison->id);
  return comparisons_[parseChoice(id, ids, "comparison")];
}

Scene& SceneSet::ownerOf(std::string_view paramKey) const {
  std::vector<std::string_view> keys;
  std::vector<Scene*> owners;
  for (const auto& scene : scenes_) {
    for (const Param& param : scene->params()) {
      keys.push_back(param.key);
      owners.push_back(scene.get());
    }
  }
  return *owners[parseChoice(paramKey, keys, "parameter")];
}

const Param& SceneSet::param(std::string_view key) const { return *ownerOf(key).params().find(key); }

SceneSet::SceneComparison SceneSet::opening(const Setup& setup) const {
  Scene* named = setup.scene.empty() ? nullptr : &scene(setup.scene);
  if (setup.comparison.empty()) return {named != nullptr ? named : scenes_.front().get(), nullptr};
  const SceneComparison found = comparison(setup.comparison);
  if (named != nullptr && named != found.scene) {
    throw InputError(fmt::format("the comparison {} is in the {} scene, not in {}", found.comparison->id,
                                 found.scene->info().id, named->info().id));
  }
  return found;
}

void SceneSet::check(const std::vector<Script::Line>& lines, std::string_view fileName,
                     const Scene& first) const {
  if (lines.empty()) return;
  std::vector<std::unique_ptr<Scene>> copies;
  copies.reserve(scenes_.size());
  for (const auto& scene : scenes_) copies.push_back(copyOf(*scene));
  const SceneSet spare(std::move(copies));

  const Scene* current = &first;
  for (const Script::Line& line : lines) {
    try {
      if (const auto* set = std::get_if<event::Set>(&line.event)) spare.param(set->key).assign(set->value);
      if (const auto* request = std::get_if<event::Do>(&line.event)) checkAction(*current, *request);
      if (const auto* open = std::get_if<event::OpenScene>(&line.event)) current = &scene(open->id);
      if (const auto* compare = std::get_if<event::Compare>(&line.event))
        current = comparison(compare->id).scene;
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}, line {}: {}", fileName, line.number, error.what()));
    }
  }
}

std::vector<event::Set> changedSettings(const Scene& scene) {
  std::vector<event::Set> settings;
  for (const Param& param : scene.params()) {
    if (param.value() != param.defaultValue) settings.push_back({std::string(param.key), param.value()});
  }
  return settings;
}

std::unique_ptr<Scene> copyOf(const Scene& scene) {
  std::unique_ptr<Scene> copy = scene.twin();
  for (const event::Set& setting : changedSettings(scene))
    copy->params().find(setting.key)->assign(setting.value);
  return copy;
}

void checkAction(const Scene& scene, const event::Do& request) {
  const SceneInfo& info = scene.info();
  if (info.actions.empty()) {
    throw InputError(
        fmt::format("{} is not a valid action: the {} scene has none", quote(request.action), info.id));
  }
  std::vector<std::string_view> ids;
  ids.reserve(info.actions.size());
  for (const Action& action : info.actions) ids.push_back(action.id);
  const Action& action =
      info.actions[parseChoice(request.action, ids, fmt::format("action in the {} scene", info.id))];
  if (action.accepts != nullptr ? !action.accepts(request.numbers) : !request.numbers.empty()) {
    throw InputError(
        fmt::format("{} takes {}", action.id, action.arguments.empty() ? "no numbers" : action.arguments));
  }
}

}  // namespace tinyworlds
