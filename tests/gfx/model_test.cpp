#include "gfx/model.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "gfx/asset_file.h"
#include "support/run.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kFolder = "모형 folder/";

std::string pngOf(glm::ivec2 size, std::array<unsigned char, 3> colour) {
  const glm::u8vec4 pixel(colour[0], colour[1], colour[2], 255);
  const gfx::Image image{size, std::vector(static_cast<std::size_t>(size.x) * size.y, pixel)};
  std::ostringstream png;
  writePng(image, png);
  return png.str();
}

// A glTF file that starts as one mesh: a pyramid 2 wide and 4 high, with its base at y = 1.
struct GltfFile {
  Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                              "meshes": [{"primitives": [{}]}]})");
  std::string data;

  GltfFile() {
    primitive()["attributes"]["POSITION"] =
        accessor<float>({-1, 1, -1, 1, 1, -1, 1, 1, 1, -1, 1, 1, 0, 5, 0}, 3, 5126);
    primitive()["indices"] = accessor<std::uint16_t>({1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4}, 1, 5123);
    primitive()["attributes"]["TEXCOORD_0"] = accessor<float>({0, 0, 3, 0, 3, 1, 0, 1, 0.5F, 0.5F}, 2, 5126);
  }

  Json& primitive() { return json["meshes"][0]["primitives"][0]; }

  std::size_t view(std::string_view bytes) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", bytes.size()}});
    data.append(bytes).resize((data.size() + 3) / 4 * 4);
    return json["bufferViews"].size() - 1;
  }

  template <typename Number>
  std::size_t accessor(const std::vector<Number>& numbers, std::size_t components, int type) {
    const std::size_t index =
        view({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
    json["accessors"].push_back({{"bufferView", index},
                                 {"componentType", type},
                                 {"count", numbers.size() / components},
                                 {"type", components == 1 ? "SCALAR" : "VEC" + std::to_string(components)}});
    return json["accessors"].size() - 1;
  }

  std::size_t texturedMaterial(std::array<unsigned char, 3> colour) {
    json["images"].push_back({{"bufferView", view(pngOf({4, 4}, colour))}, {"mimeType", "image/png"}});
    json["textures"].push_back({{"source", json["images"].size() - 1}});
    json["materials"].push_back(
        {{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", json["textures"].size() - 1}}}}}});
    return json["materials"].size() - 1;
  }

  std::string glb() {
    if (!json.contains("buffers")) json["buffers"] = {{{"byteLength", data.size()}}};
    std::string text = json.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) {
      return std::string{static_cast<char>(value), static_cast<char>(value >> 8),
                         static_cast<char>(value >> 16), 0};
    };
    return "glTF" + word(2) + word(28 + text.size() + data.size()) + word(text.size()) + "JSON" + text +
           word(data.size()) + std::string("BIN\0", 4) + data;
  }
};

class Assets : public testing::Test {
 protected:
  Assets() { device.assetFolder = scratch / kFolder; }

  void write(const std::string& name, const std::string& bytes) const {
    scratch.write(kFolder + name, bytes);
  }

  gfx::Model load(GltfFile& file) {
    write("tree.glb", file.glb());
    std::optional<gfx::Model> model = gfx::loadModelSlot(device, "tree", {2, 2, 2});
    EXPECT_THAT(device.warnings, ElementsAre());
    return model.value_or(gfx::Model{});
  }

  void expectRefusal(const std::string& name, const std::string& cause) {
    EXPECT_FALSE(gfx::loadModelSlot(device, "tree", {2, 2, 2})) << cause;
    EXPECT_THAT(std::exchange(device.warnings, {}), ElementsAre(AllOf(HasSubstr(name), HasSubstr(cause))));
  }

  // Fills one slot at a time with something magenta, which no stand-in is.
  void expectToSee(std::string_view script, const std::vector<std::string>& slotFiles) {
    const auto magentaPixels = [&] {
      Runner run = test::startRun(script, &device);
      const gfx::Image image = studio.shoot(run.scene(), {640, 360}, Quality::low);
      return std::ranges::count_if(
          image.pixels, [](glm::u8vec4 pixel) { return pixel.r > 90 && pixel.g < 8 && pixel.b > 90; });
    };
    EXPECT_EQ(magentaPixels(), 0);
    GltfFile file;
    file.primitive()["material"] = file.texturedMaterial({255, 0, 255});
    for (const std::string& name : slotFiles) {
      write(name, name.ends_with("png") ? pngOf({2, 2}, {255, 0, 255}) : file.glb());
      EXPECT_GT(magentaPixels(), 100) << name;
      std::filesystem::remove(device.assetFolder / name);
    }
  }

  test::Scratch scratch;
  test::Studio studio;
  gfx::Device& device = *studio.device();
};

TEST_F(Assets, AMissingFileMeansTheStandInWithoutAMessage) {
  EXPECT_FALSE(gfx::loadModelSlot(device, "tree", {1, 1, 1}));
  EXPECT_FALSE(gfx::loadImageSlot(device, "crate"));
  EXPECT_THAT(device.warnings, ElementsAre());
}

TEST_F(Assets, AModelIsScaledAndGrounded) {
  GltfFile file;
  const gfx::Model model = load(file);
  EXPECT_EQ(model.mesh.bounds().low, glm::vec3(-0.5F, 0, -0.5F));
  EXPECT_EQ(model.mesh.bounds().high, glm::vec3(0.5F, 2, 0.5F));
  EXPECT_EQ(model.mesh.indices.size(), 12);
  EXPECT_FALSE(model.textured());
}

TEST_F(Assets, NodeTransformsNestAndAMirrorKeepsFacesOutward) {
  GltfFile file;
  file.json["nodes"] = Json::parse(R"([{"children": [1], "rotation": [0, 0, 0.70710678, 0.70710678]},
                                       {"mesh": 0, "scale": [-1, 2, 1], "translation": [7, 8, 9]}])");
  const gfx::MeshData mesh = load(file).mesh;
  EXPECT_LT(glm::distance(mesh.bounds().high, glm::vec3(1, 0.5F, 0.25F)), 1e-5F);
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]].position; };
    const glm::vec3 facing = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    EXPECT_GT(glm::dot(facing, corner(0) - glm::vec3(0, 0.25F, 0)), 0);
    EXPECT_GT(glm::dot(facing, mesh.vertices[mesh.indices[i]].normal), 0);
  }
}

TEST_F(Assets, BaseAndVertexColoursMultiplyInLinearLight) {
  GltfFile file;
  file.primitive()["attributes"]["COLOR_0"] = file.accessor(std::vector<std::uint16_t>(20, 32768), 4, 5123);
  file.json["accessors"].back()["normalized"] = true;
  file.json["materials"] = Json::parse(R"([{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1]}}])");
  file.primitive()["material"] = 0;
  EXPECT_EQ(load(file).mesh.vertices.at(0).colour, glm::u8vec4(188, 137, 0, 255));  // sRGB of 0.5 and 0.25
}

TEST_F(Assets, EachPartKeepsItsOwnTexture) {
  GltfFile file;
  Json& primitives = file.json["meshes"][0]["primitives"];
  primitives = Json::array({primitives[0], primitives[0], primitives[0]});
  primitives[1]["material"] = file.texturedMaterial({200, 0, 0});
  primitives[2]["material"] = file.texturedMaterial({0, 0, 90});
  const gfx::Model model = load(file);
  const std::array<glm::u8vec4, 3> expected{{{255, 255, 255, 255}, {200, 0, 0, 255}, {0, 0, 90, 255}}};
  ASSERT_EQ(model.mesh.vertices.size(), 36);
  for (std::size_t i = 0; i < 36; ++i) {
    const glm::ivec2 texel(model.mesh.vertices[i].uv * glm::vec2(model.texture.size));
    EXPECT_EQ(model.texture.pixels.at(texel.y * model.texture.size.x + texel.x), expected[i / 12]);
  }
}

TEST_F(Assets, AGltfReadsTheFilesBesideItAndNoOthers) {
  GltfFile file;
  file.primitive()["material"] = file.texturedMaterial({0, 0, 0});
  file.json["images"][0] = {{"uri", "my%20bark.png"}};
  const auto writeWithBuffer = [&](const char* uri) {
    file.json["buffers"] = {{{"byteLength", file.data.size()}, {"uri", uri}}};
    write("tree.gltf", file.json.dump());
  };
  writeWithBuffer("tree.bin");
  expectRefusal("tree.gltf", "tree.bin, which cannot be read");
  write("tree.bin", file.data);
  expectRefusal("tree.gltf", "bark.png, which is missing");
  write("my bark.png", pngOf({2, 3}, {9, 8, 7}));
  EXPECT_EQ(gfx::loadModelSlot(device, "tree", {1, 1, 1}).value_or(gfx::Model{}).texture.size,
            glm::ivec2(2, 3));
  writeWithBuffer("../tree.bin");
  expectRefusal("tree.gltf", "outside the folder");
}

TEST_F(Assets, EachFaultIsNamed) {
  const std::vector<std::tuple<const char*, Json, const char*>> faults{
      {"/asset/version", "1.0", "not glTF 2.0"},
      {"/extensionsRequired", Json::array({"KHR_draco_mesh_compression"}), "KHR_draco_mesh_compression"},
      {"/scene", 3, "scene 3"},
      {"/nodes/0/mesh", 9, "mesh 9"},
      {"/nodes/0/children", Json::array({0}), "do not form a tree"},
      {"/nodes/0/scale", {0, 0, 0}, "no size"},
      {"/nodes/0/scale", {1e30, 1, 1}, "too large"},
      {"/meshes/0/primitives/0/mode", 1, "no triangles"},
      {"/meshes/0/primitives/0/material", 5, "material 5"},
      {"/meshes/0/primitives/0/attributes/POSITION", 77, "accessor 77"},
      {"/meshes/0/primitives/0/attributes/NORMAL", 1, "wrong type"},
      {"/accessors/0/count", 6, "past its buffer view"},
      {"/accessors/0/byteOffset", 1'000'000, "past its buffer view"},
      {"/accessors/0/bufferView", 40, "buffer view 40"},
      {"/accessors/2/count", 4, "differ in length"},
      {"/accessors/1/bufferView", 0, "past its last vertex"},
      {"/bufferViews/0/byteLength", 1'000'000, "past its buffer"},
      {"/bufferViews/3/byteLength", 1'000'000, "past its buffer"},
      {"/bufferViews/3/byteLength", 40, "damaged picture"},
      {"/textures/0/source", 2, "image 2"},
      {"/extras", Json::parse(std::string(200, '[') + std::string(200, ']')), "nested"}};
  for (const auto& [pointer, value, cause] : faults) {
    GltfFile file;
    file.primitive()["material"] = file.texturedMaterial({1, 2, 3});
    file.json[Json::json_pointer(pointer)] = value;
    write("tree.glb", file.glb());
    expectRefusal("tree.glb", cause);
  }
}

TEST_F(Assets, OversizedFilesAreRefused) {
  GltfFile file;
  file.primitive()["indices"] =
      file.accessor(std::vector<std::uint8_t>(3 * gfx::kMaxModelTriangles + 3), 1, 5121);
  write("tree.glb", file.glb());
  expectRefusal("tree.glb", "limit of 50000 triangles");
  std::filesystem::resize_file(device.assetFolder / "tree.glb", gfx::kMaxAssetBytes + 1);
  expectRefusal("tree.glb", "limit of 32 MB");
  write("crate.png", pngOf({gfx::kMaxImageSide + 1, 1}, {}));
  EXPECT_FALSE(gfx::loadImageSlot(device, "crate"));
  EXPECT_THAT(device.warnings, ElementsAre(AllOf(HasSubstr("crate.png"), HasSubstr("4097x1"))));
}

RC_GTEST_FIXTURE_PROP(Assets, ADamagedFileLoadsWellOrIsReported, ()) {
  GltfFile file;
  file.primitive()["material"] = file.texturedMaterial({1, 2, 3});
  std::string bytes = file.glb();
  const auto anywhere = rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()));
  bytes[*anywhere] = *rc::gen::elementOf(std::string("0123456789-\x7f\xff"));
  if (*rc::gen::inRange(0, 8) == 7) bytes.resize(*anywhere);
  write("tree.glb", bytes);
  const gfx::MeshData mesh = gfx::loadModelSlot(device, "tree", {1, 1, 1}).value_or(gfx::Model{}).mesh;
  RC_ASSERT(mesh.indices.empty() == (device.warnings.size() == 1));
  for (const std::uint32_t index : mesh.indices)
    RC_ASSERT(glm::length(mesh.vertices.at(index).position) < 1.3F);
}

TEST_F(Assets, EachSlotShowsInTheVillage) {
  expectToSee("scene village\nset village.auto_drop=off",
              {"house.glb", "tree.glb", "rock.glb", "crate.glb", "crate.png"});
}

TEST_F(Assets, EachSlotShowsOnThePlanet) {
  expectToSee("scene planet", {"walker.glb", "house.glb", "tree.glb", "rock.glb", "crate.glb", "crate.png"});
}

}  // namespace
}  // namespace tinyworlds
