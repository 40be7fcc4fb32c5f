// A user's model in memory, in its file's own units. It holds no GL object.
#pragma once

#include <string>
#include <vector>

#include "gfx/image.h"
#include "gfx/material.h"
#include "gfx/models/rig.h"

namespace tinyworlds::gfx {

struct ModelTexture {
  Image image;
  glm::ivec2 wrap{GL_REPEAT};
  Image::Filter filter = Image::Filter::mipmapped;
};

struct ModelMaterial {
  Material surface{};
  int colourTexture = -1;  // in Model::textures; -1 for none
  int emissionTexture = -1;
};

// One primitive of one node. Its base colour is in its vertices.
struct ModelPart {
  std::string name;  // its node's, which the user can hide it by
  int material = 0;
  MeshData mesh{};
  std::vector<SkinWeights> skin{};  // one for each vertex
};

struct Model {
  Rig rig;
  std::vector<ModelPart> parts;
  std::vector<ModelMaterial> materials;
  std::vector<ModelTexture> textures;
  std::size_t triangles = 0;  // as the file has them
  Bounds restBounds;
  std::vector<std::string> warnings;  // what was left out, worded to follow the file's name
};

}  // namespace tinyworlds::gfx
