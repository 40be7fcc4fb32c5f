// The settings that are kept from run to run, in settings.json; the format is in docs/settings.md.
// Only what the user changes is written, and whatever else the file holds stays in it.
#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/scene_set.h"
#include "ui/state.h"

namespace tinyworlds {

inline constexpr int kSettingsFormat = 1;

class SettingsStore {
 public:
  // Reads the file, and sets it aside if it is damaged. With an empty folder, nothing is read or written.
  explicit SettingsStore(const std::filesystem::path& folder);
  ~SettingsStore();

  // These pass over a value that is not valid, with a warning.
  [[nodiscard]] ui::Preferences preferences(ui::Preferences defaults);
  [[nodiscard]] std::optional<glm::ivec2> windowSize();
  [[nodiscard]] std::vector<event::Set> params(const SceneSet& spareScenes);

  void notePreferences(const ui::Preferences& before, const ui::Preferences& now);
  void noteWindowSize(glm::ivec2 size);
  void noteParam(const Param& param);
  void save();  // if anything has changed; a failure is a warning

  std::vector<std::string> warnings;  // whoever shows them empties the list

 private:
  void load();
  template <typename Reader>
  void read(const std::string& pointer, Reader reader);
  void write(const std::string& pointer, const nlohmann::json& value);

  std::filesystem::path file_;  // empty where it must not be written
  std::unique_ptr<nlohmann::json> json_;
  bool changed_ = false;
};

}  // namespace tinyworlds
