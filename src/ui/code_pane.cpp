#include "ui/code_pane.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include "core/short_text.h"
#include "ui/code_tokens.h"
#include "ui/widgets.h"

namespace tinyworlds::ui {
namespace {

float codeWidth(const Font& font, std::string_view text) {
  return font.face->CalcTextSizeA(font.size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

const char* fileName(std::string_view path) { return path.data() + path.rfind('/') + 1; }

// A number beside a line. It keeps the room of the widest that it may get, so that the line never jumps.
struct ValueTag {
  ShortText text;
  float width;
};

ValueTag valueTag(const Context& ui, const LiveValue& value) {
  const double scale = std::pow(10.0, value.decimals);
  const double rounded = std::round(value.read() * scale) / scale + 0.0;  // adding 0 turns -0 into 0
  const int digits = 5 + (value.decimals > 0 ? 1 : 0);
  const ShortText text =
      shortText("{} {:{}.{}f} {}", value.name, rounded, digits, value.decimals, value.unit);
  return {text, codeWidth(ui.fonts.code, text.c_str()) + ui.px(value.unit.empty() ? 2 : 10)};
}

// One line, with its number, wrapped to the window. `mark` colours it if it is not 0.
void drawCodeLine(const Context& ui, const CodeLine& line, ImU32 mark, const ValueTag* tag = nullptr) {
  const Font& font = ui.fonts.code;
  const float column = codeWidth(font, "0");
  const float rowHeight = std::floor(font.size * 1.14F);
  const glm::vec2 corner = fromIm(ImGui::GetCursorScreenPos());
  const float rightEdge = corner.x + ImGui::GetContentRegionAvail().x;
  const float left = corner.x + 5 * column;
  const auto indent = static_cast<float>(std::min(line.text.find_first_not_of(' '), line.text.size()));

  // The tint goes behind the text, whose height is known only afterwards.
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.ChannelsSplit(2);
  list.ChannelsSetCurrent(1);
  list.AddText(font.face, font.size, {corner.x + 0.7F * column, corner.y + 1},
               mark != 0 ? mark : colour::withAlpha(colour::kMuted, 0.55F),
               shortText("{:3}", line.number).c_str());
  glm::vec2 pen(left, corner.y + 1);
  for (CodeTokens tokens(line.text); !tokens.done();) {
    const CodeTokens::Token token = tokens.next();
    const float width = codeWidth(font, token.text);
    const float wrapLeft = left + (indent + 2) * column;
    if (pen.x + width > rightEdge && pen.x > wrapLeft) pen = {wrapLeft, pen.y + rowHeight};
    list.AddText(font.face, font.size, toIm(pen), token.colour, token.text.data(),
                 token.text.data() + token.text.size());
    pen.x += width;
  }
  if (tag != nullptr) {
    if (pen.x + column + tag->width > rightEdge) pen.y += rowHeight;
    const glm::vec2 at(rightEdge - tag->width, pen.y);
    list.AddRectFilled({at.x, at.y - 0.5F}, {rightEdge, at.y + rowHeight - 1.5F}, colour::kAccent, ui.px(5));
    list.AddText(font.face, font.size, {at.x + ui.px(5), at.y}, colour::kPage, tag->text.c_str());
  }
  const float bottom = pen.y - 1 + rowHeight;
  if (mark != 0) {
    list.ChannelsSetCurrent(0);
    list.AddRectFilled(toIm(corner), {rightEdge, bottom}, colour::withAlpha(mark, 0.16F));
    list.AddRectFilled(toIm(corner), {corner.x + ui.px(3), bottom}, mark);
  }
  list.ChannelsMerge();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  ImGui::Dummy({1, bottom - corner.y});
  ImGui::PopStyleVar();
}

// One of a row of buttons that wraps.
bool codeButton(const Context& ui, std::string_view key) {
  flowNext(buttonWidth(ui.text(key)));
  const bool clicked = ImGui::Button(ui.text(key));
  tooltip(ui, ui.text(key, "help"));
  return clicked;
}

}  // namespace

void CodePane::draw(const Context& ui) {
  const Comparison& comparison = ui.runner.split()->comparison();
  if (&comparison != comparison_ || ui.text.language != language_) load(comparison, ui.text.language);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(ui.px(8), ui.px(6)));
  beginDock(ui, "code", *ui.layout.code, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(ui.px(8), ui.px(3)));
  ImGui::PushID(comparison_);  // each comparison keeps its own scroll
  ui.fonts.small.push();
  if (file_) {
    drawTechnique(ui);
  } else {
    drawSides(ui);
  }
  ImGui::PopFont();
  ImGui::PopID();
  ImGui::PopStyleVar();
  ImGui::End();
}

void CodePane::load(const Comparison& comparison, Language language) {
  if (&comparison != comparison_) {
    file_.reset();
    files_ = techniqueFiles(comparison.right.file);
  }
  comparison_ = &comparison;
  language_ = language;
  code_ = comparedCode(comparison, language);
}

// Side by side, each under its view; in a narrow window, one after the other.
void CodePane::drawSides(const Context& ui) {
  constexpr float kLeastColumns = 50;
  const float gap = ui.px(16);
  const float half = (ImGui::GetContentRegionAvail().x - gap) / 2;
  const bool sideBySide = half >= kLeastColumns * codeWidth(ui.fonts.code, "0");
  const bool rightFirst = !ui.layout.swapped;
  beginDockPart(ui, "first", {sideBySide ? half : 0, 0});
  drawSide(ui, rightFirst);
  if (sideBySide) {
    ImGui::EndChild();
    ImGui::SameLine(0, gap);
    beginDockPart(ui, "second", {0, 0});
  } else {
    ImGui::Dummy({0, ui.px(8)});
  }
  drawSide(ui, !rightFirst);
  ImGui::EndChild();
}

void CodePane::drawSide(const Context& ui, bool right) {
  const Excerpt& excerpt = right ? code_.right : code_.wrong;
  const ImU32 ink = right ? colour::kRight : colour::kWrong;
  ImGui::PushID(right ? 1 : 0);
  ImGui::AlignTextToFramePadding();
  const ShortText title =
      shortText("{} · {}", ui.text(right ? "split.right" : "split.wrong"), fileName(excerpt.file));
  ImGui::TextColored(ImColor(ink), "%s", title.c_str());
  tooltip(ui, shortText("{}", excerpt.file).c_str());
  if (codeButton(ui, "code.copy")) ui.requests.emplace_back(CopyText{excerpt.text()});
  if (right && codeButton(ui, "code.whole")) openFile(1);
  ImGui::PopID();

  const Split& split = *ui.runner.split();
  const std::vector<LiveValue>& values =
      (right ? split.right() : split.wrong()).comparison(comparison_->id).values;
  for (std::size_t i = 0; i < excerpt.lines.size(); ++i) {
    std::optional<ValueTag> tag;
    for (const LiveValue& value : values) {
      if (excerpt.lineWith(right ? value.rightLine : value.wrongLine) == i) tag = valueTag(ui, value);
    }
    drawCodeLine(ui, excerpt.lines[i], excerpt.lines[i].differs ? ink : 0, tag ? &*tag : nullptr);
  }
}

void CodePane::drawTechnique(const Context& ui) {
  const bool back = ImGui::Button(ui.text("code.back"));
  for (std::size_t i = 0; i < files_.size(); ++i) {
    const char* label = i + 1 == files_.size() ? ui.text("code.example") : fileName(files_[i]);
    flowNext(buttonWidth(label));
    if (pill(label, file_->file == files_[i])) openFile(i);
  }
  if (codeButton(ui, "code.copy_file")) ui.requests.emplace_back(CopyText{file_->text()});
  if (codeButton(ui, "code.save")) ui.ask(Command::saveTechnique);

  beginDockPart(ui, fileName(file_->file), {0, 0});
  const std::vector<CodeLine>& shown = code_.right.lines;
  for (const CodeLine& line : file_->lines) {
    const bool inComparison = file_->file == code_.right.file && line.number >= shown.front().number &&
                              line.number <= shown.back().number;
    drawCodeLine(ui, line, inComparison ? colour::kRight : 0);
    if (inComparison && std::exchange(justOpened_, false)) ImGui::SetScrollHereY(0.3F);
  }
  ImGui::EndChild();
  if (back) file_.reset();
}

void CodePane::openFile(std::size_t index) {
  file_ = wholeFile(files_[index]);
  justOpened_ = true;
}

}  // namespace tinyworlds::ui
