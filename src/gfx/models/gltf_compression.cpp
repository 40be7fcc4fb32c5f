// KHR_draco_mesh_compression and EXT_meshopt_compression, each through its own library.
#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>

#include "gfx/models/asset_file.h"
#include "gfx/models/gltf_document.h"

namespace tinyworlds::gfx {
namespace {

constexpr const char* kDamagedDraco = "has damaged Draco data";

Numbers dracoAttribute(const draco::Mesh& mesh, int id, const tinygltf::Accessor& accessor) {
  const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(id));
  if (attribute == nullptr || attribute->num_components() < 1 || attribute->num_components() > 4)
    throw std::runtime_error(kDamagedDraco);
  // The accessor says whether integers stand for fractions, and Draco may not know.
  float scale = 1;
  if (accessor.normalized && !attribute->normalized()) {
    const std::map<int, float> largest{
        {draco::DT_INT8, 127}, {draco::DT_UINT8, 255}, {draco::DT_INT16, 32767}, {draco::DT_UINT16, 65535}};
    if (largest.contains(attribute->data_type())) scale = 1 / largest.at(attribute->data_type());
  }
  Numbers numbers{static_cast<std::size_t>(attribute->num_components())};
  numbers.all.resize(mesh.num_points() * numbers.components);
  for (std::uint32_t point = 0; point < mesh.num_points(); ++point) {
    const draco::AttributeValueIndex value = attribute->mapped_index(draco::PointIndex(point));
    if (value.value() >= attribute->size() ||
        !attribute->ConvertValue(value, &numbers.all[point * numbers.components]))
      throw std::runtime_error(kDamagedDraco);
  }
  for (float& number : numbers.all) {
    if (!std::isfinite(number)) throw std::runtime_error(kDamagedDraco);
    number *= scale;
  }
  return numbers;
}

}  // namespace

void GltfDocument::unpackDraco(const tinygltf::Primitive& primitive) {
  const tinygltf::Value* packed = gltfExtension(primitive.extensions, "KHR_draco_mesh_compression");
  if (packed == nullptr || std::exchange(lastUnpacked_, &primitive) == &primitive) return;
  requireAtMost(gltfItem(file.accessors, primitive.indices, "accessor").count / 3, kMaxModelTriangles,
                "triangles");
  const std::span<const unsigned char> bytes = viewBytes(gltfInteger(*packed, "bufferView"));
  spend(bytes.size(), 1);  // so that one view cannot be decoded without end
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok()) throw std::runtime_error(kDamagedDraco);
  const draco::Mesh& mesh = *decoded.value();

  spend(mesh.num_faces(), 3 * sizeof(float));
  Numbers& indices = accessors_[primitive.indices] = {};
  for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh.face(draco::FaceIndex(face)))
      indices.all.push_back(static_cast<float>(corner.value()));
  }
  const tinygltf::Value& ids = packed->Get("attributes");
  for (const auto& [name, index] : primitive.attributes) {
    if (!ids.Has(name)) continue;
    spend(mesh.num_points(), sizeof(glm::vec4));
    accessors_[index] =
        dracoAttribute(mesh, gltfInteger(ids, name), gltfItem(file.accessors, index, "accessor"));
  }
}

std::vector<unsigned char> GltfDocument::unpackMeshopt(const tinygltf::Value& packed) {
  const auto size = [&](const char* key) { return static_cast<std::size_t>(gltfInteger(packed, key, 0)); };
  const auto word = [&](const char* key) {
    return packed.Get(key).IsString() ? packed.Get(key).Get<std::string>() : "NONE";
  };
  const std::span<const unsigned char> source =
      bufferBytes(gltfInteger(packed, "buffer"), size("byteOffset"), size("byteLength"));
  const std::size_t count = size("count");
  const std::size_t stride = size("byteStride");
  const std::string mode = word("mode");
  const std::string filter = word("filter");
  spend(count, stride);
  std::vector<unsigned char> bytes(count * stride);

  // The library only asserts what it needs of the sizes.
  const bool indexSized = stride == 2 || stride == 4;
  int failure = 1;
  if (mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0)
    failure = meshopt_decodeVertexBuffer(bytes.data(), count, stride, source.data(), source.size());
  if (mode == "TRIANGLES" && indexSized && count % 3 == 0)
    failure = meshopt_decodeIndexBuffer(bytes.data(), count, stride, source.data(), source.size());
  if (mode == "INDICES" && indexSized)
    failure = meshopt_decodeIndexSequence(bytes.data(), count, stride, source.data(), source.size());

  if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
    meshopt_decodeFilterOct(bytes.data(), count, stride);
  } else if (filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(bytes.data(), count, stride);
  } else if (filter == "EXPONENTIAL" && stride > 0 && stride % 4 == 0) {
    meshopt_decodeFilterExp(bytes.data(), count, stride);
  } else if (filter != "NONE") {
    failure = 1;
  }
  if (failure != 0) throw std::runtime_error("has meshopt data that is damaged, or of a newer version");
  return bytes;
}

}  // namespace tinyworlds::gfx
