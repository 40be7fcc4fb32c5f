#include "gfx/asset_file.h"

#include <stb_image.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <stdexcept>
#include <string>

namespace tinyworlds::gfx {

std::vector<unsigned char> readAssetBytes(const std::filesystem::path& path, std::size_t maxBytes) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw std::runtime_error("cannot be read: " + error.message());
  if (size == 0) throw std::runtime_error("is empty");
  if (size > maxBytes)
    throw std::runtime_error("is over the limit of " + std::to_string(kMaxAssetBytes >> 20) + " MB");
  std::vector<unsigned char> bytes(size);
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
    throw std::runtime_error("cannot be read; check its permissions");
  }
  return bytes;
}

Image decodeAssetImage(std::span<const unsigned char> bytes) {
  const bool known =
      bytes.size() > 2 && ((bytes[0] == 0x89 && bytes[1] == 'P') || (bytes[0] == 0xff && bytes[1] == 0xd8));
  if (!known) throw std::runtime_error("is not a PNG or JPEG picture");
  const auto length = static_cast<int>(bytes.size());
  Image image;
  if (stbi_info_from_memory(bytes.data(), length, &image.size.x, &image.size.y, nullptr) == 0) {
    throw std::runtime_error("is a damaged picture");
  }
  if (std::max(image.size.x, image.size.y) > kMaxImageSide) {
    throw std::runtime_error("is " + std::to_string(image.size.x) + "x" + std::to_string(image.size.y) +
                             " pixels; the limit is " + std::to_string(kMaxImageSide) + " a side");
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(bytes.data(), length, &image.size.x, &image.size.y, nullptr, 4), stbi_image_free);
  if (!decoded) throw std::runtime_error("is a damaged picture");
  image.pixels.resize(static_cast<std::size_t>(image.size.x) * image.size.y);
  std::copy_n(decoded.get(), image.pixels.size() * 4, reinterpret_cast<unsigned char*>(image.pixels.data()));
  return image;
}

}  // namespace tinyworlds::gfx
