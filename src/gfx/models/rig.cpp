#include "gfx/models/rig.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace tinyworlds::gfx {
namespace {

glm::quat rotationOf(const glm::vec4& value) {
  return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

}  // namespace

glm::mat4 matrixOf(const NodePose& pose) {
  return glm::scale(glm::translate(glm::mat4(1), pose.translation) * glm::mat4_cast(pose.rotation),
                    pose.scale);
}

glm::vec4 Channel::at(float time) const {
  const bool cubic = interpolation == Interpolation::cubic;
  const auto value = [&](std::size_t key) { return values[cubic ? 3 * key + 1 : key]; };
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
  if (next == 0) return value(0);
  const std::size_t key = next - 1;
  if (next == times.size() || interpolation == Interpolation::step) return value(key);

  const float span = times[next] - times[key];
  const float t = (time - times[key]) / span;
  if (cubic) {  // a Hermite spline, whose tangents are for each second
    const float blend = t * t * (3 - 2 * t);
    const glm::vec4 tangents = values[3 * key + 2] * (1 - t) - values[3 * next] * t;
    return glm::mix(value(key), value(next), blend) + tangents * (span * t * (1 - t));
  }
  if (property != Property::rotation) return glm::mix(value(key), value(next), t);
  const glm::quat turned = glm::slerp(rotationOf(value(key)), rotationOf(value(next)), t);  // the short way
  return {turned.x, turned.y, turned.z, turned.w};
}

Pose::Pose(const Rig& rig)
    : rig_(&rig), local_(rig.nodes.size()), global_(rig.nodes.size()), joints_(rig.joints.size()) {
  sample(nullptr, 0);
}

void Pose::sample(const Clip* clip, float time) {
  std::ranges::transform(rig_->nodes, local_.begin(), &Node::rest);
  if (clip == nullptr) return;
  for (const Channel& channel : clip->channels) {
    const glm::vec4 value = channel.at(clip->start + time);
    NodePose& pose = local_[channel.node];
    switch (channel.property) {
      case Channel::Property::translation: pose.translation = value; break;
      case Channel::Property::rotation: pose.rotation = rotationOf(value); break;
      case Channel::Property::scale: pose.scale = value; break;
    }
  }
}

void Pose::blendToward(const Pose& other, float share) {
  for (std::size_t i = 0; i < local_.size(); ++i) {
    const NodePose& to = other.local_[i];
    local_[i] = {glm::mix(local_[i].translation, to.translation, share),
                 glm::slerp(local_[i].rotation, to.rotation, share),
                 glm::mix(local_[i].scale, to.scale, share)};
  }
}

std::span<const glm::mat4> Pose::jointMatrices(const glm::mat4& root) {
  for (std::size_t i = 0; i < local_.size(); ++i) {
    const Node& node = rig_->nodes[i];
    global_[i] =
        (node.parent < 0 ? root : global_[node.parent]) * (node.matrix ? *node.matrix : matrixOf(local_[i]));
  }
  std::ranges::transform(rig_->joints, joints_.begin(), [&](const Joint& joint) {
    return (joint.node < 0 ? root : global_[joint.node]) * joint.inverseBind;
  });
  return joints_;
}

Vertex skinned(Vertex vertex, const SkinWeights& skin, std::span<const glm::mat4> jointMatrices) {
  glm::mat4 matrix(0);
  for (int i = 0; i < 4; ++i) matrix += jointMatrices[skin.joints[i]] * skin.weights[i];
  vertex.position = matrix * glm::vec4(vertex.position, 1);
  // The cofactors turn a normal as the inverse transpose does, and exist for a flattened matrix too.
  const glm::dmat3 axes = glm::mat3(matrix);
  const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                             glm::cross(axes[0], axes[1]));
  const glm::dvec3 normal = cofactors * glm::dvec3(vertex.normal) * (glm::determinant(axes) < 0 ? -1.0 : 1.0);
  vertex.normal = glm::length(normal) > 0 ? glm::normalize(normal) : glm::dvec3(0, 1, 0);
  return vertex;
}

}  // namespace tinyworlds::gfx
