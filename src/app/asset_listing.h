// --list --assets DIR: what loaded.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>

namespace tinyworlds {

// Gives the JSON of --list with "assets" added. The messages about the folder go to `messages`.
std::string withAssets(const std::string& listing, const std::filesystem::path& folder,
                       std::ostream& messages);

}  // namespace tinyworlds
