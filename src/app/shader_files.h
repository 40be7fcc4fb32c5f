// Where shaders come from: built in, or a folder of the user's for --shaders.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tinyworlds {

std::string readBuiltInShader(std::string_view path);

class ShaderFolder {
 public:
  explicit ShaderFolder(std::filesystem::path folder);

  // A file that the folder lacks is the built-in one.
  [[nodiscard]] std::string read(std::string_view path) const;
  bool changedSinceLastAsked();

 private:
  std::filesystem::path folder_;
  std::size_t fingerprint_ = 0;
};

}  // namespace tinyworlds
