#include "embedded/embedded.h"

#include <stdexcept>
#include <string>

namespace tinyworlds::embedded {

std::string_view read(std::string_view path) {
  for (const File& file : files()) {
    if (file.path == path) return file.bytes;
  }
  throw std::out_of_range("no built-in file is named " + std::string(path));
}

}  // namespace tinyworlds::embedded
