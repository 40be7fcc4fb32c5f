// A glTF scene's meshes. Every vertex gets joints, so that a rigid part and a skin move by one mechanism.
#include <algorithm>
#include <array>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <numeric>
#include <unordered_map>

#include "gfx/models/asset_file.h"
#include "gfx/models/gltf_document.h"

namespace tinyworlds::gfx {
namespace {

void checkExtensions(GltfDocument& document) {
  constexpr std::array<std::string_view, 10> kUnderstood{
      "KHR_texture_transform",
      "KHR_mesh_quantization",
      "KHR_draco_mesh_compression",
      "EXT_meshopt_compression",
      "KHR_materials_unlit",
      "KHR_materials_emissive_strength",
      "KHR_materials_pbrSpecularGlossiness",
      "KHR_xmp_json_ld",
      "KHR_texture_basisu",
      "EXT_texture_webp"};  // the last two get a warning of their own
  const auto isUnknown = [&](const std::string& name) { return std::ranges::count(kUnderstood, name) == 0; };
  for (const std::string& name : document.file.extensionsRequired) {
    const bool onlyTheLook = name.starts_with("KHR_materials_") || name.starts_with("EXT_texture_") ||
                             name == "KHR_lights_punctual";
    if (isUnknown(name) && !onlyTheLook)
      throw std::runtime_error("needs the extension " + name + ", which is not supported");
  }
  for (const std::string& name : document.file.extensionsUsed) {
    if (isUnknown(name)) document.warn("uses the extension " + name + ", which is ignored");
  }
}

std::vector<std::uint32_t> triangleIndices(GltfDocument& document, const tinygltf::Primitive& primitive,
                                           std::size_t vertexCount) {
  std::vector<std::uint32_t> order;
  if (primitive.indices < 0) {
    order.resize(vertexCount);
    std::iota(order.begin(), order.end(), 0);
  } else {
    for (const float index : document.accessor(primitive.indices, 1).all)
      order.push_back(
          static_cast<std::uint32_t>(checkedIndex(index, vertexCount, "has an index past its last vertex")));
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

// For a part whose triangles share no vertex.
void addFlatNormals(MeshData& mesh) {
  for (std::size_t i = 0; i < mesh.vertices.size(); i += 3) {
    const std::span corners(&mesh.vertices[i], 3);
    const glm::dvec3 area = glm::cross(glm::dvec3(corners[1].position - corners[0].position),
                                       glm::dvec3(corners[2].position - corners[0].position));
    for (Vertex& corner : corners)
      corner.normal = glm::length(area) > 0 ? glm::normalize(area) : glm::dvec3(0, 1, 0);
  }
}

// A run of the rig's joints.
struct JointRange {
  std::size_t first = 0;
  std::size_t count = 1;
};

class ModelReader {
 public:
  explicit ModelReader(const std::filesystem::path& path) : document_(path) {}

  Model read() {
    checkExtensions(document_);
    order_ = readRig(document_, model_.rig);
    findAnchors();
    for (std::size_t place = 0; place < order_.size(); ++place) {
      const tinygltf::Node& node = document_.file.nodes[order_[place]];
      if (node.mesh == -1) continue;
      const tinygltf::Mesh& mesh = gltfItem(document_.file.meshes, node.mesh, "mesh");
      std::string name = node.name.empty() ? mesh.name : node.name;
      if (name.empty()) name = "Part " + std::to_string(order_[place] + 1);
      for (const tinygltf::Primitive& primitive : mesh.primitives) addPart(primitive, name, place);
    }
    if (model_.parts.empty()) throw std::runtime_error("has no triangles");
    finishParts();
    model_.warnings = std::move(document_.warnings);
    return std::move(model_);
  }

 private:
  // A rigid part moves with the nearest animated node above it, its anchor. So still parts need one joint in
  // all.
  void findAnchors() {
    const Rig& rig = model_.rig;
    std::vector<bool> animated(rig.nodes.size());
    for (const Clip& clip : rig.clips) {
      for (const Channel& channel : clip.channels) animated[channel.node] = true;
    }
    for (std::size_t place = 0; place < rig.nodes.size(); ++place) {
      const Node& node = rig.nodes[place];
      if (animated[place] || node.parent < 0) {
        anchors_.push_back({static_cast<int>(place)});
      } else {
        const Joint above = anchors_[node.parent];
        anchors_.push_back({above.node, above.inverseBind * node.matrix.value_or(matrixOf(node.rest))});
      }
    }
    // Still roots all become children of the model itself.
    for (Joint& anchor : anchors_) {
      const Node& node = rig.nodes[anchor.node];
      if (!animated[anchor.node])
        anchor = {-1, node.matrix.value_or(matrixOf(node.rest)) * anchor.inverseBind};
    }
  }

  JointRange rigidJoint(int anchor) {
    const auto [entry, isNew] = rigidJoints_.try_emplace(anchor, model_.rig.joints.size());
    if (isNew) model_.rig.joints.push_back({anchor});
    return {entry->second};
  }

  JointRange skinJoints(int index) {
    const tinygltf::Skin& skin = gltfItem(document_.file.skins, index, "skin");
    std::vector<Joint>& joints = model_.rig.joints;
    const auto [entry, isNew] = skins_.try_emplace(index, JointRange{joints.size(), skin.joints.size()});
    if (!isNew) return entry->second;
    requireAtMost(joints.size() + skin.joints.size(), kMaxModelJoints, "joints");
    const Numbers* binds =
        skin.inverseBindMatrices < 0 ? nullptr : &document_.accessor(skin.inverseBindMatrices, 16);
    if (binds != nullptr && binds->size() < skin.joints.size())
      throw std::runtime_error("has too few inverse bind matrices");
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
      const auto node = std::ranges::find(order_, skin.joints[i]);
      if (node == order_.end()) throw std::runtime_error("has a joint that is not in its scene");
      joints.push_back({static_cast<int>(node - order_.begin()),
                        binds == nullptr ? glm::mat4(1) : glm::make_mat4(&binds->all[16 * i])});
    }
    return entry->second;
  }

  // The four strongest, from any number of sets, scaled to add up to 1.
  static SkinWeights weightsAt(std::size_t vertex, std::span<const std::array<const Numbers*, 2>> sets,
                               JointRange range) {
    SkinWeights skin{glm::u16vec4(static_cast<std::uint16_t>(range.first)), glm::vec4(0)};
    for (const auto& [joints, weights] : sets) {
      for (int i = 0; i < 4; ++i) {
        float* const strongest = glm::value_ptr(skin.weights);
        const auto weakest = static_cast<int>(std::min_element(strongest, strongest + 4) - strongest);
        if ((*weights)[vertex][i] <= skin.weights[weakest]) continue;
        skin.weights[weakest] = std::min((*weights)[vertex][i], 1e9F);
        skin.joints[weakest] = static_cast<std::uint16_t>(
            range.first +
            checkedIndex((*joints)[vertex][i], range.count, "has a vertex whose joint is not in its skin"));
      }
    }
    const float sum = glm::dot(skin.weights, glm::vec4(1));
    skin.weights = sum > 0 ? skin.weights / sum : glm::vec4(1, 0, 0, 0);
    return skin;
  }

  // Counted before any data is read, so that a file over the limit is refused at once.
  void countTriangles(const tinygltf::Primitive& primitive) {
    const int counted = primitive.indices < 0 ? primitive.attributes.at("POSITION") : primitive.indices;
    const std::size_t corners = gltfItem(document_.file.accessors, counted, "accessor").count;
    const std::size_t triangles =
        primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    requireAtMost(triangles, kMaxModelTriangles, "triangles");
    requireAtMost(model_.triangles + triangles, kMaxModelTriangles, "triangles");
  }

  void addPart(const tinygltf::Primitive& primitive, const std::string& name, std::size_t place) {
    requireAtMost(++primitives_, kMaxModelParts, "parts");
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
      return document_.warn("has points or lines, which are left out");
    if (!primitive.attributes.contains("POSITION")) throw std::runtime_error("has a mesh without positions");
    if (!primitive.targets.empty()) document_.warn("has morph targets, which are ignored");
    countTriangles(primitive);
    document_.unpackDraco(primitive);
    const auto [entry, isNew] =
        materials_.try_emplace(std::max(primitive.material, -1), static_cast<int>(paints_.size()));
    if (isNew) paints_.push_back(readMaterial(document_, entry->first, textures_, model_));

    ModelPart part{name, entry->second};
    readVertices(primitive, place, part);
    model_.triangles += part.mesh.indices.size() / 3;
    requireAtMost(model_.triangles, kMaxModelTriangles, "triangles");
    requireAtMost(model_.rig.joints.size(), kMaxModelJoints, "joints");
    if (!part.mesh.indices.empty()) model_.parts.push_back(std::move(part));
  }

  // Only those that its triangles use: many primitives may share one long list.
  void readVertices(const tinygltf::Primitive& primitive, std::size_t place, ModelPart& part) {
    const VertexPaint& paint = paints_[part.material];
    const Numbers& positions = document_.accessor(primitive.attributes.at("POSITION"), 3);
    const auto attribute = [&](const std::string& name, std::size_t components) -> const Numbers* {
      if (!primitive.attributes.contains(name)) return nullptr;
      const Numbers& numbers = document_.accessor(primitive.attributes.at(name), components);
      if (numbers.size() != positions.size())
        throw std::runtime_error("has a mesh whose " + name + " and POSITION differ in length");
      return &numbers;
    };
    const Numbers* normals = attribute("NORMAL", 3);
    const Numbers* uvs = attribute("TEXCOORD_" + std::to_string(paint.uvSet), 2);
    const Numbers* colours = attribute("COLOR_0", 3);
    const int skin = document_.file.nodes[order_[place]].skin;
    std::vector<std::array<const Numbers*, 2>> sets;
    for (const std::string set : {"_0", "_1", "_2"}) {
      const std::array pair{attribute("JOINTS" + set, 4), attribute("WEIGHTS" + set, 4)};
      if (skin >= 0 && pair[0] != nullptr && pair[1] != nullptr) sets.push_back(pair);
    }
    if (sets.size() > 1) document_.warn("has more than four joints to a vertex; the strongest four are used");
    // glTF ignores a skinned mesh's own node.
    const JointRange joints = sets.empty() ? rigidJoint(anchors_[place].node) : skinJoints(skin);
    if (joints.count == 0) throw std::runtime_error("has a skin with no joints");

    std::unordered_map<std::uint32_t, std::uint32_t> kept;
    for (const std::uint32_t index : triangleIndices(document_, primitive, positions.size())) {
      const auto next = static_cast<std::uint32_t>(part.mesh.vertices.size());
      part.mesh.indices.push_back(normals == nullptr ? next : kept.try_emplace(index, next).first->second);
      if (part.mesh.indices.back() != next) continue;
      const glm::vec4 colour =
          glm::clamp(paint.colour * (colours != nullptr ? (*colours)[index] : glm::vec4(1)), 0.0F, 1.0F);
      part.mesh.vertices.push_back(
          {.position = positions[index],
           .normal = normals != nullptr ? glm::vec3((*normals)[index]) : glm::vec3(0),
           .uv = paint.uvTransform * glm::vec3(uvs != nullptr ? glm::vec2((*uvs)[index]) : glm::vec2(0), 1),
           .colour = packColour(glm::convertLinearToSRGB(glm::vec3(colour)), colour.a)});
      part.skin.push_back(weightsAt(index, sets, joints));
    }
    if (normals == nullptr) addFlatNormals(part.mesh);
    if (!sets.empty()) return;
    const std::array toAnchor{anchors_[place].inverseBind};
    for (Vertex& vertex : part.mesh.vertices) vertex = skinned(vertex, {}, toAnchor);
    if (glm::determinant(glm::mat3(toAnchor[0])) < 0) std::ranges::reverse(part.mesh.indices);
  }

  // Measures the rest pose, keeps the faces of a mirrored joint outward, and adds back faces.
  void finishParts() {
    Pose rest(model_.rig);
    const std::span<const glm::mat4> matrices = rest.jointMatrices();
    Bounds& bounds = model_.restBounds = {glm::vec3(1e9F), glm::vec3(-1e9F)};
    for (ModelPart& part : model_.parts) {
      for (std::size_t i = 0; i < part.skin.size(); ++i) {
        const Vertex vertex = skinned(part.mesh.vertices[i], part.skin[i], matrices);
        const bool inRange =
            glm::length(vertex.position) < 1e9F && glm::length(vertex.uv) < 1e9F;  // and no NaN
        if (!inRange) throw std::runtime_error("has coordinates that are too large");
        bounds = {glm::min(bounds.low, vertex.position), glm::max(bounds.high, vertex.position)};
      }
      if (glm::determinant(glm::mat3(matrices[part.skin[0].joints[0]])) < 0)
        std::ranges::reverse(part.mesh.indices);
      if (!paints_[part.material].twoSided) continue;
      part.mesh = twoSided(part.mesh);
      const std::vector<SkinWeights> front = part.skin;
      part.skin.insert(part.skin.end(), front.begin(), front.end());
    }
    if (glm::distance(bounds.low, bounds.high) < 1e-9F) throw std::runtime_error("has no size");
  }

  GltfDocument document_;
  Model model_;
  std::vector<int> order_;      // the file's index of each of the rig's nodes
  std::vector<Joint> anchors_;  // for each of those nodes, with the matrix from it to its anchor
  std::vector<VertexPaint> paints_;
  std::size_t primitives_ = 0;
  // From an index in the file, or an anchor, to a place in the model.
  std::map<int, int> materials_;
  std::map<int, int> textures_;
  std::map<int, JointRange> skins_;
  std::map<int, std::size_t> rigidJoints_;
};

}  // namespace

Model readGltf(const std::filesystem::path& path) { return ModelReader(path).read(); }

}  // namespace tinyworlds::gfx
