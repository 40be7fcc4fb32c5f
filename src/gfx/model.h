// The user's own models and pictures, from Device::assetFolder. assets/README.md lists the slots and limits.
#pragma once

#include <optional>
#include <string_view>

#include "gfx/device.h"
#include "gfx/image.h"
#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

// Its colour is the vertex colour times the texture. It stands on y = 0, is centred in x and z, and faces +z.
struct Model {
  MeshData mesh;
  Image texture;  // one white pixel if it has none

  [[nodiscard]] bool textured() const { return texture.pixels.size() > 1; }
};

// Reads SLOT.glb or SLOT.gltf and scales it evenly, as large as fits in a box of size `fit`.
// Gives nothing if there is no such file, or if it cannot be used; then Device::warnings says why.
std::optional<Model> loadModelSlot(Device& device, std::string_view slot, const glm::vec3& fit);

// The same for SLOT.png, SLOT.jpg or SLOT.jpeg.
std::optional<Image> loadImageSlot(Device& device, std::string_view slot);
// The slot's model within a cube of side 1, or else such a cube with the slot's picture on each face.
std::optional<Model> loadCubeSlot(Device& device, std::string_view slot);

}  // namespace tinyworlds::gfx
