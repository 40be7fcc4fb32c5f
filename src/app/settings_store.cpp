#include "app/settings_store.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/options.h"
#include "app/output_file.h"
#include "core/files.h"
#include "core/input_error.h"
#include "core/parse.h"

namespace tinyworlds {
namespace {

nlohmann::json parseSettings(const std::filesystem::path& file) {
  constexpr std::size_t kMaxBytes = 1'000'000;
  constexpr int kMaxDepth = 32;
  const auto limitDepth = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
    if (depth > kMaxDepth) throw InputError("it is nested too deeply");
    return true;
  };
  nlohmann::json json = nlohmann::json::parse(readTextFile(file, kMaxBytes), limitDepth);
  if (!json.is_object() || !json["format"].is_number_unsigned()) throw InputError("it has no format number");
  for (const char* group : {"window", "params"}) {
    if (json.contains(group) && !json[group].is_object())
      throw InputError(fmt::format("\"{}\" is not an object", group));
  }
  return json;
}

}  // namespace

SettingsStore::SettingsStore(const std::filesystem::path& folder)
    : file_(folder.empty() ? folder : folder / "settings.json"),
      json_(std::make_unique<nlohmann::json>(nlohmann::json{{"format", kSettingsFormat}})) {
  std::error_code ignored;
  if (!file_.empty() && exists(file_, ignored)) load();
}

SettingsStore::~SettingsStore() = default;

void SettingsStore::load() {
  try {
    *json_ = parseSettings(file_);
  } catch (const std::exception& damage) {
    const std::filesystem::path aside = unusedPath(file_.parent_path(), "settings-damaged", ".json");
    std::error_code error;
    std::filesystem::rename(file_, aside, error);
    warnings.push_back(fmt::format("{} is damaged ({}). {}", toUtf8(file_), damage.what(),
                                   error
                                       ? "It is left alone, and settings will not be saved."
                                       : "It is kept as " + toUtf8(aside) + ", and the defaults are used."));
    if (error) file_.clear();
  }
  if ((*json_)["format"] > kSettingsFormat) {
    warnings.push_back(toUtf8(file_) +
                       " is from a newer Tiny Worlds. It is left alone, and settings will not be saved.");
    file_.clear();
  }
}

template <typename Reader>
void SettingsStore::read(const std::string& pointer, Reader reader) {
  const nlohmann::json::json_pointer place(pointer);
  try {
    if (json_->contains(place)) reader(json_->at(place));
  } catch (const std::exception& error) {
    warnings.push_back(fmt::format("settings.json: {} is passed over: {}", pointer, error.what()));
  }
}

void SettingsStore::write(const std::string& pointer, const nlohmann::json& value) {
  (*json_)[nlohmann::json::json_pointer(pointer)] = value;
  changed_ = true;
}

ui::Preferences SettingsStore::preferences(ui::Preferences defaults) {
  using Value = const nlohmann::json&;
  read("/language", [&](Value v) {
    defaults.language = static_cast<Language>(parseChoice(v.get<std::string>(), kLanguageNames, "language"));
  });
  read("/quality", [&](Value v) {
    defaults.quality =
        static_cast<QualityChoice>(parseChoice(v.get<std::string>(), kQualityChoiceNames, "quality"));
  });
  read("/reduce_motion", [&](Value v) { defaults.reduceMotion = v.get<bool>(); });
  read("/full_screen", [&](Value v) { defaults.fullScreen = v.get<bool>(); });
  return defaults;
}

std::optional<glm::ivec2> SettingsStore::windowSize() {
  std::optional<glm::ivec2> size;
  read("/window", [&](const nlohmann::json& window) {
    const glm::dvec2 wanted(window.at("width").get<double>(), window.at("height").get<double>());
    if (std::min(wanted.x, wanted.y) < 1 || std::max(wanted.x, wanted.y) > kMaxFrameSide) {
      throw InputError(fmt::format("each side must be from 1 to {}", kMaxFrameSide));
    }
    size = wanted;
  });
  return size;
}

std::vector<event::Set> SettingsStore::params(const SceneSet& spareScenes) {
  std::vector<event::Set> settings;
  for (const auto& scene : spareScenes.all()) {
    for (const Param& param : scene->params()) {
      if (!param.saved) continue;
      read(fmt::format("/params/{}", param.key), [&](const nlohmann::json& value) {
        param.assign(value.is_string() ? value.get<std::string>() : value.dump());
        settings.push_back({std::string(param.key), param.value()});
      });
    }
  }
  return settings;
}

void SettingsStore::notePreferences(const ui::Preferences& before, const ui::Preferences& now) {
  if (now.language != before.language)
    write("/language", kLanguageNames.at(static_cast<std::size_t>(now.language)));
  if (now.quality != before.quality)
    write("/quality", kQualityChoiceNames.at(static_cast<std::size_t>(now.quality)));
  if (now.reduceMotion != before.reduceMotion) write("/reduce_motion", now.reduceMotion);
  if (now.fullScreen != before.fullScreen) write("/full_screen", now.fullScreen);
}

void SettingsStore::noteWindowSize(glm::ivec2 size) {
  write("/window/width", size.x);
  write("/window/height", size.y);
}

void SettingsStore::noteParam(const Param& param) {
  if (param.saved) write(fmt::format("/params/{}", param.key), param.value());
}

void SettingsStore::save() {
  if (!std::exchange(changed_, false) || file_.empty()) return;
  try {
    std::error_code reportedByOpening;
    create_directories(file_.parent_path(), reportedByOpening);
    OutputFile output(file_);
    output.stream() << json_->dump(2) << '\n';
    output.commit();
  } catch (const std::runtime_error& error) {
    warnings.emplace_back(error.what());
  }
}

}  // namespace tinyworlds
