#include "core/run_plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/files.h"
#include "core/input_error.h"

namespace tinyworlds {
namespace {

std::vector<std::string_view> scenesOpened(const Scene& first, const Script& script, const SceneSet& scenes) {
  std::vector<std::string_view> ids{first.info().id};
  for (const Script::Line& line : script.lines) {
    const auto* open = std::get_if<event::OpenScene>(&line.event);
    const auto* compare = std::get_if<event::Compare>(&line.event);
    for (const auto& scene : scenes.all()) {
      if (open != nullptr && open->id == scene->info().id) ids.push_back(scene->info().id);
    }
    for (const SceneSet::SceneComparison& entry : scenes.comparisons()) {
      if (compare != nullptr && compare->id == entry.comparison->id) ids.push_back(entry.scene->info().id);
    }
  }
  return ids;
}

// A file must be read before a name is looked up in it, wherever each was given. Of two files for one key,
// only the later is read. Returns whether there was such a pair.
bool moveFilesToFront(Setup& setup) {
  std::vector<event::Set> files;
  bool replaced = false;
  for (std::vector<event::Set>* list : {&setup.presets, &setup.settings}) {
    for (const event::Set& setting : *list) {
      if (!isFileKey(setting.key)) continue;
      if (std::erase_if(files, [&](const event::Set& file) { return file.key == setting.key; }) > 0)
        replaced = true;
      files.push_back(setting);
    }
    std::erase_if(*list, [](const event::Set& setting) { return isFileKey(setting.key); });
  }
  setup.presets.insert(setup.presets.begin(), files.begin(), files.end());
  return replaced;
}

// The number of the header's line that holds the setting, or 0 if it came from elsewhere.
int headerLineOf(const event::Set& setting, const Script& script) {
  for (const Script::Line& line : script.header) {
    const auto* held = std::get_if<event::Set>(&line.event);
    if (held != nullptr && held->key == setting.key && held->value == setting.value) return line.number;
  }
  return 0;
}

// Tries settings on spare scenes, and decides which of a script's may be left out.
class SettingTrial {
 public:
  SettingTrial(RunPlan& plan, const SceneSet& scenes, bool fileReplaced)
      : plan_(&plan), scenes_(&scenes), fileReplaced_(fileReplaced) {}

  // False if the setting is left out. `line` is its number in the script, or 0.
  bool keeps(const event::Set& setting, int line) {
    bool optional = false;
    try {
      const Param& param = scenes_->param(setting.key);
      const bool isScriptsText = line > 0 && param.kind == Param::Kind::text;
      // A recording holds the file and comet that were chosen, even if it never shows them.
      const bool unused = isScriptsText && isUnusedByRecording(setting);
      if (unused && std::ranges::find(givenUp_, &scenes_->ownerOf(setting.key)) != givenUp_.end())
        return false;
      // A name may be from the file that an option has replaced.
      optional = unused || (isScriptsText && fileReplaced_ && param.suggestions);
      if (unused && isFileKey(setting.key)) refusePipe(pathFromUtf8(setting.value));
      param.assign(setting.value);
      return true;
    } catch (const InputError& error) {
      const std::string place = line > 0 ? fmt::format("{}, line {}: ", plan_->script.name, line) : "";
      if (!optional) throw InputError(place + error.what());
      plan_->warnings.push_back(fmt::format("{}{} is left out: {}", place, setting.key, error.what()));
      givenUp_.push_back(&scenes_->ownerOf(setting.key));
      return false;
    }
  }

 private:
  [[nodiscard]] bool isUnusedByRecording(const event::Set& setting) const {
    return plan_->script.isRecording && !plan_->opens(scenes_->ownerOf(setting.key).info().id);
  }

  RunPlan* plan_;
  const SceneSet* scenes_;
  bool fileReplaced_;
  std::vector<const Scene*> givenUp_;  // one warning for each is enough
};

}  // namespace

bool RunPlan::opens(std::string_view scene) const { return std::ranges::find(scenes, scene) != scenes.end(); }

RunPlan planRun(Setup setup, Script script, const SceneSet& spareScenes) {
  std::vector<Script::Line> openings = script.header;
  std::erase_if(openings,
                [](const Script::Line& line) { return std::holds_alternative<event::Set>(line.event); });
  spareScenes.check(openings, script.name, *spareScenes.all().front());
  const Scene& first = *spareScenes.opening(setup).scene;
  setup.scene = first.info().id;
  const bool fileReplaced = moveFilesToFront(setup);

  RunPlan plan{std::move(setup), std::move(script), {}, {}};
  plan.scenes = scenesOpened(first, plan.script, spareScenes);
  SettingTrial trial(plan, spareScenes, fileReplaced);
  for (std::vector<event::Set>* list : {&plan.setup.presets, &plan.setup.settings}) {
    std::erase_if(*list, [&](const event::Set& setting) {
      return !trial.keeps(setting, headerLineOf(setting, plan.script));
    });
  }
  spareScenes.check(plan.script.lines, plan.script.name, first);
  return plan;
}

}  // namespace tinyworlds
