#include "app/file_clashes.h"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/output_file.h"
#include "app/settings_store.h"
#include "core/files.h"
#include "core/input_error.h"
#include "core/parse.h"
#include "embedded/embedded.h"
#include "gfx/models/asset_file.h"
#include "gfx/models/asset_library.h"

namespace tinyworlds {
namespace {

using Paths = std::vector<std::filesystem::path>;

// Devices and pipes hold nothing that could be lost, so they never count as the same file.
bool sameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code error;
  if (exists(a, error) || exists(b, error)) return is_regular_file(a, error) && equivalent(a, b, error);
  const auto whole = [&](const std::filesystem::path& path) {
    return weakly_canonical(absolute(followLinks(path), error), error);
  };
  return whole(a) == whole(b) && !error;
}

// The shell may have redirected standard output to a file.
std::filesystem::path fileBehind(const std::filesystem::path& output) {
  return output == "-" ? "/dev/stdout" : output;
}

std::string percentDecoded(std::string_view uri) {
  std::string text;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    auto byte = static_cast<unsigned char>(uri[i]);
    if (byte == '%' && i + 2 < uri.size()) {
      std::from_chars(uri.data() + i + 1, uri.data() + i + 3, byte, 16);
      i += 2;
    }
    text += static_cast<char>(byte);
  }
  return text;
}

// Adds the buffers and pictures that a glTF model keeps in other files.
void addFilesOfModel(const std::filesystem::path& model, Paths& files) {
  constexpr std::size_t kGlbHeaderBytes = 20;  // a .glb has its JSON after these, and then a binary chunk
  try {
    const std::vector<unsigned char> bytes = gfx::readAssetBytes(model);
    std::istringstream text(std::string(bytes.begin(), bytes.end()));
    if (text.peek() == 'g') text.ignore(kGlbHeaderBytes);
    nlohmann::json gltf;
    text >> gltf;
    for (const char* list : {"buffers", "images"}) {
      for (const nlohmann::json& item : gltf[list]) {
        const std::string uri = item.value("uri", "data:");
        if (!uri.starts_with("data:"))
          files.push_back(model.parent_path() / pathFromUtf8(percentDecoded(uri)));
      }
    }
  } catch (const std::exception&) {
    return;  // the loader reports a model that cannot be read
  }
}

Paths assetFilesIn(const std::filesystem::path& folder) {
  Paths files;
  std::error_code ignored;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string ending = lowercase(toUtf8(file.extension()));
    const bool isModel = gfx::isModelFile(file);
    const bool isPicture = ending == ".png" || ending == ".jpg" || ending == ".jpeg";
    if (isModel || (isPicture && lowercase(toUtf8(file.stem())) == "crate")) files.push_back(file);
    if (isModel) addFilesOfModel(file, files);
  }
  return files;
}

Paths inputsOf(const Options& options) {
  Paths inputs = options.assets.empty() ? Paths{} : assetFilesIn(options.assets);
  if (options.script) std::ranges::copy(inputsOf(*options.script), std::back_inserter(inputs));
  for (const event::Set& setting : options.givenSettings()) {
    if (isFileKey(setting.key)) inputs.push_back(pathFromUtf8(setting.value));
  }
  constexpr std::string_view kShaders = "shaders/";
  for (const embedded::File& file : embedded::files()) {
    if (!options.shaders.empty() && file.path.starts_with(kShaders))
      inputs.push_back(options.shaders / file.path.substr(kShaders.size()));
  }
  if (options.opensWindow()) inputs.push_back(settingsFileIn(platform::configFolder()));
  return inputs;
}

}  // namespace

Paths outputsOf(const Options& options) {
  Paths outputs{options.trace, options.particles, options.screenshot, options.record, options.video};
  std::erase(outputs, std::filesystem::path());
  return outputs;
}

Paths inputsOf(const Script& script) {
  Paths inputs{pathFromUtf8(script.name)};
  for (const std::vector<Script::Line>* lines : {&script.header, &script.lines}) {
    for (const Script::Line& line : *lines) {
      const auto* setting = std::get_if<event::Set>(&line.event);
      if (setting != nullptr && isFileKey(setting->key)) inputs.push_back(pathFromUtf8(setting->value));
    }
  }
  return inputs;
}

void checkNotAnOutput(const std::filesystem::path& input, std::span<const std::filesystem::path> outputs) {
  for (const std::filesystem::path& output : outputs) {
    if (input.empty() || !sameFile(input, fileBehind(output))) continue;
    throw InputError(
        toUtf8(input) +
        " is both an input and an output, as when two options name it; give the output another file");
  }
}

void checkFilesDiffer(const Options& options) {
  const Paths outputs = outputsOf(options);
  if (outputs.empty()) return;
  for (const std::filesystem::path& input : inputsOf(options)) checkNotAnOutput(input, outputs);
  for (auto a = outputs.begin(); a != outputs.end(); ++a) {
    for (auto b = outputs.begin(); b != a; ++b) {
      if (isWrittenInPlace(*a) && isWrittenInPlace(*b)) continue;  // one follows the other
      if (sameFile(fileBehind(*a), fileBehind(*b)))
        throw InputError(toUtf8(*a == "-" ? *b : *a) + " is named by two options; give each its own file");
    }
  }
}

}  // namespace tinyworlds
