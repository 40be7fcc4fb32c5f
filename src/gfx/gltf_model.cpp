// Flattens a glTF scene into one mesh with one texture.
#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <numeric>

#include "gfx/asset_file.h"
#include "gfx/gltf_document.h"

namespace tinyworlds::gfx {
namespace {

using PartsByTexture = std::map<int, MeshData>;  // -1 for what has none

glm::mat4 nodeTransform(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return {glm::make_mat4(node.matrix.data())};
  glm::dmat4 transform(1);
  if (node.translation.size() == 3)
    transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
  if (const std::vector<double>& q = node.rotation; q.size() == 4) {
    transform *= glm::mat4_cast(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
  }
  if (node.scale.size() == 3) transform = glm::scale(transform, glm::make_vec3(node.scale.data()));
  return {transform};
}

// Blender writes a Mapping node as KHR_texture_transform.
glm::mat3 uvTransform(const tinygltf::TextureInfo& texture) {
  const auto extension = texture.extensions.find("KHR_texture_transform");
  if (extension == texture.extensions.end() || !extension->second.IsObject()) return glm::mat3(1);
  const auto pair = [&](const char* name, float otherwise) {
    const tinygltf::Value& value = extension->second.Get(name);
    return value.ArrayLen() == 2
               ? glm::vec2(value.Get(0).GetNumberAsDouble(), value.Get(1).GetNumberAsDouble())
               : glm::vec2(otherwise);
  };
  const auto angle = static_cast<float>(extension->second.Get("rotation").GetNumberAsDouble());
  const glm::vec2 scale = pair("scale", 1);
  return {glm::vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
          glm::vec3(std::sin(angle), std::cos(angle), 0) * scale.y, glm::vec3(pair("offset", 0), 1)};
}

std::vector<std::uint32_t> triangleIndices(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                                           std::size_t vertexCount) {
  std::vector<std::uint32_t> order;
  if (primitive.indices < 0) {
    order.resize(vertexCount);
    std::iota(order.begin(), order.end(), 0);
  } else {
    for (const glm::vec4& index : readAccessor(file, primitive.indices, 1)) {
      if (index.x < 0 || index.x >= static_cast<float>(vertexCount))
        throw std::runtime_error("has an index past its last vertex");
      order.push_back(static_cast<std::uint32_t>(index.x));
    }
  }
  if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
    order.resize(order.size() / 3 * 3);
    return order;
  }
  std::vector<std::uint32_t> indices;
  for (std::size_t i = 2; i < order.size(); ++i) {
    const bool fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
    indices.insert(indices.end(),
                   {order[fan ? 0 : i - 2 + i % 2], order[fan ? i - 1 : i - 1 - i % 2], order[i]});
  }
  return indices;
}

MeshData readPrimitive(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                       const tinygltf::PbrMetallicRoughness& surface) {
  if (!primitive.attributes.contains("POSITION")) throw std::runtime_error("has a mesh without positions");
  const std::vector<glm::vec4> positions = readAccessor(file, primitive.attributes.at("POSITION"), 3);
  const auto attribute = [&](const std::string& name, int components) {
    const auto found = primitive.attributes.find(name);
    if (found == primitive.attributes.end()) return std::vector(positions.size(), glm::vec4(1));
    std::vector<glm::vec4> values = readAccessor(file, found->second, components);
    if (values.size() != positions.size())
      throw std::runtime_error("has a mesh whose " + name + " and POSITION differ in length");
    return values;
  };
  const std::vector<glm::vec4> normals = attribute("NORMAL", 3);
  const std::vector<glm::vec4> uvs =
      attribute("TEXCOORD_" + std::to_string(surface.baseColorTexture.texCoord), 2);
  const std::vector<glm::vec4> colours = attribute("COLOR_0", 3);
  const glm::vec3 factor =
      surface.baseColorFactor.size() == 4 ? glm::make_vec3(surface.baseColorFactor.data()) : glm::dvec3(1);
  const glm::mat3 toUv = uvTransform(surface.baseColorTexture);

  MeshData mesh{{}, triangleIndices(file, primitive, positions.size())};
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const glm::vec3 colour = glm::convertLinearToSRGB(glm::vec3(colours[i]) * glm::clamp(factor, 0.0F, 1.0F));
    mesh.vertices.push_back(
        {positions[i], normals[i], toUv * glm::vec3(glm::vec2(uvs[i]), 1), packColour(colour)});
  }
  return primitive.attributes.contains("NORMAL") ? mesh : faceted(mesh);
}

class SceneFlattener {
 public:
  explicit SceneFlattener(const tinygltf::Model& file) : file_(file) {}

  PartsByTexture flatten() {
    if (file_.nodes.size() > kMaxModelNodes)
      throw std::runtime_error("is over the limit of " + std::to_string(kMaxModelNodes) + " nodes");
    if (file_.scenes.empty()) throw std::runtime_error("has no scene");
    std::vector<std::pair<int, glm::mat4>> waiting;
    for (const int root : gltfItem(file_.scenes, std::max(file_.defaultScene, 0), "scene").nodes)
      waiting.emplace_back(root, 1);
    std::vector<bool> seen(file_.nodes.size());
    while (!waiting.empty()) {
      const int index = waiting.back().first;
      const tinygltf::Node& node = gltfItem(file_.nodes, index, "node");
      const glm::mat4 transform = waiting.back().second * nodeTransform(node);
      waiting.pop_back();
      if (seen[index]) throw std::runtime_error("has nodes that do not form a tree");
      seen[index] = true;
      for (const int child : node.children) waiting.emplace_back(child, transform);
      if (node.mesh == -1) continue;
      for (const tinygltf::Primitive& primitive : gltfItem(file_.meshes, node.mesh, "mesh").primitives) {
        add(primitive, node.skin < 0 ? transform : glm::mat4(1));  // glTF ignores a skinned mesh's node
      }
    }
    if (parts_.empty()) throw std::runtime_error("has no triangles");
    return std::move(parts_);
  }

 private:
  void add(const tinygltf::Primitive& primitive, const glm::mat4& transform) {
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) return;
    const tinygltf::Material material = primitive.material < 0
                                            ? tinygltf::Material()
                                            : gltfItem(file_.materials, primitive.material, "material");
    const MeshData mesh = readPrimitive(file_, primitive, material.pbrMetallicRoughness);
    // Vertices that no triangle uses count too, or they could take any time to read.
    triangles_ +=
        std::max(mesh.indices.size(), file_.accessors[primitive.attributes.at("POSITION")].count) / 3;
    if (triangles_ > kMaxModelTriangles)
      throw std::runtime_error("is over the limit of " + std::to_string(kMaxModelTriangles) + " triangles");
    if (mesh.indices.empty()) return;
    const int texture = std::max(material.pbrMetallicRoughness.baseColorTexture.index, -1);
    parts_[texture].add(material.doubleSided ? twoSided(mesh) : mesh, transform);
  }

  const tinygltf::Model& file_;
  PartsByTexture parts_;
  std::size_t triangles_ = 0;
};

// A glTF texture: a picture, and what lies beyond its edges.
struct WrappedImage {
  Image image;
  glm::ivec2 wrap{TINYGLTF_TEXTURE_WRAP_REPEAT};

  [[nodiscard]] glm::u8vec4 at(glm::vec2 uv) const {
    for (int axis = 0; axis < 2; ++axis) {
      if (wrap[axis] == TINYGLTF_TEXTURE_WRAP_REPEAT) uv[axis] = glm::fract(uv[axis]);
      if (wrap[axis] == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT)
        uv[axis] = 1 - std::abs(glm::mod(uv[axis], 2.0F) - 1);
    }
    const glm::ivec2 texel =
        glm::min(glm::ivec2(glm::clamp(uv, 0.0F, 1.0F) * glm::vec2(image.size)), image.size - 1);
    return image.pixels[texel.y * image.size.x + texel.x];
  }
};

WrappedImage readTexture(const tinygltf::Model& file, int index) {
  if (index < 0) return {};
  const tinygltf::Texture& texture = gltfItem(file.textures, index, "texture");
  WrappedImage result{readGltfImage(file, texture.source)};
  if (texture.sampler >= 0) {
    const tinygltf::Sampler& sampler = gltfItem(file.samplers, texture.sampler, "sampler");
    result.wrap = {sampler.wrapS, sampler.wrapT};
  }
  return result;
}

// The cell holds all of the texture that the part covers, repeats included, with a margin for filtering.
void packIntoCell(Model& model, MeshData& part, const WrappedImage& texture, glm::ivec2 corner, int side) {
  glm::vec2 low = part.vertices[0].uv;
  glm::vec2 high = low;
  for (const Vertex& vertex : part.vertices) {
    low = glm::min(low, vertex.uv);
    high = glm::max(high, vertex.uv);
  }
  const glm::vec2 range = glm::max(high - low, 1e-4F);
  const float margin = static_cast<float>(side) / 32;
  const float inner = static_cast<float>(side) - 2 * margin;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::vec2 across = glm::clamp((glm::vec2(x, y) + 0.5F - margin) / inner, 1e-3F, 0.999F);
      model.texture.pixels[(corner.y + y) * model.texture.size.x + corner.x + x] =
          texture.at(low + across * range);
    }
  }
  for (Vertex& vertex : part.vertices) {
    vertex.uv =
        (glm::vec2(corner) + margin + (vertex.uv - low) / range * inner) / glm::vec2(model.texture.size);
  }
  model.mesh.add(part);
}

Model packIntoAtlas(const tinygltf::Model& file, PartsByTexture& parts) {
  constexpr int kCellSide = 512;
  const auto count = static_cast<int>(parts.size());
  const int columns = std::min(count, 4);
  Model model;
  model.texture.size = glm::ivec2(columns, (count + columns - 1) / columns) * kCellSide;
  model.texture.pixels.resize(static_cast<std::size_t>(model.texture.size.x) * model.texture.size.y,
                              glm::u8vec4(255));
  int cell = 0;
  for (auto& [texture, part] : parts) {
    packIntoCell(model, part, readTexture(file, texture),
                 glm::ivec2(cell % columns, cell / columns) * kCellSide, kCellSide);
    ++cell;
  }
  return model;
}

void checkRange(const MeshData& mesh) {
  for (const Vertex& vertex : mesh.vertices) {
    // A NaN fails this test too.
    const bool inRange = glm::length(vertex.position) < 1e9F && glm::length(vertex.uv) < 1e9F &&
                         glm::length(vertex.normal) < 2;
    if (!inRange) throw std::runtime_error("has coordinates that are too large");
  }
}

}  // namespace

Model readGltf(const std::filesystem::path& path) {
  const tinygltf::Model file = parseGltf(path);
  PartsByTexture parts = SceneFlattener(file).flatten();
  if (parts.size() - parts.count(-1) > kMaxModelTextures) {
    throw std::runtime_error("is over the limit of " + std::to_string(kMaxModelTextures) + " textures");
  }
  for (const auto& part : parts) checkRange(part.second);
  if (parts.size() == 1) {
    WrappedImage only = readTexture(file, parts.begin()->first);
    if (only.wrap == WrappedImage().wrap) return {std::move(parts.begin()->second), std::move(only.image)};
  }
  return packIntoAtlas(file, parts);
}

}  // namespace tinyworlds::gfx
