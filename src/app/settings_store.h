// The settings that are kept from run to run, in settings.json; the format is in docs/settings.md.
// Only what the user changes is written. It is merged into the file as that is when saving, so whatever
// else the file holds stays in it, another window's changes included.
#pragma once

#include <filesystem>
#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/scene_set.h"
#include "gfx/models/asset_library.h"
#include "ui/state.h"

namespace tinyworlds {

inline constexpr int kSettingsFormat = 1;

std::filesystem::path settingsFileIn(const std::filesystem::path& folder);  // empty for an empty folder

// What the user chose for the model in one slot.
struct SavedModel {
  std::string file;      // its whole path; the choices hold for this file only
  bool dropped = false;  // on the window, so it is opened again without --assets
  gfx::ModelChoices choices{};
};

class SettingsStore {
 public:
  // Reads the file, and sets it aside if it is damaged. With an empty folder, nothing is read or written.
  explicit SettingsStore(const std::filesystem::path& folder);
  ~SettingsStore();

  // These pass over a value that is not valid, or a parameter that is never saved, with a warning.
  [[nodiscard]] ui::Preferences preferences(ui::Preferences defaults);
  [[nodiscard]] std::optional<glm::ivec2> windowSize();
  [[nodiscard]] std::vector<event::Set> params(const SceneSet& spareScenes);
  [[nodiscard]] std::optional<SavedModel> model(std::string_view slot);

  void noteModel(std::string_view slot, const std::optional<SavedModel>& model);
  void notePreferences(const ui::Preferences& before, const ui::Preferences& now);
  void noteWindowSize(glm::ivec2 size);
  void noteParam(const Param& param);
  // Writes the changes that are not yet in the file. A failure is a warning, and they are kept for next time.
  void save();
  [[nodiscard]] bool hasNewChanges() const { return hasNewChanges_; }  // since save() was last tried

  std::vector<std::string> warnings;  // whoever shows them empties the list

 private:
  nlohmann::json load();  // throws if the file cannot be read
  void warnOfUnknownKeys(const std::string& group, const std::function<bool(const std::string&)>& isKnown);
  template <typename Reader>
  void read(const std::string& pointer, Reader reader);
  void write(const std::string& pointer, const nlohmann::json& value);

  std::filesystem::path file_;               // empty where it must not be written
  std::unique_ptr<nlohmann::json> json_;     // the file as it was at the start
  std::unique_ptr<nlohmann::json> unsaved_;  // a JSON merge patch; null if there is nothing to save
  bool hasNewChanges_ = false;
};

}  // namespace tinyworlds
