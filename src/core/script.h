// Scripts: timed input as text. A recording is a script too. The format is in docs/scripts.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/caption.h"
#include "core/input.h"

namespace tinyworlds {

inline constexpr int kScriptFormat = 1;
inline constexpr std::size_t kMaxScriptBytes = 32'000'000;
inline constexpr std::size_t kMaxScriptEvents = 500'000;
inline constexpr double kMaxSeconds = 1e7;
inline constexpr double kMaxLook = 100;  // of one drag or zoom
inline constexpr std::uint32_t kDefaultSeed = 7;

namespace event {
struct Press {
  Button button;
};
struct Release {
  Button button;
};
struct Drag {
  glm::dvec2 by;  // in heights of the view
};
struct Zoom {
  double notches;
};
struct Set {
  std::string key;
  std::string value;
};
struct Do {
  std::string action;
  std::vector<double> numbers{};
};
struct OpenScene {
  std::string id;
};
struct Compare {
  std::string id;
};
struct Seed {
  std::uint32_t seed;
};
struct Restart {};
struct End {};  // does nothing but say how long a recording is
struct Say {
  Caption caption{};
};
struct Pause {};  // waits for the user, on the real clock only
struct Swap {};   // exchanges the places of a comparison's two sides
}  // namespace event

using Event = std::variant<event::Press, event::Release, Click, event::Drag, event::Zoom, event::Set,
                           event::Do, event::OpenScene, event::Compare, event::Seed, event::Restart,
                           event::End, event::Say, event::Pause, event::Swap>;

// Whether it opens a scene or a comparison.
inline bool opensScene(const Event& event) {
  return std::holds_alternative<event::OpenScene>(event) || std::holds_alternative<event::Compare>(event);
}

// How a run begins.
struct Setup {
  std::string scene{};       // empty for the first
  std::string comparison{};  // empty for none
  std::uint32_t seed = kDefaultSeed;
  std::vector<event::Set> presets{};   // a comparison's demonstration may override these
  std::vector<event::Set> settings{};  // and these override it; of two for one key, the later wins
};

struct Script {
  struct Line {
    double time;
    Event event;
    int number = 0;  // in its file
  };

  std::string name;
  bool isRecording = false;  // it has a format line
  std::vector<Line> header;  // the lines with no time: scene, compare, seed and set
  std::vector<Line> lines;   // in order of time

  // Settings above a compare line are presets.
  [[nodiscard]] Setup setup() const;
  [[nodiscard]] bool isLesson() const;  // it has a say or a pause
  // Whether it begins from the default settings, and not from the user's saved ones.
  [[nodiscard]] bool startsFromDefaults() const { return isRecording || isLesson(); }
  [[nodiscard]] double length() const { return lines.empty() ? 0 : lines.back().time; }
};

// These check the grammar and throw InputError. Runner::play checks the keys, values and ids.
Script parseScript(std::string_view text, std::string name);
Script readScript(const std::filesystem::path& path);
event::Set parseAssignment(std::string_view text);  // KEY=VALUE
std::uint32_t parseSeed(std::string_view text);

// The first tick at or after a time.
std::int64_t firstTickFrom(double time);

std::string formatScript(const Script& script);

}  // namespace tinyworlds
