// A parameter is declared once, here, over a field of a settings struct. The panel, --set, --list, scripts,
// saved settings, "copy as C++" and the table in the docs all read these declarations.
// Its strings in assets/text/ are KEY (the label), KEY.help and, for each choice, KEY.CHOICE.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tinyworlds {

// A technique's settings struct, for "copy as C++".
struct LiftedStruct {
  std::string_view header;  // "techniques/trauma_shake.h"
  std::string_view type;    // "ShakeSettings"
};

// A row of a text parameter's list. It shows the string KEY.VALUE if there is one, or else the value.
struct Suggestion {
  std::string value;
  std::string note{};  // shown before it, such as a magnitude
};

struct Param {
  enum class Kind { toggle, number, integer, choice, text };

  std::string_view key;
  std::string_view group;  // the text key of the panel's section
  Kind kind = Kind::number;
  std::string_view unit;
  double min = 0;
  double max = 1;
  bool logarithmic = false;
  std::vector<std::string_view> choices;
  std::string defaultValue;  // as value() writes it

  std::function<double()> number;  // every kind but text; a toggle is 0 or 1, a choice its index
  std::function<void(double)> setNumber;
  std::function<const std::string&()> text;
  std::function<void(const std::string&)> setText;  // may throw InputError
  // Optional: the panel offers a searchable list. It gives the values that fit what has been typed.
  std::function<std::vector<Suggestion>(std::string_view)> suggestions;
  std::function<bool()> shown;  // optional; false hides it in the panel
  bool saved = true;            // whether it is kept from run to run

  LiftedStruct lifted;
  std::string_view field;
  std::string_view enumType;

  // The value as text that assign() reads back exactly.
  [[nodiscard]] std::string value() const;
  [[nodiscard]] std::string format(double amount) const;
  // Throws InputError, and changes nothing, unless the text is a valid value.
  void assign(std::string_view value) const;

  Param& onLogScale();
  Param& shownIf(std::function<bool()> condition);
  Param& notSaved();
  // Names the field behind it. Declare a struct's parameters in the order of its fields, as C++ asks.
  Param& lifts(LiftedStruct from, std::string_view fieldName, std::string_view enumName = {});
};

// Whether the parameter's value is the path of an input file.
inline bool isFileKey(std::string_view key) { return key.ends_with(".file"); }

// A scene's parameters. They point into the scene, and each takes the field's present value as its default.
class Params {
 public:
  void beginGroup(std::string_view textKey) { group_ = textKey; }

  Param& toggle(std::string_view key, bool& field);
  Param& number(std::string_view key, double& field, double min, double max, std::string_view unit = {});
  Param& integer(std::string_view key, int& field, int min, int max, std::string_view unit = {});
  // The names follow the enumerators, which count from 0.
  template <typename Enum>
  Param& choice(std::string_view key, Enum& field, std::initializer_list<std::string_view> names) {
    Param param;
    param.kind = Param::Kind::choice;
    param.choices = names;
    param.number = [&field] { return static_cast<double>(static_cast<int>(field)); };
    param.setNumber = [&field](double index) { field = static_cast<Enum>(static_cast<int>(index)); };
    return add(key, std::move(param));
  }
  // Text is never saved. Its key ends in ".file" if it is a path.
  Param& text(std::string_view key, std::function<const std::string&()> get,
              std::function<void(const std::string&)> set);

  [[nodiscard]] const Param* find(std::string_view key) const;
  [[nodiscard]] auto begin() const { return params_.begin(); }
  [[nodiscard]] auto end() const { return params_.end(); }

 private:
  Param& add(std::string_view key, Param param);

  std::vector<Param> params_;
  std::string_view group_;
};

}  // namespace tinyworlds
