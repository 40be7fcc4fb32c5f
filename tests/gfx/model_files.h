// A folder of models, and what the library makes of it.
#pragma once

#include <gmock/gmock.h>

#include "gfx/models/asset_library.h"
#include "support/gltf_file.h"
#include "support/shell.h"

namespace tinyworlds {

class ModelFiles : public testing::Test {
 protected:
  static constexpr const char* kFolder = "모형 folder/";

  void write(const std::string& name, const std::string& bytes) const {
    scratch.write(kFolder + name, bytes);
  }
  std::vector<std::string> open() { return library.openFolder(scratch / kFolder); }

  // Throws, and so fails the test, if it is refused.
  gfx::Asset read(test::GltfFile& file) const {
    write("tree.glb", file.glb());
    return gfx::readAsset(scratch / (kFolder + std::string("tree.glb")));
  }

  gfx::Model load(test::GltfFile& file) const {
    const gfx::Asset asset = read(file);
    EXPECT_THAT(asset.model->warnings, testing::ElementsAre());
    return *asset.model;
  }

  void expectRefusal(const std::string& name, const std::string& cause) {
    using testing::HasSubstr;
    EXPECT_THAT(open(), testing::ElementsAre(
                            testing::AllOf(HasSubstr(name), HasSubstr(cause), HasSubstr("built-in"))));
    EXPECT_EQ(library.find(name.substr(0, name.find('.'))), nullptr) << cause;
  }

  static gfx::MeshData posed(const gfx::Model& model, std::span<const glm::mat4> matrices,
                             std::size_t part = 0) {
    gfx::MeshData mesh = model.parts.at(part).mesh;
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i)
      mesh.vertices[i] = gfx::skinned(mesh.vertices[i], model.parts[part].skin.at(i), matrices);
    return mesh;
  }

  test::Scratch scratch;
  gfx::AssetLibrary library;
};

}  // namespace tinyworlds
