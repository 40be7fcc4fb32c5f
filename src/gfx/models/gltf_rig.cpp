// A glTF scene's nodes and animations.
#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "gfx/models/asset_file.h"
#include "gfx/models/gltf_document.h"

namespace tinyworlds::gfx {
namespace {

Node nodeOf(const tinygltf::Node& source, int parent) {
  Node node{parent, {}};
  if (source.matrix.size() == 16) node.matrix = glm::mat4(glm::make_mat4(source.matrix.data()));
  if (source.translation.size() == 3) node.rest.translation = glm::make_vec3(source.translation.data());
  if (source.scale.size() == 3) node.rest.scale = glm::make_vec3(source.scale.data());
  if (const std::vector<double>& q = source.rotation; q.size() == 4)
    node.rest.rotation = glm::quat(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
  return node;
}

void readKeys(GltfDocument& document, const tinygltf::AnimationSampler& sampler, Channel& channel) {
  using enum Channel::Interpolation;
  channel.interpolation = sampler.interpolation == "STEP"          ? step
                          : sampler.interpolation == "CUBICSPLINE" ? cubic
                                                                   : linear;
  const Numbers& times = document.accessor(sampler.input, 1);
  const Numbers& values =
      document.accessor(sampler.output, channel.property == Channel::Property::rotation ? 4 : 3);
  if (times.size() == 0 || times.components != 1 ||
      values.size() != times.size() * (channel.interpolation == cubic ? 3 : 1))
    throw std::runtime_error("has an animation whose times and values differ in number");
  if (!std::ranges::is_sorted(times.all))
    throw std::runtime_error("has an animation whose times are out of order");
  if (times.all.front() < -1e6F || times.all.back() > 1e6F ||
      std::ranges::any_of(values.all, [](float value) { return std::abs(value) > 1e9F; }))
    throw std::runtime_error("has an animation whose numbers are too large");
  document.spend(values.size(), sizeof(glm::vec4) + sizeof(float));
  channel.times = times.all;
  for (std::size_t i = 0; i < values.size(); ++i) channel.values.push_back(values[i]);
}

// `places` gives each of the file's nodes its place in the rig, or -1.
Clip readClip(GltfDocument& document, const tinygltf::Animation& animation, const std::vector<int>& places) {
  using enum Channel::Property;
  const std::map<std::string, Channel::Property> properties{
      {"translation", translation}, {"rotation", rotation}, {"scale", scale}};
  Clip clip{animation.name};
  float end = 0;
  for (const tinygltf::AnimationChannel& source : animation.channels) {
    const auto property = properties.find(source.target_path);
    if (source.target_node < 0 || property == properties.end())
      continue;  // morph targets are named elsewhere
    const int node = gltfItem(places, source.target_node, "node");
    if (node < 0) continue;
    Channel& channel = clip.channels.emplace_back();
    channel.node = node;
    channel.property = property->second;
    readKeys(document, gltfItem(animation.samplers, source.sampler, "animation sampler"), channel);
    clip.start =
        clip.channels.size() == 1 ? channel.times.front() : std::min(clip.start, channel.times.front());
    end = std::max(end, channel.times.back());
  }
  clip.duration = std::max(end - clip.start, 0.0F);
  return clip;
}

}  // namespace

std::vector<int> readRig(GltfDocument& document, Rig& rig) {
  const tinygltf::Model& file = document.file;
  requireAtMost(file.nodes.size(), kMaxModelNodes, "nodes");
  requireAtMost(file.animations.size(), kMaxModelClips, "clips");
  if (file.scenes.empty()) throw std::runtime_error("has no scene");

  std::vector<int> order;
  std::vector<int> places(file.nodes.size(), -1);
  const auto add = [&](int index, int parent) {
    if (gltfItem(places, index, "node") >= 0) throw std::runtime_error("has nodes that do not form a tree");
    places[index] = static_cast<int>(order.size());
    order.push_back(index);
    rig.nodes.push_back(nodeOf(file.nodes[index], parent));
  };
  for (const int root : gltfItem(file.scenes, std::max(file.defaultScene, 0), "scene").nodes) add(root, -1);
  for (std::size_t parent = 0; parent < order.size(); ++parent) {
    for (const int child : file.nodes[order[parent]].children) add(child, static_cast<int>(parent));
  }

  for (const tinygltf::Animation& animation : file.animations) {
    Clip clip = readClip(document, animation, places);
    if (clip.channels.empty()) continue;
    // The user chooses a clip by its name.
    const std::string number = std::to_string(&animation - file.animations.data() + 1);
    if (clip.name.empty()) clip.name = "Clip " + number;
    if (std::ranges::count(rig.clips, clip.name, &Clip::name) > 0) clip.name += " (" + number + ")";
    rig.clips.push_back(std::move(clip));
  }
  return order;
}

}  // namespace tinyworlds::gfx
