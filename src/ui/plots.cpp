#include "ui/plots.h"

#include <algorithm>
#include <cmath>

#include "core/readout.h"
#include "core/short_text.h"
#include "ui/widgets.h"

namespace tinyworlds::ui {
namespace {

using Side = float Split::Sample::*;

ImU32 inkOf(Side side) { return side == &Split::Sample::right ? colour::kRight : colour::kWrong; }

// Draws the background, with a label in each top corner, and returns the room for the curves. Its width
// stands for spanTicks, of which filledTicks have passed.
Rect plotFrame(const Context& ui, const char* id, glm::vec2 size, const ShortText& scale,
               std::size_t filledTicks, std::size_t spanTicks) {
  const bool clicked = ImGui::InvisibleButton(id, toIm(glm::max(size, 1.0F)));
  const Rect frame = lastItemRect();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(toIm(frame.min), toIm(frame.max), colour::kCard, ui.px(8));

  const Font& font = ui.fonts.small;
  const ShortText length = shortText("{} s", spanTicks / kTicksPerSecond);
  const glm::vec2 corner = frame.min + glm::vec2(ui.px(7), ui.px(3));
  list.AddText(font.face, font.size, toIm(corner), colour::kMuted, scale.c_str());
  list.AddText(font.face, font.size, {frame.max.x - ui.px(7) - textSize(font, length.c_str()).x, corner.y},
               colour::kMuted, length.c_str());

  Rect room{corner + glm::vec2(0, font.size + ui.px(2)), frame.max - glm::vec2(ui.px(7), ui.px(5))};
  room.max = glm::max(room.max, room.min + 1.0F);  // in a tiny window, it must not turn upside down
  if (clicked) {
    const float along = std::clamp((ImGui::GetMousePos().x - room.min.x) / room.size().x, 0.0F, 1.0F);
    const std::int64_t firstTick = ui.runner.ticks() - static_cast<std::int64_t>(filledTicks);
    ui.requests.emplace_back(Seek{firstTick + std::llround(along * static_cast<float>(spanTicks))});
  }
  return room;
}

}  // namespace

void errorPlot(const Context& ui, glm::vec2 size) {
  const Comparison& comparison = ui.runner.split()->comparison();
  const std::span<const Split::Sample> samples = ui.runner.split()->history();
  // With a least height, rounding errors stay a flat line.
  auto top = static_cast<float>(comparison.visibleError);
  for (const Split::Sample& sample : samples) top = std::max({top, sample.right, sample.wrong});
  const Rect room =
      plotFrame(ui, "error", size, formatReadout(top, comparison.decimals, comparison.unit, ui.text.language),
                samples.size() * Split::kTicksPerSample, Split::kSamples * Split::kTicksPerSample);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Side side : {&Split::Sample::wrong, &Split::Sample::right}) {
    // Each point is the worst of a few samples, so that no spike falls between two pixels.
    constexpr std::size_t kSamplesPerPoint = 4;
    for (std::size_t i = 0; i + kSamplesPerPoint <= samples.size(); i += kSamplesPerPoint) {
      float worst = 0;
      for (const Split::Sample& sample : samples.subspan(i, kSamplesPerPoint))
        worst = std::max(worst, sample.*side);
      list.PathLineTo({room.min.x + room.size().x * static_cast<float>(i) / Split::kSamples,
                       room.max.y - (top > 0 ? room.size().y * worst / top : 0)});
    }
    list.PathStroke(inkOf(side), 0, ui.px(2));
  }
}

void waveformPlot(const Context& ui, glm::vec2 size) {
  const std::span<const Split::Sample> samples = ui.runner.split()->waveform();
  float peak = 0.1F;  // m; the least that fills the height
  for (const Split::Sample& sample : samples)
    peak = std::max({peak, std::abs(sample.right), std::abs(sample.wrong)});
  const Rect room = plotFrame(ui, "waveform", size, shortText("{} ±{:.2f} m", ui.text("plot.waveform"), peak),
                              samples.size(), Split::kWaveformTicks);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float reach = room.size().y / 4;
  for (const Side side : {&Split::Sample::right, &Split::Sample::wrong}) {
    const bool first = (side == &Split::Sample::right) != ui.layout.swapped;
    const float rest = std::floor(first ? room.min.y + reach : room.max.y - reach);
    list.AddRectFilled({room.min.x, rest}, {room.max.x, rest + 1}, colour::kHover);
    const auto point = [&](std::size_t i) {
      return ImVec2(room.min.x + room.size().x * static_cast<float>(i) / Split::kWaveformTicks,
                    rest - reach * (samples[i].*side) / peak);
    };
    // In separate lines, as a path's sharp corners would overshoot.
    for (std::size_t i = 1; i < samples.size(); ++i)
      list.AddLine(point(i - 1), point(i), inkOf(side), ui.px(1.25F));
  }
}

}  // namespace tinyworlds::ui
