#include "gfx/model.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "gfx/asset_file.h"

namespace tinyworlds::gfx {
namespace {

Model fitted(Model model, const glm::vec3& fit) {
  const Bounds bounds = model.mesh.bounds();
  const glm::vec3 crowding = (bounds.high - bounds.low) / fit;
  const float shrink = std::max({crowding.x, crowding.y, crowding.z});
  if (shrink < 1e-9F) throw std::runtime_error("has no size");
  glm::vec3 foot = (bounds.low + bounds.high) / 2.0F;
  foot.y = bounds.low.y;
  for (Vertex& vertex : model.mesh.vertices) vertex.position = (vertex.position - foot) / shrink;
  return model;
}

// Reads the first of the slot's files that is there, and turns a failure into a warning.
template <typename Asset, typename Read>
std::optional<Asset> loadSlot(Device& device, std::string_view slot,
                              std::initializer_list<const char*> endings, Read read) {
  if (device.assetFolder.empty()) return std::nullopt;
  for (const char* ending : endings) {
    const std::filesystem::path path = device.assetFolder / (std::string(slot) + ending);
    if (std::error_code ignored; !std::filesystem::exists(path, ignored)) continue;
    try {
      return read(path);
    } catch (const std::exception& error) {
      const std::u8string name = path.u8string();
      const std::string warning = std::string(name.begin(), name.end()) + " " + error.what() +
                                  "; the built-in " + std::string(slot) + " is used instead";
      if (std::ranges::find(device.warnings, warning) == device.warnings.end())
        device.warnings.push_back(warning);
      break;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Model> loadModelSlot(Device& device, std::string_view slot, const glm::vec3& fit) {
  return loadSlot<Model>(device, slot, {".glb", ".gltf"},
                         [&](const std::filesystem::path& path) { return fitted(readGltf(path), fit); });
}

std::optional<Image> loadImageSlot(Device& device, std::string_view slot) {
  return loadSlot<Image>(device, slot, {".png", ".jpg", ".jpeg"},
                         [](const std::filesystem::path& path) { return decodeImage(readAssetBytes(path)); });
}

std::optional<Model> loadCubeSlot(Device& device, std::string_view slot) {
  if (std::optional<Model> model = loadModelSlot(device, slot, glm::vec3(1))) return model;
  std::optional<Image> picture = loadImageSlot(device, slot);
  if (!picture) return std::nullopt;
  Model cube{MeshData().add(box(glm::vec3(1)), place({0, 0.5F, 0})), std::move(*picture)};
  for (Vertex& vertex : cube.mesh.vertices) vertex.uv.y = 1 - vertex.uv.y;  // its top row comes first
  return cube;
}

}  // namespace tinyworlds::gfx
