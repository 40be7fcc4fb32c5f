#include "app/shader_files.h"

#include <utility>

#include "core/files.h"
#include "embedded/embedded.h"

namespace tinyworlds {

std::string readBuiltInShader(std::string_view path) {
  return std::string(embedded::read(std::string("shaders/").append(path)));
}

ShaderFolder::ShaderFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  changedSinceLastAsked();
}

std::string ShaderFolder::read(std::string_view path) const {
  constexpr std::size_t kMaxShaderBytes = 1'000'000;
  const std::filesystem::path file = folder_ / pathFromUtf8(path);
  return exists(file) ? readTextFile(file, kMaxShaderBytes) : readBuiltInShader(path);
}

bool ShaderFolder::changedSinceLastAsked() {
  std::size_t fingerprint = 0;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder_, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code gone;  // an editor may be replacing it just now
    fingerprint += static_cast<std::size_t>(entry->last_write_time(gone).time_since_epoch().count());
  }
  return std::exchange(fingerprint_, fingerprint) != fingerprint;
}

}  // namespace tinyworlds
