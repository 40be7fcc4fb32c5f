#include "app/asset_listing.h"

#include <nlohmann/json.hpp>

#include "core/files.h"
#include "gfx/models/asset_library.h"
#include "gfx/models/gaits.h"

namespace tinyworlds {

std::string withAssets(const std::string& listing, const std::filesystem::path& folder,
                       std::ostream& messages) {
  using Json = nlohmann::ordered_json;
  gfx::AssetLibrary library;
  for (const std::string& message : library.openFolder(folder)) messages << "tinyworlds: " << message << '\n';
  Json json = Json::parse(listing);
  json["assets"] = Json::array();
  for (const std::string_view slot : gfx::kSlots) {
    const gfx::Asset* asset = library.find(slot);
    if (asset == nullptr) continue;
    const gfx::GaitClips chosen = gfx::chooseClips(asset->model->rig);
    Json clips = Json::object();
    for (std::size_t gait = 0; gait < chosen.size(); ++gait) {
      if (chosen[gait] != nullptr) clips[std::string(gfx::kGaitNames[gait])] = chosen[gait]->name;
    }
    const glm::vec3 extent = asset->model->restBounds.high - asset->model->restBounds.low;
    json["assets"].push_back({{"slot", slot},
                              {"file", toUtf8(asset->file.filename())},
                              {"triangles", asset->model->triangles},
                              {"extent", {extent.x, extent.y, extent.z}},
                              {"clips", clips},
                              {"warnings", gfx::warningsOf(*asset)}});
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

}  // namespace tinyworlds
