// Small glTF files, made in the tests.
#pragma once

#include <array>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/screenshot.h"

namespace tinyworlds::test {

inline std::string pngOf(glm::ivec2 size, std::array<unsigned char, 3> colour) {
  const glm::u8vec4 pixel(colour[0], colour[1], colour[2], 255);
  const gfx::Image image{size, std::vector(static_cast<std::size_t>(size.x) * size.y, pixel)};
  std::ostringstream png;
  writePng(image, png);
  return png.str();
}

// A glTF file that starts as one mesh: a pyramid 2 wide and 4 high, with its base at y = 1.
struct GltfFile {
  nlohmann::json json = nlohmann::json::parse(
      R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                              "meshes": [{"primitives": [{}]}]})");
  std::string data;

  GltfFile() {
    primitive()["attributes"]["POSITION"] =
        accessor<float>({-1, 1, -1, 1, 1, -1, 1, 1, 1, -1, 1, 1, 0, 5, 0}, 3, 5126);
    primitive()["indices"] = accessor<std::uint16_t>({1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4}, 1, 5123);
    primitive()["attributes"]["TEXCOORD_0"] = accessor<float>({0, 0, 3, 0, 3, 1, 0, 1, 0.5F, 0.5F}, 2, 5126);
  }

  nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }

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
                                 {"type", components == 1    ? "SCALAR"
                                          : components == 16 ? "MAT4"
                                                             : "VEC" + std::to_string(components)}});
    return json["accessors"].size() - 1;
  }

  std::size_t texturedMaterial(std::array<unsigned char, 3> colour) {
    json["images"].push_back({{"bufferView", view(pngOf({4, 4}, colour))}, {"mimeType", "image/png"}});
    json["textures"].push_back({{"source", json["images"].size() - 1}});
    json["materials"].push_back(
        {{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", json["textures"].size() - 1}}}}}});
    return json["materials"].size() - 1;
  }

  // A clip of one channel.
  void animate(const std::string& name, int node, const char* path, const std::vector<float>& times,
               const std::vector<float>& values, const char* interpolation = "LINEAR") {
    const nlohmann::json sampler{
        {"input", accessor(times, 1, 5126)},
        {"output", accessor(values, std::string_view(path) == "rotation" ? 4 : 3, 5126)},
        {"interpolation", interpolation}};
    const nlohmann::json channel{{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}};
    json["animations"].push_back({{"name", name},
                                  {"samplers", nlohmann::json::array({sampler})},
                                  {"channels", nlohmann::json::array({channel})}});
  }

  // The base follows a hip, and the tip half that and half a spine 2 above it.
  void addSkin() {
    json["scenes"][0]["nodes"] = {0, 1};
    json["nodes"] = nlohmann::json::parse(R"([{"mesh": 0, "skin": 0, "translation": [50, 0, 0]},
        {"translation": [0, 1, 0], "children": [2]}, {"translation": [0, 2, 0]}])");
    std::vector<float> binds;
    for (const float height : {1.0F, 3.0F})
      binds.insert(binds.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -height, 0, 1});
    json["skins"].push_back({{"joints", {1, 2}}, {"inverseBindMatrices", accessor(binds, 16, 5126)}});
    std::vector<std::uint8_t> joints(20);
    std::vector<float> weights(20);
    for (std::size_t vertex = 0; vertex < 5; ++vertex) weights[4 * vertex] = 1;
    joints[17] = 1;
    weights[16] = weights[17] = 0.5F;
    primitive()["attributes"]["JOINTS_0"] = accessor(joints, 4, 5121);
    primitive()["attributes"]["WEIGHTS_0"] = accessor(weights, 4, 5126);
  }

  std::string glb() {
    json["buffers"][0] = {{"byteLength", data.size()}};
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

}  // namespace tinyworlds::test
