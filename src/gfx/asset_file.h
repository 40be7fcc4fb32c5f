// Reading the user's asset files within limits. Everything here throws std::runtime_error with the cause,
// worded to follow the file's name.
#pragma once

#include <filesystem>
#include <vector>

#include "gfx/model.h"

namespace tinyworlds::gfx {

inline constexpr std::size_t kMaxAssetBytes = std::size_t{32} << 20;  // a model's files together
inline constexpr std::size_t kMaxModelTriangles = 50'000;
inline constexpr std::size_t kMaxModelNodes = 10'000;
inline constexpr std::size_t kMaxModelTextures = 15;

std::vector<unsigned char> readAssetBytes(const std::filesystem::path& path,
                                          std::size_t maxBytes = kMaxAssetBytes);

// The default scene of a glTF 2.0 file as one mesh with one texture, in the file's own units.
Model readGltf(const std::filesystem::path& path);

}  // namespace tinyworlds::gfx
