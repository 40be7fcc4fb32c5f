// The user's own models, by the slot that each fills. assets/README.md lists the slots and the limits.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "gfx/models/model.h"

namespace tinyworlds::gfx {

inline constexpr std::array<std::string_view, 5> kSlots{"walker", "tree", "rock", "house", "crate"};

// What the user has changed about a model.
struct ModelChoices {
  int quarterTurns = 0;  // about its upright axis, from 0 to 3
  std::set<std::string> hiddenParts{};
  std::map<std::string, std::string> clips{};  // as in chooseClips()
};

struct Asset {
  std::filesystem::path file;
  std::shared_ptr<const Model> model;
  ModelChoices choices{};
};

bool isModelFile(const std::filesystem::path& file);  // by its ending, in any case
// A model, or a cube with a picture on each face. Throws std::runtime_error, which names the file and the
// cause.
Asset readAsset(const std::filesystem::path& file);
std::vector<std::string> warningsOf(const Asset& asset);  // each names the file

class AssetLibrary {
 public:
  // Fills each slot for which the folder has a file, and empties the others. Gives the messages for the user.
  std::vector<std::string> openFolder(const std::filesystem::path& folder);
  void put(std::string_view slot, Asset asset);
  void remove(std::string_view slot);

  [[nodiscard]] const Asset* find(std::string_view slot) const;  // null means the built-in model
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] int revision() const { return revision_; }  // a view rebuilds when this changes

 private:
  std::filesystem::path folder_;
  std::map<std::string, Asset, std::less<>> assets_;
  int revision_ = 0;
};

}  // namespace tinyworlds::gfx
