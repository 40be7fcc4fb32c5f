// The files of shaders/ and assets/, the fonts, and the source that the code pane shows, compiled into the
// program.
#pragma once

#include <span>
#include <string_view>

namespace tinyworlds::embedded {

struct File {
  std::string_view path;  // from the project's root, as in "shaders/sprite.vert"
  std::string_view bytes;
};

std::span<const File> files();

// Throws std::out_of_range where there is no such file.
std::string_view read(std::string_view path);

}  // namespace tinyworlds::embedded
