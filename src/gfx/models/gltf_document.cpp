#include "gfx/models/gltf_document.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "gfx/models/asset_file.h"

namespace tinyworlds::gfx {
namespace {

template <typename Stored>
float readStored(const unsigned char* bytes, bool normalised) {
  Stored stored{};
  std::memcpy(&stored, bytes, sizeof stored);
  const auto value = static_cast<float>(stored);
  return normalised ? std::max(value / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0F) : value;
}

float readComponent(const unsigned char* bytes, int type, bool normalised) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return readStored<std::int8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return readStored<std::uint8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return readStored<std::int16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return readStored<std::uint16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return readStored<std::uint32_t>(bytes, false);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return readStored<float>(bytes, false);
    default: throw std::runtime_error("has an accessor of an unknown component type");
  }
}

// So many elements, `stride` bytes apart; 0 packs them tightly.
std::vector<float> readElements(std::span<const unsigned char> bytes, std::size_t offset, std::size_t stride,
                                std::size_t count, std::size_t components, int type, bool normalised) {
  const int width = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(type));
  if (width < 1) throw std::runtime_error("has an accessor of an unknown component type");
  const std::size_t size = components * width;
  stride = std::max(stride, size);
  const std::size_t room = bytes.size() - std::min(offset, bytes.size());
  if (count == 0 || room < size || count - 1 > (room - size) / stride)
    throw std::runtime_error("has an accessor that runs past its buffer view");
  std::vector<float> numbers(count * components);
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t part = 0; part < components; ++part)
      numbers[i * components + part] =
          readComponent(&bytes[offset + i * stride + part * width], type, normalised);
  }
  return numbers;
}

}  // namespace

glm::vec4 Numbers::operator[](std::size_t index) const {
  glm::vec4 element(1);
  for (std::size_t part = 0; part < std::min<std::size_t>(components, 4); ++part)
    element[static_cast<int>(part)] = all[index * components + part];
  return element;
}

void GltfDocument::spend(std::size_t count, std::size_t bytesEach) {
  if (bytesEach != 0 && count > (kMaxUnpackedBytes - spent_) / bytesEach)
    throw std::runtime_error("is over the limit of " + std::to_string(kMaxUnpackedBytes >> 20) +
                             " MB when unpacked");
  spent_ += count * bytesEach;
}

void GltfDocument::warn(const std::string& message) {
  constexpr std::size_t kMostWarnings = 12;
  if (warnings.size() < kMostWarnings && std::ranges::find(warnings, message) == warnings.end())
    warnings.push_back(message);
}

std::span<const unsigned char> GltfDocument::bufferBytes(int buffer, std::size_t offset,
                                                         std::size_t length) const {
  const std::vector<unsigned char>& data = gltfItem(file.buffers, buffer, "buffer").data;
  if (offset > data.size() || length > data.size() - offset)
    throw std::runtime_error("has a buffer view that runs past its buffer");
  return std::span(data).subspan(offset, length);
}

std::span<const unsigned char> GltfDocument::viewBytes(int index) {
  const tinygltf::BufferView& view = gltfItem(file.bufferViews, index, "buffer view");
  const tinygltf::Value* packed = gltfExtension(view.extensions, "EXT_meshopt_compression");
  if (packed == nullptr) return bufferBytes(view.buffer, view.byteOffset, view.byteLength);
  if (!unpackedViews_.contains(index)) unpackedViews_[index] = unpackMeshopt(*packed);
  return unpackedViews_[index];
}

const Numbers& GltfDocument::accessor(int index, std::size_t leastComponents) {
  if (!accessors_.contains(index))
    accessors_[index] = readAccessor(gltfItem(file.accessors, index, "accessor"));
  const Numbers& numbers = accessors_[index];
  if (numbers.components < leastComponents) throw std::runtime_error("has an accessor of the wrong type");
  return numbers;
}

Numbers GltfDocument::readAccessor(const tinygltf::Accessor& accessor) {
  const auto components = static_cast<std::size_t>(
      std::max(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)), 1));
  spend(accessor.count, components * sizeof(float));
  Numbers numbers{components};
  if (accessor.bufferView + 1 == std::ssize(file.bufferViews)) {  // the placeholder
    numbers.all.resize(accessor.count * components);
  } else {
    const std::span<const unsigned char> bytes = viewBytes(accessor.bufferView);
    numbers.all = readElements(bytes, accessor.byteOffset, file.bufferViews[accessor.bufferView].byteStride,
                               accessor.count, components, accessor.componentType, accessor.normalized);
  }

  if (const auto& sparse = accessor.sparse; sparse.isSparse) {
    const auto count = static_cast<std::size_t>(sparse.count);
    spend(count, (components + 1) * sizeof(float));
    const std::vector<float> places =
        readElements(viewBytes(sparse.indices.bufferView), sparse.indices.byteOffset, 0, count, 1,
                     sparse.indices.componentType, false);
    const std::vector<float> values =
        readElements(viewBytes(sparse.values.bufferView), sparse.values.byteOffset, 0, count, components,
                     accessor.componentType, accessor.normalized);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t place =
          checkedIndex(places[i], accessor.count, "has a sparse index past its accessor's end");
      std::copy_n(&values[i * components], components, &numbers.all[place * components]);
    }
  }
  if (!std::ranges::all_of(numbers.all, [](float number) { return std::isfinite(number); }))
    throw std::runtime_error("holds a number that is not finite");
  return numbers;
}

}  // namespace tinyworlds::gfx
