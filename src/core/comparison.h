// A comparison is one record: its switch, its measure, its demonstration and its source. Like a parameter, it
// is bound to one instance of a scene. Its strings in assets/text/ are compare.ID (the title), and that
// followed by .right and .wrong (captions), .why and .measure.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace tinyworlds {

// The lines of a source file between two `//! [name]` comments, as Doxygen marks a snippet.
struct Snippet {
  std::string_view file;  // from the project's root
  std::string_view name;
};

// A number that the code pane shows beside the line that computes it.
struct LiveValue {
  std::string_view name;  // in the code's own words, so it is the same in every language
  std::string_view unit;
  std::string_view rightLine;  // text that picks one line of each snippet
  std::string_view wrongLine;
  std::function<double()> read;
  int decimals = 2;
};

struct Comparison {
  std::string_view id;

  // The switch: a parameter whose default is the right way.
  std::string_view key;
  bool* rightWay = nullptr;  // declares it as a switch over this field; null if it is declared elsewhere
  std::string_view wrongValue = "off";
  std::string_view badge{};  // the string that the scene shows by itself while that switch is off

  // The measure. The same function serves both sides, and 0 is perfect.
  std::string_view metric;  // in a few English words
  std::string_view unit;
  int decimals = 2;
  double visibleError = 0;  // the least that shows on the screen; the wrong side must reach it
  std::function<double()> error;
  std::function<double()> waveform{};  // optional: a signed offset in metres, to draw over time

  // A script that lasts 20 s and plays on both sides.
  std::string_view demonstration;

  // The lines that each side runs. The right ones are in src/techniques.
  Snippet right;
  Snippet wrong;
  std::vector<LiveValue> values;
};

}  // namespace tinyworlds
