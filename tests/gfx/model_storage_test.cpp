// The same pyramid, stored in each way that glTF allows. The packed ones come from the libraries' own
// encoders.
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "gfx/model_files.h"

namespace tinyworlds {
namespace {

class ModelStorage : public ModelFiles {
 protected:
  static constexpr std::array<glm::vec3, 5> kCorners{
      {{-1, 1, -1}, {1, 1, -1}, {1, 1, 1}, {-1, 1, 1}, {0, 5, 0}}};
  static constexpr std::array<unsigned, 12> kIndices{1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4};

  // Each of its four sides has the normal (4, 1) / sqrt(17), outward and up.
  void expectThePyramid() {
    const gfx::Model model = load(file);
    EXPECT_EQ(model.triangles, 4);
    EXPECT_LT(glm::distance(model.restBounds.low, {-1, 1, -1}), 2e-3);
    EXPECT_LT(glm::distance(model.restBounds.high, {1, 5, 1}), 2e-3);
    for (const gfx::Vertex& vertex : model.parts.at(0).mesh.vertices)
      EXPECT_NEAR(vertex.normal.y, 1 / std::sqrt(17), 2e-3);
  }

  void expectDamage(std::size_t view, const char* cause) {
    const auto offset = file.json["bufferViews"][view]["byteOffset"].get<std::size_t>();
    file.data.replace(offset, 8, 8, '\x55');
    write("tree.glb", file.glb());
    expectRefusal("tree.glb", cause);
  }

  test::GltfFile file;
};

TEST_F(ModelStorage, SparseOverStoredValuesOrOverZeros) {
  const auto sparse = [&](const std::vector<std::uint8_t>& places, std::span<const glm::vec3> values) {
    return nlohmann::json{
        {"count", places.size()},
        {"indices",
         {{"bufferView", file.view(std::string(places.begin(), places.end()))}, {"componentType", 5121}}},
        {"values",
         {{"bufferView", file.view({reinterpret_cast<const char*>(values.data()), values.size_bytes()})}}}};
  };
  file.json["accessors"][0]["sparse"] = sparse({4}, std::array{glm::vec3(0, 9, 0)});
  EXPECT_EQ(load(file).restBounds.high, glm::vec3(1, 9, 1));
  file.json["accessors"][0].erase("bufferView");
  file.json["accessors"][0]["sparse"] = sparse({0, 1, 2, 3, 4}, kCorners);
  expectThePyramid();
  file.json["accessors"][0]["sparse"] = sparse({5}, std::span(kCorners).first(1));
  write("tree.glb", file.glb());
  expectRefusal("tree.glb", "sparse index");
}

TEST_F(ModelStorage, Quantized) {
  std::vector<std::int16_t> shorts;
  for (const glm::vec3& corner : kCorners) {
    const glm::i16vec3 stored(glm::round(corner / 5.0F * 32767.0F));
    shorts.insert(shorts.end(), {stored.x, stored.y, stored.z, 0});
  }
  file.primitive()["attributes"]["POSITION"] = file.accessor(shorts, 4, 5122);
  file.json["accessors"].back().update({{"type", "VEC3"}, {"normalized", true}});
  file.json["bufferViews"].back()["byteStride"] = 8;
  file.json["nodes"][0]["scale"] = {5, 5, 5};
  file.json["extensionsRequired"] = file.json["extensionsUsed"] = {"KHR_mesh_quantization"};
  expectThePyramid();
}

TEST_F(ModelStorage, Meshopt) {
  std::vector<unsigned char> packed(1000);
  const auto pack = [&](std::size_t view, std::size_t bytes, const char* mode, std::size_t count,
                        std::size_t stride) {
    nlohmann::json source =
        file.json["bufferViews"][file.view({reinterpret_cast<const char*>(packed.data()), bytes})];
    source.update({{"mode", mode}, {"count", count}, {"byteStride", stride}});
    file.json["bufferViews"][view] = {
        {"buffer", 1}, {"byteLength", count * stride}, {"extensions", {{"EXT_meshopt_compression", source}}}};
  };
  pack(0, meshopt_encodeVertexBuffer(packed.data(), packed.size(), kCorners.data(), 5, 12), "ATTRIBUTES", 5,
       12);
  pack(1, meshopt_encodeIndexBuffer(packed.data(), packed.size(), kIndices.data(), 12), "TRIANGLES", 12, 2);
  file.json["buffers"][1] = nlohmann::json::parse(
      R"({"byteLength": 84, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})");
  file.json["extensionsRequired"] = file.json["extensionsUsed"] = {"EXT_meshopt_compression"};
  expectThePyramid();
  expectDamage(3, "meshopt");
}

TEST_F(ModelStorage, Draco) {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(4);
  const int positions = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  for (std::uint32_t face = 0; face < 4; ++face) {
    const auto corner = [&](std::size_t n) { return &kCorners[kIndices[3 * face + n]]; };
    builder.SetAttributeValuesForFace(positions, draco::FaceIndex(face), corner(0), corner(1), corner(2));
  }
  draco::Encoder encoder;
  encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
  draco::EncoderBuffer packed;
  ASSERT_TRUE(encoder.EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
  file.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
      {"bufferView", file.view({packed.data(), packed.size()})}, {"attributes", {{"POSITION", 0}}}};
  file.primitive()["attributes"].erase("TEXCOORD_0");
  for (nlohmann::json& accessor : file.json["accessors"]) accessor.erase("bufferView");
  file.json["extensionsRequired"] = file.json["extensionsUsed"] = {"KHR_draco_mesh_compression"};
  expectThePyramid();
  expectDamage(3, "Draco");
}

}  // namespace
}  // namespace tinyworlds
