#include "core/listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/lessons.h"
#include "core/source_code.h"

namespace tinyworlds {
namespace {

using Json = nlohmann::ordered_json;

Json describeParam(const Param& param) {
  Json json{{"key", param.key}, {"default", param.defaultValue}};
  if (param.kind == Param::Kind::toggle) json["default"] = param.defaultValue == "on";
  if (param.kind == Param::Kind::choice) json["choices"] = param.choices;
  if (param.kind == Param::Kind::number || param.kind == Param::Kind::integer) {
    json["default"] = Json::parse(param.defaultValue);
    json["min"] = Json::parse(param.format(param.min));
    json["max"] = Json::parse(param.format(param.max));
  }
  if (!param.unit.empty()) json["unit"] = param.unit;
  return json;
}

Json describeLines(const Excerpt& excerpt) {
  return {
      {"file", excerpt.file}, {"first", excerpt.lines.front().number}, {"last", excerpt.lines.back().number}};
}

std::string cppLiteral(const Param& param) {
  if (param.kind == Param::Kind::toggle) return param.number() != 0 ? "true" : "false";
  if (param.kind == Param::Kind::choice)
    return fmt::format("tinyworlds::{}::{}", param.enumType, param.value());
  return param.value();
}

}  // namespace

std::string listAsJson(const SceneSet& scenes) {
  Json list = Json::array();
  for (const auto& scene : scenes.all()) {
    Json json{{"id", scene->info().id},
              {"params", Json::array()},
              {"actions", Json::array()},
              {"comparisons", Json::array()}};
    for (const Param& param : scene->params()) json["params"].push_back(describeParam(param));
    for (const Action& action : scene->info().actions) json["actions"].push_back(action.id);
    for (const Comparison& c : scene->info().comparisons) {
      const ComparedCode code = comparedCode(c);
      json["comparisons"].push_back(
          {{"id", c.id},
           {"metric", c.metric},
           {"unit", c.unit},
           {"key", c.key},
           {"source", {{"right", describeLines(code.right)}, {"wrong", describeLines(code.wrong)}}}});
    }
    list.push_back(json);
  }
  return Json{{"scenes", list}, {"lessons", kLessonIds}}.dump(2);
}

std::string settingsAsCpp(const Scene& scene) {
  std::string includes;
  std::string definitions;
  std::vector<std::string_view> written;
  for (const Param& first : scene.params()) {
    const LiftedStruct& lifted = first.lifted;
    if (lifted.type.empty() || std::ranges::find(written, lifted.type) != written.end()) continue;
    written.push_back(lifted.type);
    const std::string include = fmt::format("#include \"{}\"\n", lifted.header);
    if (includes.find(include) == std::string::npos) includes += include;

    definitions += fmt::format("\ninline const tinyworlds::{0} k{0}{{\n", lifted.type);
    for (const Param& param : scene.params()) {
      if (param.lifted.type != lifted.type) continue;
      definitions += fmt::format("    .{} = {},{}{}\n", param.field, cppLiteral(param),
                                 param.unit.empty() ? "" : "  // ", param.unit);
    }
    definitions += "};\n";
  }
  return includes + definitions;
}

std::vector<std::string> settingsAsOptions(const Runner& runner) {
  const Split* split = runner.split();
  std::vector<std::string> words{
      split != nullptr ? "--compare" : "--scene",
      std::string(split != nullptr ? split->comparison().id : runner.scene().info().id), "--seed",
      std::to_string(runner.seed())};
  // Only what differs from how it would open anyway.
  const std::unique_ptr<Scene> plain = runner.scene().twin();
  const std::optional<Split> plainSplit =
      split != nullptr ? std::optional(Split(*plain, split->comparison())) : std::nullopt;
  for (const Param& declared : plain->params()) {
    const Param& usual =
        plainSplit ? *plainSplit->sideFor(declared.key).params().find(declared.key) : declared;
    if (const std::string value = runner.param(declared.key).value(); value != usual.value()) {
      words.insert(words.end(), {"--set", fmt::format("{}={}", declared.key, value)});
    }
  }
  return words;
}

}  // namespace tinyworlds
