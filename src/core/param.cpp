#include "core/param.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/input_error.h"
#include "core/parse.h"

namespace tinyworlds {
namespace {

double parseValue(const Param& param, std::string_view value) {
  const std::string what = fmt::format("value for {}", param.key);
  if (param.kind == Param::Kind::choice) return static_cast<double>(parseChoice(value, param.choices, what));
  if (param.kind == Param::Kind::toggle) {
    constexpr std::array<std::string_view, 6> kSpellings{"on", "off", "true", "false", "1", "0"};
    return parseChoice(value, kSpellings, what) % 2 == 0 ? 1 : 0;
  }
  const bool whole = param.kind == Param::Kind::integer;
  const std::optional<double> number = parseNumber(value);
  if (!number || *number < param.min || *number > param.max || (whole && *number != std::floor(*number))) {
    throw InputError(fmt::format("{} is not a valid {}; give a {}number from {} to {}", quote(value), what,
                                 whole ? "whole " : "", param.format(param.min), param.format(param.max)));
  }
  return *number;
}

}  // namespace

std::string Param::value() const { return kind == Kind::text ? text() : format(number()); }

std::string Param::format(double amount) const {
  switch (kind) {
    case Kind::toggle: return amount != 0 ? "on" : "off";
    case Kind::choice: return std::string(choices.at(static_cast<std::size_t>(amount)));
    case Kind::integer: return fmt::format("{}", std::llround(amount));
    default: return fmt::format("{}", amount);
  }
}

void Param::assign(std::string_view value) const {
  if (kind == Kind::text) {
    setText(std::string(value));
  } else {
    setNumber(parseValue(*this, value));
  }
}

Param& Param::onLogScale() {
  logarithmic = true;
  return *this;
}

Param& Param::shownIf(std::function<bool()> condition) {
  shown = std::move(condition);
  return *this;
}

Param& Param::notSaved() {
  saved = false;
  return *this;
}

Param& Param::lifts(LiftedStruct from, std::string_view fieldName, std::string_view enumName) {
  lifted = from;
  field = fieldName;
  enumType = enumName;
  return *this;
}

Param& Params::toggle(std::string_view key, bool& field) {
  Param param;
  param.kind = Param::Kind::toggle;
  param.number = [&field] { return field ? 1.0 : 0.0; };
  param.setNumber = [&field](double value) { field = value != 0; };
  return add(key, std::move(param));
}

Param& Params::number(std::string_view key, double& field, double min, double max, std::string_view unit) {
  Param param;
  param.unit = unit;
  param.min = min;
  param.max = max;
  param.number = [&field] { return field; };
  param.setNumber = [&field](double value) { field = value; };
  return add(key, std::move(param));
}

Param& Params::integer(std::string_view key, int& field, int min, int max, std::string_view unit) {
  Param param;
  param.kind = Param::Kind::integer;
  param.unit = unit;
  param.min = min;
  param.max = max;
  param.number = [&field] { return static_cast<double>(field); };
  param.setNumber = [&field](double value) { field = static_cast<int>(value); };
  return add(key, std::move(param));
}

Param& Params::text(std::string_view key, std::function<const std::string&()> get,
                    std::function<void(const std::string&)> set) {
  Param param;
  param.kind = Param::Kind::text;
  param.text = std::move(get);
  param.setText = std::move(set);
  param.saved = false;
  return add(key, std::move(param));
}

const Param* Params::find(std::string_view key) const {
  for (const Param& param : params_) {
    if (param.key == key) return &param;
  }
  return nullptr;
}

Param& Params::add(std::string_view key, Param param) {
  param.key = key;
  param.group = group_;
  param.defaultValue = param.value();
  return params_.emplace_back(std::move(param));
}

}  // namespace tinyworlds
