// Node animation and linear blend skinning, as the glTF 2.0 specification defines them.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

// A node's place in its parent.
struct NodePose {
  glm::vec3 translation{0};
  glm::quat rotation{1, 0, 0, 0};
  glm::vec3 scale{1};
};

glm::mat4 matrixOf(const NodePose& pose);

struct Node {
  int parent = -1;  // it comes earlier in the list
  NodePose rest;
  std::optional<glm::mat4> matrix{};  // replaces the pose; such a node cannot be animated
};

// What moves a vertex. A rigid part has one, with no inverse bind matrix.
struct Joint {
  int node = -1;  // -1 for the model itself
  glm::mat4 inverseBind{1};
};

// The keys of one property of one node.
struct Channel {
  enum class Property { translation, rotation, scale };
  enum class Interpolation { step, linear, cubic };

  int node = 0;
  Property property = Property::translation;
  Interpolation interpolation = Interpolation::linear;
  std::vector<float> times;  // seconds, in order; never empty
  std::vector<glm::vec4>
      values;  // a rotation is x, y, z, w. A cubic key is an in tangent, a value and an out tangent.

  [[nodiscard]] glm::vec4 at(float time) const;  // before the first key and after the last, it holds still
};

struct Clip {
  std::string name;
  float start = 0;  // seconds
  float duration = 0;
  std::vector<Channel> channels{};
};

struct Rig {
  std::vector<Node> nodes;
  std::vector<Joint> joints;
  std::vector<Clip> clips;
};

// A pose of a whole rig. Once it is made, it allocates nothing.
class Pose {
 public:
  explicit Pose(const Rig& rig);  // at rest; the rig must outlive it

  // Sets it to a clip at so many seconds from its start, or with no clip to the rest pose.
  void sample(const Clip* clip, float time);
  void blendToward(const Pose& other, float share);  // from 0 to 1
  // For each joint, from the space of its vertices to the model's, and then through `root`.
  std::span<const glm::mat4> jointMatrices(const glm::mat4& root = glm::mat4(1));

 private:
  const Rig* rig_;
  std::vector<NodePose> local_;
  std::vector<glm::mat4> global_;
  std::vector<glm::mat4> joints_;
};

// As shaders/mesh.glsl does it on the GPU.
Vertex skinned(Vertex vertex, const SkinWeights& skin, std::span<const glm::mat4> jointMatrices);

}  // namespace tinyworlds::gfx
