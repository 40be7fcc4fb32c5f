// A parsed glTF file, and checked ways to reach its data. tinygltf checks few of a file's indices and none of
// its ranges. Everything here throws std::runtime_error, as in gfx/asset_file.h.
#pragma once

#include <tiny_gltf.h>

#include <filesystem>
#include <glm/vec4.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "gfx/model.h"

namespace tinyworlds::gfx {

tinygltf::Model parseGltf(const std::filesystem::path& path);

template <typename Item>
const Item& gltfItem(const std::vector<Item>& list, int index, const std::string& kind) {
  if (index < 0 || static_cast<std::size_t>(index) >= list.size()) {
    throw std::runtime_error("refers to " + kind + " " + std::to_string(index) + ", which does not exist");
  }
  return list[index];
}

// Finite numbers, from any component type. Components that the accessor lacks are 1.
std::vector<glm::vec4> readAccessor(const tinygltf::Model& file, int index, int leastComponents);
Image readGltfImage(const tinygltf::Model& file, int index);

}  // namespace tinyworlds::gfx
