#include "core/script.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

#include "core/files.h"
#include "core/input_error.h"
#include "core/overloaded.h"
#include "core/parse.h"

namespace tinyworlds {
namespace {

enum class Verb {
  press,
  release,
  tap,
  click,
  drag,
  zoom,
  set,
  act,
  scene,
  compare,
  seed,
  restart,
  end,
  say,
  pause,
  swap
};
constexpr std::array<std::string_view, 16> kVerbs{"press", "release", "tap",   "click",   "drag", "zoom",
                                                  "set",   "do",      "scene", "compare", "seed", "restart",
                                                  "end",   "say",     "pause", "swap"};

// Takes the first word off the front of a line.
std::string_view takeWord(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  line = trim(line.substr(word.size()));
  return word;
}

std::vector<double> parseNumbers(std::string_view line) {
  std::vector<double> numbers;
  while (!line.empty()) {
    const std::string_view word = takeWord(line);
    const std::optional<double> number = parseNumber(word);
    if (!number)
      throw InputError(quote(word) + " is not a number; write one with a decimal point, as in 0.5");
    if (numbers.size() == 16) throw InputError("there are more than 16 numbers on this line");
    numbers.push_back(*number);
  }
  return numbers;
}

bool allWithin(const std::vector<double>& numbers, std::size_t count, double limit) {
  return numbers.size() == count &&
         std::ranges::all_of(numbers, [&](double x) { return std::abs(x) <= limit; });
}

Click parseClick(std::string_view line) {
  const std::vector<double> n = parseNumbers(line);
  const auto isFraction = [](double x) { return x >= 0 && x <= 1; };
  const bool hasAspect = n.size() == 3 && n[2] >= 1e-5 && n[2] <= 1e5;
  if ((n.size() == 2 || hasAspect) && isFraction(n[0]) && isFraction(n[1]))
    return {{n[0], n[1]}, hasAspect ? n[2] : 0};
  throw InputError("click takes X Y, each from 0 to 1, and then optionally the view's width over its height");
}

Event parseEvent(Verb verb, std::string_view rest) {
  const auto button = [&] { return static_cast<Button>(parseChoice(rest, kButtonNames, "button")); };
  const auto alone = [&](Event event) {
    if (!rest.empty()) throw InputError(quote(rest) + " follows an event that takes nothing");
    return event;
  };
  switch (verb) {
    case Verb::press:
    case Verb::tap: return event::Press{button()};
    case Verb::release: return event::Release{button()};
    case Verb::click: return parseClick(rest);
    case Verb::drag:
      if (const auto n = parseNumbers(rest); allWithin(n, 2, kMaxLook)) return event::Drag{{n[0], n[1]}};
      throw InputError(fmt::format("drag takes DX DY, in heights of the view, each within {}", kMaxLook));
    case Verb::zoom:
      if (const auto n = parseNumbers(rest); allWithin(n, 1, kMaxLook)) return event::Zoom{n[0]};
      throw InputError(fmt::format("zoom takes one number of wheel notches, within {}", kMaxLook));
    case Verb::set: return parseAssignment(rest);
    case Verb::act: {
      std::string action = lowercase(takeWord(rest));
      return event::Do{std::move(action), parseNumbers(rest)};
    }
    case Verb::scene: return event::OpenScene{lowercase(rest)};
    case Verb::compare: return event::Compare{lowercase(rest)};
    case Verb::seed: return event::Seed{parseSeed(rest)};
    case Verb::say: return event::Say{parseCaption(rest)};
    case Verb::restart: return alone(event::Restart{});
    case Verb::pause: return alone(event::Pause{});
    case Verb::swap: return alone(event::Swap{});
    case Verb::end: break;
  }
  return alone(event::End{});
}

bool isSayLine(std::string_view line) {
  const std::string_view time = takeWord(line);
  return time.find('#') == std::string_view::npos && lowercase(takeWord(line)) == "say";
}

// A value in double quotes may hold a #, as a file's name can.
std::string_view withoutComment(std::string_view line) {
  const std::size_t hash = line.find('#');
  const std::size_t open = line.find("=\"");
  if (open >= hash) return line.substr(0, hash);
  std::size_t close = line.find('"', open + 2);
  while (close != std::string_view::npos && line.substr(close, 2) == "\"\"")
    close = line.find('"', close + 2);
  if (close == std::string_view::npos) throw InputError("the value has no closing quote");
  return line.substr(0, line.find('#', close));
}

void unquote(std::string& value) {
  if (value.size() < 2 || value.front() != '"' || value.back() != '"') return;
  std::string plain;
  for (std::size_t i = 1; i + 1 < value.size(); i += value[i] == '"' ? 2 : 1) plain += value[i];
  value = plain;
}

std::string quotedIfNeeded(const std::string& value) {
  if (value.find_first_of("#\"") == std::string::npos && trim(value) == value) return value;
  return inDoubleQuotes(value);
}

void parseLine(std::string_view line, int number, Script& script) {
  line = trim(line);
  if (!isSayLine(line)) line = trim(withoutComment(line));  // a caption may hold a #
  if (line.empty()) return;
  const std::string first = lowercase(takeWord(line));
  if (first == "format") {
    if (parseNumber(line) != kScriptFormat) {
      throw InputError(
          fmt::format("format {} is unknown, perhaps from a newer Tiny Worlds; this one reads format {}",
                      quote(line), kScriptFormat));
    }
    script.isRecording = true;
    return;
  }

  const bool inHeader =
      script.lines.empty() && (first == "set" || first == "scene" || first == "compare" || first == "seed");
  const std::optional<double> time = inHeader ? 0 : parseNumber(first);
  if (!time || *time < 0 || *time > kMaxSeconds) {
    throw InputError(
        fmt::format("{} is not a time; start the line with seconds from 0 to {:.0f}, as in '1.5 tap jump'",
                    quote(first), kMaxSeconds));
  }
  const auto verb = static_cast<Verb>(parseChoice(inHeader ? first : takeWord(line), kVerbs, "event"));
  std::vector<Script::Line>& lines = inHeader ? script.header : script.lines;
  lines.push_back({*time, parseEvent(verb, line), number});
  if (auto* set = std::get_if<event::Set>(&lines.back().event)) unquote(set->value);
  if (verb == Verb::tap) lines.push_back({*time, parseEvent(Verb::release, line), number});
  if (lines.size() > kMaxScriptEvents) {
    throw InputError(fmt::format("the script is longer than the limit of {} events", kMaxScriptEvents));
  }
}

std::string formatEvent(const Event& any) {
  const auto name = [](Button button) { return kButtonNames.at(static_cast<std::size_t>(button)); };
  return std::visit(
      Overloaded{
          [&](const event::Press& e) { return fmt::format("press {}", name(e.button)); },
          [&](const event::Release& e) { return fmt::format("release {}", name(e.button)); },
          [](const Click& e) {
            return fmt::format("click {} {}{}", e.at.x, e.at.y,
                               e.aspect > 0 ? fmt::format(" {}", e.aspect) : "");
          },
          [](const event::Drag& e) { return fmt::format("drag {} {}", e.by.x, e.by.y); },
          [](const event::Zoom& e) { return fmt::format("zoom {}", e.notches); },
          [](const event::Set& e) { return fmt::format("set {}={}", e.key, quotedIfNeeded(e.value)); },
          [](const event::Do& e) {
            return fmt::format("do {}{}{}", e.action, e.numbers.empty() ? "" : " ",
                               fmt::join(e.numbers, " "));
          },
          [](const event::OpenScene& e) { return "scene " + e.id; },
          [](const event::Compare& e) { return "compare " + e.id; },
          [](const event::Seed& e) { return fmt::format("seed {}", e.seed); },
          [](const event::Restart&) { return std::string("restart"); },
          [](const event::End&) { return std::string("end"); },
          [](const event::Say& e) { return "say " + formatCaption(e.caption); },
          [](const event::Pause&) { return std::string("pause"); },
          [](const event::Swap&) { return std::string("swap"); },
      },
      any);
}

}  // namespace

Setup Script::setup() const {
  Setup setup;
  for (const Line& line : header) {
    if (const auto* set = std::get_if<event::Set>(&line.event)) setup.settings.push_back(*set);
    if (const auto* seed = std::get_if<event::Seed>(&line.event)) setup.seed = seed->seed;
    if (const auto* scene = std::get_if<event::OpenScene>(&line.event)) setup.scene = scene->id;
    if (const auto* compare = std::get_if<event::Compare>(&line.event)) {
      setup.comparison = compare->id;
      std::ranges::move(setup.settings, std::back_inserter(setup.presets));
      setup.settings.clear();
    }
  }
  return setup;
}

bool Script::isLesson() const {
  return std::ranges::any_of(lines, [](const Line& line) {
    return std::holds_alternative<event::Say>(line.event) || std::holds_alternative<event::Pause>(line.event);
  });
}

Script parseScript(std::string_view text, std::string name) {
  Script script;
  script.name = std::move(name);
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = takeLine(text);
    try {
      parseLine(line, number, script);
    } catch (const InputError& error) {
      // Text that is pasted from a web page has these, and they cannot be seen.
      const bool noBreakSpace = line.find("\xC2\xA0") != std::string_view::npos;
      throw InputError(
          fmt::format("{}, line {}: {}{}", script.name, number, error.what(),
                      noBreakSpace ? "; the line has a no-break space, so type its spaces again" : ""));
    }
  }
  std::ranges::stable_sort(script.lines, {}, &Script::Line::time);
  return script;
}

Script readScript(const std::filesystem::path& path) {
  return parseScript(readTextFile(path, kMaxScriptBytes), toUtf8(path));
}

event::Set parseAssignment(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(quote(text) + " is not of the form KEY=VALUE; --list shows the keys");
  }
  return {lowercase(trim(text.substr(0, equals))), std::string(trim(text.substr(equals + 1)))};
}

std::uint32_t parseSeed(std::string_view text) {
  constexpr std::uint32_t kLargest = std::numeric_limits<std::uint32_t>::max();
  const std::optional<double> seed = parseNumber(text);
  if (!seed || *seed < 0 || *seed > kLargest || *seed != std::floor(*seed)) {
    throw InputError(
        fmt::format("{} is not a valid seed; give a whole number from 0 to {}", quote(text), kLargest));
  }
  return static_cast<std::uint32_t>(*seed);
}

std::int64_t firstTickFrom(double time) {
  // The allowance keeps 0.1 s, which is a hair over 12 ticks in binary, on tick 12.
  return static_cast<std::int64_t>(std::ceil(time * kTicksPerSecond - 1e-6));
}

std::string formatScript(const Script& script) {
  std::string text = fmt::format("# Play this with: tinyworlds --script FILE\nformat {}\n", kScriptFormat);
  for (const Script::Line& line : script.header) text += formatEvent(line.event) + '\n';
  for (const Script::Line& line : script.lines) {
    // Rounded down to a millisecond, a tick's time still belongs to that tick.
    const std::int64_t milliseconds = firstTickFrom(line.time) * 1000 / kTicksPerSecond;
    text += fmt::format("{}.{:03} {}\n", milliseconds / 1000, milliseconds % 1000, formatEvent(line.event));
  }
  return text;
}

}  // namespace tinyworlds
