#include "core/recorder.h"

namespace tinyworlds {

void Recorder::begin(const Setup& setup, std::int64_t tick) {
  *this = {};
  firstTick_ = tick;
  std::vector<Script::Line>& header = script_.header;
  header.push_back({0, event::OpenScene{setup.scene}});
  header.push_back({0, event::Seed{setup.seed}});
  for (const event::Set& preset : setup.presets) header.push_back({0, preset});
  if (!setup.comparison.empty()) header.push_back({0, event::Compare{setup.comparison}});
  for (const event::Set& setting : setup.settings) header.push_back({0, setting});
  script_.lines.reserve(4096);  // so that the first minutes of play allocate nothing
}

void Recorder::add(const Event& event, std::int64_t tick) {
  const std::size_t index = cursor_++;
  if (full()) return;
  if (index == script_.lines.size()) script_.lines.emplace_back();
  script_.lines[index] = {static_cast<double>(tick + 1 - firstTick_) * kTick, event};
}

Script Recorder::script(std::int64_t tick) const {
  Script script = script_;
  if (full()) return script;
  script.lines.resize(cursor_);
  const double length = static_cast<double>(tick - firstTick_) * kTick;
  std::erase_if(script.lines,
                [&](const Script::Line& line) { return line.time > length; });  // not yet played
  script.lines.push_back({length, event::End{}});
  return script;
}

}  // namespace tinyworlds
