// A glTF material, as far as the renderer can show it. What it cannot show is named in a warning.
#include <algorithm>
#include <cmath>

#include "gfx/models/gltf_document.h"

namespace tinyworlds::gfx {
namespace {

// The numbers of an array, as far as it has them.
glm::vec4 vectorOf(const tinygltf::Value& array, glm::vec4 otherwise) {
  for (int i = 0; i < static_cast<int>(std::min<std::size_t>(array.ArrayLen(), 4)); ++i) {
    if (array.Get(i).IsNumber()) otherwise[i] = static_cast<float>(array.Get(i).GetNumberAsDouble());
  }
  return otherwise;
}

glm::vec4 fractionsOf(const std::vector<double>& numbers, glm::vec4 otherwise) {
  for (int i = 0; i < static_cast<int>(std::min<std::size_t>(numbers.size(), 4)); ++i)
    otherwise[i] = static_cast<float>(std::clamp(numbers[i], 0.0, 1.0));
  return otherwise;
}

// Blender writes a Mapping node as KHR_texture_transform, and gltfpack uses it for quantized coordinates.
void placeTexture(const tinygltf::TextureInfo& texture, VertexPaint& paint) {
  paint.uvSet = texture.texCoord;
  const tinygltf::Value* mapping = gltfExtension(texture.extensions, "KHR_texture_transform");
  if (mapping == nullptr) return;
  const auto angle = static_cast<float>(gltfNumber(*mapping, "rotation", 0));
  const glm::vec2 scale = vectorOf(mapping->Get("scale"), glm::vec4(1));
  const glm::vec2 offset = vectorOf(mapping->Get("offset"), glm::vec4(0));
  paint.uvSet = gltfInteger(*mapping, "texCoord", paint.uvSet);
  paint.uvTransform = {glm::vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                       glm::vec3(std::sin(angle), std::cos(angle), 0) * scale.y, glm::vec3(offset, 1)};
}

std::optional<Image> decodeTexture(GltfDocument& document, int index) {
  const tinygltf::Texture& texture = gltfItem(document.file.textures, index, "texture");
  const auto fail = [&](const std::string& name, const std::string& why) {
    document.warn("has the texture " + name + ", which " + why + "; its base colour is shown instead");
    return std::nullopt;
  };
  if (texture.source < 0) {
    const bool ktx = texture.extensions.contains("KHR_texture_basisu");
    const bool webp = texture.extensions.contains("EXT_texture_webp");
    return fail(std::to_string(index), ktx ? "is KTX2" : webp ? "is WebP" : "has no PNG or JPEG picture");
  }
  const tinygltf::Image& image = gltfItem(document.file.images, texture.source, "image");
  const std::string name = image.uri.empty() ? std::to_string(index) : image.uri;
  const std::span<const unsigned char> bytes =
      image.bufferView < 0 ? image.image : document.viewBytes(image.bufferView);
  if (bytes.empty()) return fail(name, "is missing, outside the folder or too large");
  document.spend(bytes.size(), 1);
  std::optional<Image> decoded;
  try {
    decoded = decodeImage(bytes);
  } catch (const std::runtime_error& error) {
    return fail(name, error.what());
  }
  document.spend(decoded->pixels.size(), sizeof(glm::u8vec4));
  return decoded;
}

// Its place in the model, or -1 if it cannot be shown.
int addTexture(GltfDocument& document, int index, std::map<int, int>& known, Model& model) {
  if (index < 0) return -1;
  const auto [entry, isNew] = known.try_emplace(index, -1);
  std::optional<Image> image = isNew ? decodeTexture(document, index) : std::nullopt;
  if (!image) return entry->second;
  ModelTexture& texture = model.textures.emplace_back(ModelTexture{std::move(*image)});
  if (const int samplerIndex = document.file.textures[index].sampler; samplerIndex >= 0) {
    const tinygltf::Sampler& sampler = gltfItem(document.file.samplers, samplerIndex, "sampler");
    const auto wrap = [](int mode) {
      return mode == GL_CLAMP_TO_EDGE || mode == GL_MIRRORED_REPEAT ? mode : GL_REPEAT;
    };
    texture.wrap = {wrap(sampler.wrapS), wrap(sampler.wrapT)};  // glTF uses OpenGL's numbers
    if (sampler.magFilter == GL_NEAREST) texture.filter = Image::Filter::nearest;
  }
  return entry->second = static_cast<int>(model.textures.size()) - 1;
}

void warnOfIgnoredMaps(GltfDocument& document, const tinygltf::Material& material) {
  const tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
  if (material.normalTexture.index >= 0) document.warn("has normal maps, which are ignored");
  if (material.occlusionTexture.index >= 0) document.warn("has occlusion maps, which are ignored");
  if (surface.metallicRoughnessTexture.index >= 0 ||
      (surface.metallicFactor > 0.5 && surface.roughnessFactor < 0.7))
    document.warn("has metal or roughness maps or shiny metal, which are drawn matt");
}

}  // namespace

VertexPaint readMaterial(GltfDocument& document, int index, std::map<int, int>& textures, Model& model) {
  const tinygltf::Material source =
      index < 0 ? tinygltf::Material() : gltfItem(document.file.materials, index, "material");
  warnOfIgnoredMaps(document, source);
  VertexPaint paint{.colour = fractionsOf(source.pbrMetallicRoughness.baseColorFactor, glm::vec4(1)),
                    .twoSided = source.doubleSided};
  tinygltf::TextureInfo colour = source.pbrMetallicRoughness.baseColorTexture;
  // Older exports keep their colour here.
  if (const tinygltf::Value* old = gltfExtension(source.extensions, "KHR_materials_pbrSpecularGlossiness")) {
    paint.colour = glm::clamp(vectorOf(old->Get("diffuseFactor"), glm::vec4(1)), 0.0F, 1.0F);
    colour.index = gltfInteger(old->Get("diffuseTexture"), "index");
    colour.texCoord = gltfInteger(old->Get("diffuseTexture"), "texCoord", 0);
  }
  placeTexture(colour.index >= 0 ? colour : source.emissiveTexture, paint);

  ModelMaterial material{.colourTexture = addTexture(document, colour.index, textures, model)};
  Material& surface = material.surface;
  if (source.alphaMode == "MASK") surface.alphaMode = AlphaMode::masked;
  if (source.alphaMode == "BLEND") surface.alphaMode = AlphaMode::blended;
  surface.alphaCutoff = static_cast<float>(std::clamp(source.alphaCutoff, 0.0, 2.0));
  if (source.extensions.contains("KHR_materials_unlit")) surface.shading = Shading::emissive;
  surface.fogged = surface.shading != Shading::emissive;

  surface.emission = fractionsOf(source.emissiveFactor, glm::vec4(0));
  if (const tinygltf::Value* strength = gltfExtension(source.extensions, "KHR_materials_emissive_strength"))
    surface.emission *=
        static_cast<float>(std::clamp(gltfNumber(*strength, "emissiveStrength", 1), 0.0, 100.0));
  if (surface.emission != glm::vec3(0) && source.emissiveTexture.index >= 0) {
    material.emissionTexture = addTexture(document, source.emissiveTexture.index, textures, model);
    if (material.emissionTexture < 0) surface.emission = glm::vec3(0);  // or all of it would glow
    VertexPaint own;
    placeTexture(source.emissiveTexture, own);
    if (own.uvSet != paint.uvSet || own.uvTransform != paint.uvTransform)
      document.warn("has an emission map with its own coordinates; the base colour's are used");
  }
  model.materials.push_back(material);
  return paint;
}

}  // namespace tinyworlds::gfx
