#include <rapidcheck/gtest.h>

#include "gfx/model_files.h"
#include "gfx/models/asset_file.h"
#include "gfx/models/model_drawables.h"
#include "support/run.h"

namespace tinyworlds {
namespace {

using Json = nlohmann::json;
using test::GltfFile;
using test::pngOf;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class FittedModel : public ModelFiles {
 protected:
  static gfx::MeshData fitted(const gfx::Asset& asset) {
    return posed(*asset.model,
                 gfx::Pose(asset.model->rig).jointMatrices(gfx::fitTransform(asset, {2, 2, 2})));
  }
};

TEST_F(ModelFiles, AMissingFileMeansTheStandInWithoutAMessage) {
  write("notes.txt", "");
  EXPECT_THAT(open(), ElementsAre());
  for (const std::string_view slot : gfx::kSlots) EXPECT_EQ(library.find(slot), nullptr);
}

TEST_F(ModelFiles, SlotsMatchInAnyCaseAndStrangersAreMentioned) {
  for (const char* name : {"Walker.GLB", "knight.glb"}) write(name, GltfFile().glb());
  write("CRATE.Png", pngOf({2, 2}, {}));
  EXPECT_THAT(open(), ElementsAre(AllOf(HasSubstr("knight.glb"), HasSubstr("no slot"))));
  EXPECT_NE(library.find("walker"), nullptr);
  EXPECT_NE(library.find("crate"), nullptr);
}

TEST_F(FittedModel, IsScaledAndGrounded) {
  GltfFile file;
  const gfx::MeshData mesh = fitted(read(file));
  EXPECT_EQ(mesh.bounds().low, glm::vec3(-0.5F, 0, -0.5F));
  EXPECT_EQ(mesh.bounds().high, glm::vec3(0.5F, 2, 0.5F));
  EXPECT_EQ(mesh.indices.size(), 12);
}

TEST_F(FittedModel, IsTurnedAndLeavesHiddenPartsOutOfItsSize) {
  GltfFile file;
  file.json["scenes"][0]["nodes"] = {0, 1};
  file.json["nodes"] =
      Json::parse(R"([{"mesh": 0, "scale": [4, 1, 1]}, {"mesh": 0, "name": "Spear", "scale": [1, 9, 1]}])");
  gfx::Asset asset = read(file);
  asset.choices = {.quarterTurns = 1, .hiddenParts = {"Spear"}};
  EXPECT_LT(glm::distance(fitted(asset).bounds().high, {0.25F, 1, 1}), 1e-5);
}

TEST_F(FittedModel, NodeTransformsNestAndAMirrorKeepsFacesOutward) {
  GltfFile file;
  file.json["nodes"] = Json::parse(R"([{"children": [1], "rotation": [0, 0, 0.70710678, 0.70710678]},
                                       {"mesh": 0, "scale": [-1, 2, 1], "translation": [7, 8, 9]}])");
  const gfx::MeshData mesh = fitted(read(file));
  EXPECT_LT(glm::distance(mesh.bounds().high, glm::vec3(1, 0.5F, 0.25F)), 1e-5F);
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]].position; };
    const glm::vec3 facing = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    EXPECT_GT(glm::dot(facing, corner(0) - glm::vec3(0, 0.25F, 0)), 0);
    EXPECT_GT(glm::dot(facing, mesh.vertices[mesh.indices[i]].normal), 0);
  }
}

TEST_F(ModelFiles, BaseAndVertexColoursMultiplyInLinearLight) {
  GltfFile file;
  file.primitive()["attributes"]["COLOR_0"] = file.accessor(std::vector<std::uint16_t>(20, 32768), 4, 5123);
  file.json["accessors"].back()["normalized"] = true;
  file.json["materials"] = Json::parse(R"([{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1]}}])");
  file.primitive()["material"] = 0;
  EXPECT_EQ(load(file).parts.at(0).mesh.vertices.at(0).colour,
            glm::u8vec4(188, 137, 0, 128));  // sRGB of 0.5 and 0.25
}

TEST_F(ModelFiles, EachPartKeepsItsOwnTextureSizeWrapAndAlpha) {
  GltfFile file;
  Json& primitives = file.json["meshes"][0]["primitives"];
  primitives = Json::array({primitives[0], primitives[0], primitives[0]});
  primitives[1]["material"] = file.texturedMaterial({200, 0, 0});
  primitives[2]["material"] = file.texturedMaterial({0, 0, 0});
  file.json["images"][1]["bufferView"] = file.view(pngOf({700, 3}, {0, 0, 90}));
  file.json["samplers"] = Json::parse(R"([{"wrapS": 33071, "wrapT": 33648}])");
  file.json["textures"][1]["sampler"] = 0;
  file.json["materials"][0].update({{"alphaMode", "MASK"}, {"alphaCutoff", 0.25}});
  file.json["materials"][1].update({{"alphaMode", "BLEND"}, {"emissiveFactor", {1, 0.5, 0}}});
  const gfx::Model model = load(file);
  const auto material = [&](std::size_t part) { return model.materials.at(model.parts.at(part).material); };
  EXPECT_EQ(material(0).colourTexture, -1);
  EXPECT_EQ(model.textures.at(material(1).colourTexture).image.pixels[0], glm::u8vec4(200, 0, 0, 255));
  EXPECT_EQ(material(1).surface.alphaMode, gfx::AlphaMode::masked);
  EXPECT_EQ(material(1).surface.alphaCutoff, 0.25F);
  EXPECT_EQ(material(2).surface.alphaMode, gfx::AlphaMode::blended);
  EXPECT_EQ(material(2).surface.emission, glm::vec3(1, 0.5F, 0));
  const gfx::ModelTexture& wide = model.textures.at(material(2).colourTexture);
  EXPECT_EQ(wide.image.size, glm::ivec2(700, 3));
  EXPECT_EQ(wide.wrap, glm::ivec2(GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT));
}

TEST_F(ModelFiles, AGltfReadsTheFilesBesideItAndNoOthers) {
  GltfFile file;
  file.primitive()["material"] = file.texturedMaterial({0, 0, 0});
  file.json["images"][0] = {{"uri", "my%20bark.png"}};
  const auto writeWithBuffer = [&](const char* uri) {
    file.json["buffers"] = {{{"byteLength", file.data.size()}, {"uri", uri}}};
    write("tree.gltf", "\xEF\xBB\xBF" + file.json.dump());
  };
  writeWithBuffer("tree.bin");
  expectRefusal("tree.gltf", "tree.bin, which cannot be read");
  write("tree.bin", file.data);
  EXPECT_THAT(open(), ElementsAre(HasSubstr("bark.png, which is missing")));
  write("my bark.png", pngOf({2, 3}, {9, 8, 7}));
  ASSERT_THAT(open(), ElementsAre());
  EXPECT_EQ(library.find("tree")->model->textures.at(0).image.size, glm::ivec2(2, 3));
  writeWithBuffer("../tree.bin");
  expectRefusal("tree.gltf", "outside the folder");
}

TEST_F(ModelFiles, EachFaultIsNamed) {
  const std::vector<std::tuple<const char*, Json, const char*>> faults{
      {"/asset/version", "1.0", "not glTF 2.0"},
      {"/extensionsRequired", Json::array({"EXT_mesh_gpu_instancing"}), "EXT_mesh_gpu_instancing"},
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

TEST_F(ModelFiles, WhatCannotBeShownIsNamedAndTheRestLoads) {
  const std::vector<std::tuple<const char*, Json, const char*>> omissions{
      {"/bufferViews/3/byteLength", 40, "damaged picture"},
      {"/textures/0", Json::parse(R"({"extensions": {"KHR_texture_basisu": {"source": 0}}})"), "KTX2"},
      {"/textures/0", Json::parse(R"({"extensions": {"EXT_texture_webp": {"source": 0}}})"), "WebP"},
      {"/materials/0/normalTexture/index", 0, "normal maps"},
      {"/extensionsUsed", Json::array({"KHR_materials_transmission"}), "KHR_materials_transmission"},
      {"/meshes/0/primitives/0/targets", Json::parse(R"([{"POSITION": 0}])"), "morph targets"}};
  for (const auto& [pointer, value, cause] : omissions) {
    GltfFile file;
    file.primitive()["material"] = file.texturedMaterial({1, 2, 3});
    file.json[Json::json_pointer(pointer)] = value;
    write("tree.glb", file.glb());
    EXPECT_THAT(open(), ElementsAre(AllOf(HasSubstr("tree.glb"), HasSubstr(cause))));
    EXPECT_NE(library.find("tree"), nullptr) << cause;
  }
}

TEST_F(ModelFiles, TrianglesAreCountedTrulyWhenPrimitivesShareTheirVertices) {
  GltfFile file;
  std::vector<float> positions(900'000);
  positions[3] = positions[7] = 1;
  file.primitive() = {{"attributes", {{"POSITION", file.accessor(positions, 3, 5126)}}}, {"indices", 1}};
  file.json["meshes"][0]["primitives"] = std::vector(500, file.primitive());
  EXPECT_EQ(load(file).triangles, 2000);
}

TEST_F(ModelFiles, OversizedFilesAreRefused) {
  const auto expectLimit = [&](const char* limit, const auto& enlarge) {
    GltfFile file;
    file.addSkin();
    enlarge(file);
    write("tree.glb", file.glb());
    expectRefusal("tree.glb", limit);
  };
  expectLimit("250000 triangles", [](GltfFile& file) {
    file.primitive()["indices"] =
        file.accessor(std::vector<std::uint8_t>(3 * gfx::kMaxModelTriangles + 3), 1, 5121);
  });
  expectLimit("1024 joints", [](GltfFile& file) { file.json["skins"][0]["joints"] = std::vector(1025, 1); });
  expectLimit("256 clips", [](GltfFile& file) {
    for (int i = 0; i < 257; ++i) file.animate("", 1, "scale", {0}, {1, 1, 1});
  });
  expectLimit("256 MB when unpacked", [](GltfFile& file) {
    file.json["accessors"][0].erase("bufferView");
    file.json["accessors"][0]["count"] = 1'000'000'000;
  });
  std::filesystem::resize_file(scratch / (kFolder + std::string("tree.glb")), gfx::kMaxAssetBytes + 1);
  expectRefusal("tree.glb", "limit of 32 MB");
  write("tree.glb", GltfFile().glb());
  write("crate.png", pngOf({gfx::kMaxImageSide + 1, 1}, {}));
  expectRefusal("crate.png", "4097x1");
}

RC_GTEST_FIXTURE_PROP(FittedModel, ADamagedFileLoadsWellOrIsReported, ()) {
  GltfFile file;
  file.primitive()["material"] = file.texturedMaterial({1, 2, 3});
  file.addSkin();
  file.animate("Walk", 2, "translation", {0, 1}, {0, 0, 0, 1, 1, 1});
  std::string bytes = file.glb();
  const auto anywhere = rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()));
  bytes[*anywhere] = *rc::gen::elementOf(std::string("0123456789-\x7f\xff"));
  if (*rc::gen::inRange(0, 8) == 7) bytes.resize(*anywhere);
  write("tree.glb", bytes);
  const std::vector<std::string> messages = open();
  const gfx::Asset* asset = library.find("tree");
  RC_ASSERT(asset != nullptr || messages.size() == 1);
  const gfx::MeshData mesh = asset != nullptr ? fitted(*asset) : gfx::MeshData();
  for (const std::uint32_t index : mesh.indices)
    RC_ASSERT(glm::length(mesh.vertices.at(index).position) < 2.6F);
}

class ModelInScene : public ModelFiles {
 protected:
  // Fills one slot at a time with something magenta, which no stand-in is. The scene is not started again.
  void expectToSee(std::string_view script, const std::vector<std::string>& slotFiles) {
    const Runner run = test::startRun(script, studio.device());
    const auto magentaPixels = [&] {
      studio.device()->assets.openFolder(scratch / kFolder);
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
      std::filesystem::remove(scratch / (kFolder + name));
    }
  }

  test::Studio studio;
};

TEST_F(ModelInScene, EachSlotShowsInTheVillage) {
  expectToSee("scene village\nset village.auto_drop=off",
              {"house.glb", "tree.glb", "rock.glb", "crate.glb", "crate.png"});
}

TEST_F(ModelInScene, EachSlotShowsOnThePlanet) {
  expectToSee("scene planet", {"walker.glb", "house.glb", "tree.glb", "rock.glb", "crate.glb", "crate.png"});
}

TEST_F(ModelInScene, TheWalkerShowsOnTheMoons) {
  expectToSee("scene planet\nset planet.terrain=moons", {"walker.glb"});
}

}  // namespace
}  // namespace tinyworlds
