// Reading the user's asset files within limits. Everything here throws std::runtime_error with the cause,
// worded to follow the file's name.
#pragma once

#include <filesystem>
#include <vector>

#include "gfx/models/model.h"

namespace tinyworlds::gfx {

inline constexpr std::size_t kMaxAssetBytes = std::size_t{32} << 20;      // a model's files together
inline constexpr std::size_t kMaxUnpackedBytes = std::size_t{256} << 20;  // its pictures, vertices and keys
inline constexpr std::size_t kMaxModelTriangles = 250'000;
inline constexpr std::size_t kMaxModelNodes = 10'000;
inline constexpr std::size_t kMaxModelParts = 10'000;
inline constexpr std::size_t kMaxModelJoints = 1024;  // a rigid part that a clip moves counts as one
inline constexpr std::size_t kMaxModelClips = 256;

void requireAtMost(std::size_t count, std::size_t limit, const std::string& what);

std::vector<unsigned char> readAssetBytes(const std::filesystem::path& path,
                                          std::size_t maxBytes = kMaxAssetBytes);

// The default scene of a glTF 2.0 file.
Model readGltf(const std::filesystem::path& path);

}  // namespace tinyworlds::gfx
