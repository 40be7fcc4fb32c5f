// What surrounds a comparison: a caption on each side, and a card with the reason and the plot.
#include <algorithm>

#include "core/short_text.h"
#include "ui/param_controls.h"
#include "ui/widgets.h"

namespace tinyworlds::ui {
namespace {

void sideCaption(const Context& ui, const Rect& view, bool right) {
  const Split& split = *ui.runner.split();
  const Comparison& comparison = split.comparison();
  const Param& choice = ui.runner.param(comparison.key);
  // The wrong side's caption and formula are those of one value; the user may have picked another.
  const bool asIntroduced =
      right || choice.kind != Param::Kind::choice ||
      choice.choices[static_cast<std::size_t>(choice.number())] == comparison.wrongValue;
  const char* caption = asIntroduced
                            ? ui.text("compare", comparison.id, right ? "right" : "wrong")
                            : ui.text(choice.key, choice.choices[static_cast<std::size_t>(choice.number())]);
  const char* verdict = ui.text(right ? "split.right" : "split.wrong");

  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.PushClipRect(toIm(view.min), toIm(view.max));
  list.AddRectFilled(toIm(view.min), {view.max.x, view.min.y + ui.px(kCaptionHeight)},
                     colour::withAlpha(colour::kPage, 0.93F));
  const glm::vec2 tag = view.min + ui.px(12);
  const glm::vec2 tagSize(ImGui::CalcTextSize(verdict).x + ui.px(20), ui.px(26));
  list.AddRectFilled(toIm(tag), toIm(tag + tagSize), right ? colour::kRight : colour::kWrong, ui.px(13));
  list.AddText({tag.x + ui.px(10), tag.y + ui.px(5)}, colour::kPage, verdict);
  const float left = tag.x + tagSize.x + ui.px(12);
  const auto line = [&](const Font& font, float top, ImU32 ink, std::string_view text) {
    const char* end = text.data() + text.size();
    const float width = font.face->CalcTextSizeA(font.size, FLT_MAX, 0, text.data(), end).x;
    // A narrow view shrinks the text. In steps, because from Dear ImGui 1.92 each size is a new font.
    const float fit = std::clamp((view.max.x - left - ui.px(4)) / width, 0.7F, 1.0F);
    const float size = fit < 1 ? std::floor(font.size * fit) : font.size;
    list.AddText(font.face, size, {left, view.min.y + ui.px(top)}, ink, text.data(), end);
  };
  line(ui.fonts.body, 8, colour::kInk, caption);
  list.PopClipRect();
}

void errorPlot(const Context& ui) {
  const Split& split = *ui.runner.split();
  const std::vector<Split::Sample>& history = split.history();
  const std::string_view unit = split.comparison().unit;
  paragraph(ui.text("compare", split.comparison().id, "measure"), ui.fonts.small);
  ui.fonts.small.push();
  const Split::Sample last = history.empty() ? Split::Sample{0, 0} : history.back();
  ImGui::TextColored(ImColor(colour::kRight), "%s",
                     shortText("{} {:.3g} {}", ui.text("split.right"), last.right, unit).c_str());
  // By the longest that a value can be, so that the layout does not jump as the digits change.
  const float half = ImGui::GetWindowWidth() / 2;
  if (ImGui::CalcTextSize(shortText("{} 0.00e+00 {}", ui.text("split.wrong"), unit).c_str()).x < half)
    ImGui::SameLine(half);
  ImGui::TextColored(ImColor(colour::kWrong), "%s",
                     shortText("{} {:.3g} {}", ui.text("split.wrong"), last.wrong, unit).c_str());

  const glm::vec2 corner = fromIm(ImGui::GetCursorScreenPos());
  const glm::vec2 size = glm::max(fromIm(ImGui::GetContentRegionAvail()), ui.px(24));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(toIm(corner), toIm(corner + size), colour::kCard, ui.px(8));
  float top = 0;
  for (const Split::Sample& sample : history) top = std::max({top, sample.right, sample.wrong});
  const glm::vec2 origin(corner.x + ui.px(8), corner.y + size.y - ui.px(8));
  const glm::vec2 span = size - glm::vec2(ui.px(16), ui.px(30));
  for (const auto side : {&Split::Sample::wrong, &Split::Sample::right}) {
    // Each point is the worst of a few samples, so that no spike falls between two pixels.
    constexpr std::size_t kSamplesPerPoint = 4;
    for (std::size_t i = 0; i + kSamplesPerPoint <= history.size(); i += kSamplesPerPoint) {
      float worst = 0;
      for (std::size_t k = 0; k < kSamplesPerPoint; ++k) worst = std::max(worst, history[i + k].*side);
      list.PathLineTo({origin.x + span.x * static_cast<float>(i) / Split::kSamples,
                       origin.y - (top > 0 ? span.y * worst / top : 0)});
    }
    list.PathStroke(side == &Split::Sample::right ? colour::kRight : colour::kWrong, 0, ui.px(2));
  }
  list.AddText(toIm(corner + ui.px(6)), colour::kMuted, shortText("{:.3g} {}", top, unit).c_str());
  const ShortText length = shortText("{} s", kDemoSeconds);
  list.AddText({corner.x + size.x - ImGui::CalcTextSize(length.c_str()).x - ui.px(8), corner.y + ui.px(6)},
               colour::kMuted, length.c_str());
  ImGui::PopFont();
}

void explanation(const Context& ui) {
  const Comparison& comparison = ui.runner.split()->comparison();
  paragraph(ui.text("compare", comparison.id), ui.fonts.heading);
  paragraph(ui.text("compare", comparison.id, "why"), ui.fonts.body);
  paragraph(shortText("{} {}", ui.text("split.source"), comparison.right.file).c_str(), ui.fonts.small,
            colour::kAccent);
  if (const Param& param = ui.runner.param(comparison.key); param.choices.size() > 2) choicePills(ui, param);
}

void cardControls(const Context& ui) {
  const auto& all = ui.runner.scenes().comparisons();
  const auto here =
      std::ranges::find(all, &ui.runner.split()->comparison(), &SceneSet::SceneComparison::comparison);
  if (iconButton(ui, Icon::previous, ui.text("command.previous_comparison")))
    ui.ask(Command::previousComparison);
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(shortText("{} / {}", here - all.begin() + 1, all.size()).c_str());
  ImGui::SameLine(ui.px(92));
  if (iconButton(ui, Icon::next, ui.text("command.next_comparison"))) ui.ask(Command::nextComparison);
  ImGui::SameLine(ImGui::GetWindowWidth() - ui.px(102));
  if (iconButton(ui, Icon::sliders, ui.text("command.panel"))) ui.ask(Command::panel);
  ImGui::SameLine();
  if (iconButton(ui, Icon::menu, ui.text("command.menu"))) ui.ask(Command::menu);
  ImGui::SameLine();
  if (iconButton(ui, Icon::close, ui.text("split.close")))
    ui.ask(event::OpenScene{std::string(ui.runner.scene().info().id)});
  timeControls(ui);
  paragraph(ui.text(ui.runner.split()->demoPlaying() ? "split.demo" : "split.yours"), ui.fonts.small,
            colour::kMuted);
}

}  // namespace

void drawSplitCard(const Context& ui) {
  const Rect& second = ui.layout.views[1];
  sideCaption(ui, ui.layout.views[0], true);
  sideCaption(ui, second, false);
  const glm::vec2 seamEnd =
      second.min.y == 0 ? glm::vec2(second.min.x, second.max.y) : glm::vec2(second.max.x, second.min.y);
  ImGui::GetBackgroundDrawList()->AddRectFilled(toIm(second.min - ui.px(2)), toIm(seamEnd + ui.px(2)),
                                                colour::kPage);

  beginDock(ui, "card", *ui.layout.card);
  const auto part = [&](const char* id, glm::vec2 size, void (*draw)(const Context&)) {
    beginDockPart(ui, id, glm::max(size, 1.0F));
    draw(ui);
    ImGui::EndChild();
  };
  const glm::vec2 room = fromIm(ImGui::GetContentRegionAvail());
  const float gap = ui.px(22);
  const float controls = ui.px(250);
  const bool oneRow = ui.layout.card->size().x >= ui.px(kNarrowWidth);
  const float plot = oneRow ? std::min(ui.px(420), room.x * 0.27F) : room.x - controls - gap;
  const float height = oneRow ? room.y : room.y * 0.47F;
  part("why", {oneRow ? room.x - plot - controls - 2 * gap : room.x, oneRow ? room.y : room.y * 0.5F},
       explanation);
  if (oneRow) ImGui::SameLine(0, gap);
  part("plot", {plot, height}, errorPlot);
  ImGui::SameLine(0, gap);
  part("controls", {controls, height}, cardControls);
  ImGui::End();
}

}  // namespace tinyworlds::ui
