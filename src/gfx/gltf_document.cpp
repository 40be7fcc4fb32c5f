#include "gfx/gltf_document.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <span>

#include "gfx/asset_file.h"

namespace tinyworlds::gfx {
namespace {

// The buffers and pictures that a file names. They share its allowance, and must lie in or below its folder.
struct SideFiles {
  std::filesystem::path folder;
  std::size_t bytesLeft;
  std::string problem{};

  bool read(const std::string& name, std::vector<unsigned char>& bytes) {
    try {
      const auto path = std::filesystem::path(std::u8string(name.begin(), name.end())).lexically_normal();
      if (path.empty() || path.has_root_path() || *path.begin() == "..")
        throw std::runtime_error("is outside the folder");
      bytes = readAssetBytes(folder / path, bytesLeft);
      bytesLeft -= bytes.size();
      return true;
    } catch (const std::runtime_error& error) {
      problem = "needs " + name + ", which " + error.what();
      return false;
    }
  }
};

template <typename Callbacks>
Callbacks sideFileCallbacks(SideFiles& files) {
  Callbacks callbacks{};
  callbacks.FileExists = [](const std::string&, void*) { return true; };
  callbacks.ExpandFilePath = [](const std::string& name, void*) { return name; };
  callbacks.ReadWholeFile = [](std::vector<unsigned char>* bytes, std::string*, const std::string& name,
                               void* user) { return static_cast<SideFiles*>(user)->read(name, *bytes); };
  callbacks.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&, void*) {
    return false;
  };
  if constexpr (requires { callbacks.GetFileSizeInBytes; }) {  // from tinygltf 2.8
    callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void*) {
      *size = 1;
      return true;
    };
  }
  callbacks.user_data = &files;
  return callbacks;
}

// Pictures are decoded later, and only if they are used. One in a buffer is not touched until its range is
// checked.
bool keepEncoded(tinygltf::Image* image, int, std::string*, std::string*, int, int,
                 const unsigned char* bytes, int size, void*) {
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

// tinygltf copies nested values by recursion, so a deep enough file would overflow the stack.
void checkNesting(std::span<const unsigned char> json) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    if (json[i] == '"') quoted = !quoted;
    if (quoted) {
      if (json[i] == '\\') ++i;
    } else if (json[i] == '[' || json[i] == '{') {
      if (++depth > 100) throw std::runtime_error("is nested more than 100 deep");
    } else if ((json[i] == ']' || json[i] == '}') && --depth <= 0) {
      return;
    }
  }
}

void checkSupported(const tinygltf::Model& file) {
  if (!file.asset.version.starts_with("2.")) throw std::runtime_error("is not glTF 2.0");
  constexpr std::array kUnderstood{"KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_unlit",
                                   "KHR_lights_punctual"};
  for (const std::string& extension : file.extensionsRequired) {
    if (std::ranges::find(kUnderstood, extension) == kUnderstood.end()) {
      throw std::runtime_error("needs the extension " + extension + ", which is not supported");
    }
  }
}

std::span<const unsigned char> viewBytes(const tinygltf::Model& file, int index) {
  const tinygltf::BufferView& view = gltfItem(file.bufferViews, index, "buffer view");
  const std::vector<unsigned char>& data = gltfItem(file.buffers, view.buffer, "buffer").data;
  if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset) {
    throw std::runtime_error("has a buffer view that runs past its buffer");
  }
  return std::span(data).subspan(view.byteOffset, view.byteLength);
}

template <typename Stored>
float readStored(const unsigned char* bytes, bool normalised) {
  Stored stored{};
  std::memcpy(&stored, bytes, sizeof stored);
  const auto value = static_cast<float>(stored);
  return normalised ? std::max(value / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0F) : value;
}

float readComponent(const unsigned char* bytes, const tinygltf::Accessor& accessor) {
  switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return readStored<std::int8_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return readStored<std::uint8_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return readStored<std::int16_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return readStored<std::uint16_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return readStored<std::uint32_t>(bytes, false);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return readStored<float>(bytes, false);
    default: throw std::runtime_error("has an accessor of an unknown component type");
  }
}

}  // namespace

tinygltf::Model parseGltf(const std::filesystem::path& path) {
  constexpr std::size_t kBinaryHeader = 20;
  const std::vector<unsigned char> bytes = readAssetBytes(path);
  const bool binary = bytes.size() >= kBinaryHeader && std::memcmp(bytes.data(), "glTF", 4) == 0;
  checkNesting(std::span(bytes).subspan(binary ? kBinaryHeader : 0));

  SideFiles sideFiles{path.parent_path(), kMaxAssetBytes - bytes.size()};
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks(sideFileCallbacks<tinygltf::FsCallbacks>(sideFiles));
  parser.SetImageLoader(keepEncoded, nullptr);
  tinygltf::Model file;
  std::string error;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  const bool parsed = binary
                          ? parser.LoadBinaryFromMemory(&file, &error, &warning, bytes.data(), size)
                          : parser.LoadASCIIFromString(&file, &error, &warning,
                                                       reinterpret_cast<const char*>(bytes.data()), size, "");
  if (parsed || !file.extensionsRequired.empty()) checkSupported(file);
  if (parsed) return file;
  if (!sideFiles.problem.empty()) throw std::runtime_error(sideFiles.problem);
  if (error.starts_with("[json.")) error.erase(0, error.find(' ') + 1);
  error.resize(std::min({error.size(), error.find('\n'), error.find("; last read"), std::size_t{160}}));
  throw std::runtime_error("is not valid glTF (" + error + ")");
}

std::vector<glm::vec4> readAccessor(const tinygltf::Model& file, int index, int leastComponents) {
  const tinygltf::Accessor& accessor = gltfItem(file.accessors, index, "accessor");
  if (accessor.sparse.isSparse) throw std::runtime_error("has a sparse accessor, which is not supported");
  const int components = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type));
  const int width = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType));
  if (components < leastComponents || components > 4 || width < 1)
    throw std::runtime_error("has an accessor of the wrong type");
  const std::span<const unsigned char> bytes = viewBytes(file, accessor.bufferView);
  const std::size_t size = static_cast<std::size_t>(components) * width;
  const std::size_t stride = std::max(file.bufferViews[accessor.bufferView].byteStride, size);
  const std::size_t room = bytes.size() - std::min(accessor.byteOffset, bytes.size());
  if (accessor.count == 0 || room < size || accessor.count - 1 > (room - size) / stride) {
    throw std::runtime_error("has an accessor that runs past its buffer view");
  }
  if (accessor.count > 3 * kMaxModelTriangles) {
    throw std::runtime_error("is over the limit of " + std::to_string(kMaxModelTriangles) + " triangles");
  }
  std::vector<glm::vec4> values(accessor.count, glm::vec4(1));
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (int part = 0; part < components; ++part) {
      values[i][part] = readComponent(&bytes[accessor.byteOffset + i * stride + part * width], accessor);
      if (!std::isfinite(values[i][part])) throw std::runtime_error("holds a number that is not finite");
    }
  }
  return values;
}

Image readGltfImage(const tinygltf::Model& file, int index) {
  const tinygltf::Image& image = gltfItem(file.images, index, "image");
  const std::span<const unsigned char> bytes =
      image.bufferView < 0 ? image.image : viewBytes(file, image.bufferView);
  try {
    if (bytes.empty()) throw std::runtime_error("is missing, outside the folder or too large");
    return decodeImage(bytes);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("needs the texture " + (image.uri.empty() ? std::to_string(index) : image.uri) +
                             ", which " + error.what());
  }
}

}  // namespace tinyworlds::gfx
