// A libFuzzer entry for the model reader. Random bytes are seldom JSON, so each three bytes of the input
// instead pick one value of a valid file, and what to put in its place.
#include <unistd.h>

#include <cstdint>
#include <fstream>

#include "gfx/models/gait_player.h"
#include "gfx/models/model_drawables.h"
#include "support/gltf_file.h"

namespace {

using tinyworlds::test::GltfFile;

GltfFile validFile() {
  GltfFile file;
  file.addSkin();
  file.animate("Walk", 2, "rotation", {0, 1}, {0, 0, 0, 1, 0, 1, 0, 0});
  file.animate("Jump", 1, "translation", {0}, {0, 0, 0, 1, 1, 1, 2, 2, 2}, "CUBICSPLINE");
  file.json.merge_patch(nlohmann::json::parse(R"({
    "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform":
        {"scale": [1, 2], "rotation": 1}}}}, "alphaMode": "MASK", "doubleSided": true, "emissiveFactor": [1, 1, 1]}],
    "textures": [{"source": 0, "sampler": 0}], "samplers": [{"wrapS": 33071}],
    "images": [{"bufferView": 0, "mimeType": "image/png"}]})"));
  file.primitive().update({{"material", 0}, {"mode", 4}});
  file.json["accessors"][2]["sparse"] = nlohmann::json::parse(
      R"({"count": 1, "indices": {"bufferView": 1, "byteOffset": 0, "componentType": 5123}, "values": {"bufferView": 0}})");
  file.json["bufferViews"][0]["byteStride"] = 12;
  file.json["bufferViews"].push_back(nlohmann::json::parse(R"({"buffer": 0, "byteLength": 60, "extensions":
      {"EXT_meshopt_compression": {"buffer": 0, "byteLength": 60, "count": 5, "byteStride": 12, "mode": "ATTRIBUTES"}}})"));
  return file;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace gfx = tinyworlds::gfx;
  static const GltfFile kValid = validFile();
  static const nlohmann::json kPlaces = kValid.json.flatten();
  static const nlohmann::json kOddValues = nlohmann::json::parse(
      R"([-1, 0.5, 1e30, -1e39, 2147483647, 4294967296, 5120, 5122, 5125, 5126, null, true, [], {}, "", "MAT4", "VEC4",
          "SCALAR", "STEP", "TRIANGLES", "scale", 1e-30])");
  GltfFile file = kValid;
  for (std::size_t i = 0; i + 2 < std::min<std::size_t>(size, 12); i += 3) {
    const std::size_t pick = data[i] + 256U * data[i + 1];
    if (pick >= 0xC000) {
      file.data[pick % file.data.size()] = static_cast<char>(data[i + 2]);
      continue;
    }
    const nlohmann::json::json_pointer place(
        std::next(kPlaces.begin(), static_cast<std::ptrdiff_t>(pick % kPlaces.size())).key());
    file.json[place] =
        data[i + 2] < 128 ? nlohmann::json(data[i + 2] % 16) : kOddValues[data[i + 2] % kOddValues.size()];
  }

  const std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("fuzzed-" + std::to_string(getpid()) + ".glb");
  std::ofstream(path, std::ios::binary) << file.glb();
  try {
    const gfx::Asset asset = gfx::readAsset(path);
    gfx::GaitPlayer(asset, gfx::fitTransform(asset, glm::vec3(1)))
        .jointMatrices({.distance = 0.3, .moving = 0.5F, .airborne = 0.5F});
  } catch (const std::runtime_error&) {  // a refusal is a right answer
  }
  std::filesystem::remove(path);
  return 0;
}
