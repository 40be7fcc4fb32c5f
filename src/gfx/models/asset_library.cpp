#include "gfx/models/asset_library.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "gfx/models/asset_file.h"
#include "gfx/models/gait_player.h"

namespace tinyworlds::gfx {
namespace {

// Of two files for one slot, the earlier ending wins. The pictures are for the crate alone.
constexpr std::array<std::string_view, 5> kEndings{".glb", ".gltf", ".png", ".jpg", ".jpeg"};

std::string textOf(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string lowerTextOf(const std::filesystem::path& path) {
  std::string text = textOf(path);
  std::ranges::transform(text, text.begin(),
                         [](unsigned char byte) { return static_cast<char>(std::tolower(byte)); });
  return text;
}

std::ptrdiff_t endingOf(const std::filesystem::path& file) {
  return std::ranges::find(kEndings, lowerTextOf(file.extension())) - kEndings.begin();
}

Model cubeWith(Image picture) {
  ModelPart cube{"Cube", 0, box(glm::vec3(1))};
  for (Vertex& vertex : cube.mesh.vertices) vertex.uv.y = 1 - vertex.uv.y;  // its top row comes first
  cube.skin.resize(cube.mesh.vertices.size());
  Model model;
  model.rig.joints = {Joint{}};
  model.materials = {{.colourTexture = 0}};
  model.textures = {{std::move(picture)}};
  model.triangles = cube.mesh.indices.size() / 3;
  model.restBounds = cube.mesh.bounds();
  model.parts = {std::move(cube)};
  return model;
}

}  // namespace

bool isModelFile(const std::filesystem::path& file) { return endingOf(file) < 2; }

Asset readAsset(const std::filesystem::path& file) {
  try {
    Asset asset{file, std::make_shared<const Model>(
                          isModelFile(file) ? readGltf(file) : cubeWith(decodeImage(readAssetBytes(file))))};
    asset.choices.quarterTurns = quarterTurnsToFront(asset);
    return asset;
  } catch (const std::bad_alloc&) {
    throw std::runtime_error(textOf(file) + " needs more memory than there is");
  } catch (const std::exception& error) {
    throw std::runtime_error(textOf(file) + " " + error.what());
  }
}

std::vector<std::string> warningsOf(const Asset& asset) {
  std::vector<std::string> warnings = asset.model->warnings;
  for (std::string& warning : warnings) warning.insert(0, textOf(asset.file.filename()) + " ");
  return warnings;
}

std::vector<std::string> AssetLibrary::openFolder(const std::filesystem::path& folder) {
  folder_ = folder;
  assets_.clear();
  ++revision_;
  std::set<std::pair<std::ptrdiff_t, std::filesystem::path>> files;
  std::error_code error;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, error)) {
    const bool cratePicture = lowerTextOf(file.stem()) == "crate" && endingOf(file) < std::ssize(kEndings);
    if (isModelFile(file) || cratePicture) files.emplace(endingOf(file), file);
  }

  std::vector<std::string> messages;
  if (error && !folder.empty()) messages.push_back(textOf(folder) + " cannot be read: " + error.message());
  std::set<std::string> taken;
  std::string strangers;
  for (const auto& [ending, file] : files) {
    const std::string slot = lowerTextOf(file.stem());
    if (std::ranges::count(kSlots, slot) == 0) {
      strangers += (strangers.empty() ? "" : ", ") + textOf(file.filename());
    } else if (!taken.insert(slot).second) {
      if (isModelFile(file))
        messages.push_back(textOf(file) + " is not used, because another file fills its slot");
    } else {
      try {
        put(slot, readAsset(file));
        std::ranges::copy(warningsOf(assets_.at(slot)), std::back_inserter(messages));
      } catch (const std::runtime_error& fault) {
        messages.push_back(fault.what() + ("; the built-in " + slot + " is used instead"));
      }
    }
  }
  if (!strangers.empty()) {
    messages.push_back("no slot fits " + strangers +
                       ". Name a model walker, tree, rock, house or crate, or drop it on the window");
  }
  return messages;
}

void AssetLibrary::put(std::string_view slot, Asset asset) {
  assets_.insert_or_assign(std::string(slot), std::move(asset));
  ++revision_;
}

void AssetLibrary::remove(std::string_view slot) {
  assets_.erase(std::string(slot));
  ++revision_;
}

const Asset* AssetLibrary::find(std::string_view slot) const {
  const auto found = assets_.find(slot);
  return found == assets_.end() ? nullptr : &found->second;
}

}  // namespace tinyworlds::gfx
