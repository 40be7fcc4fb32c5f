// What a scene wants written over its picture, as plain data that ui/ draws. The lists keep their memory
// from frame to frame. A "key" names a string in assets/text/.
#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <string_view>
#include <vector>

namespace tinyworlds {

// Text that needs no translation, such as a number and its unit; see core/short_text.h.
struct ShortText {
  std::array<char, 192> chars{};  // bytes: room for a comet's name in Hangul
  [[nodiscard]] const char* c_str() const { return chars.data(); }  // NOLINT(readability-identifier-naming)
};

// A button that sets a parameter. Its strings are ID and ID.help.
struct Shortcut {
  std::string_view id;
  std::string_view key;
  std::string_view value;
};

struct Hud {
  enum class Tone { plain, right, wrong };

  // Badges, then readouts, stack up in the top left corner.
  struct Badge {
    std::string_view key;
    Tone tone = Tone::plain;
  };
  struct Readout {
    std::string_view key;
    ShortText value{};
    std::optional<float> bar{};  // 0 to 1
  };

  // Labels and strokes are placed in fractions of the view from the top left; colours are sRGB with alpha.
  struct Label {
    glm::vec2 at;            // the text's centre
    std::string_view key{};  // may be empty
    ShortText suffix{};
    glm::vec4 colour{1};
  };
  struct Stroke {
    glm::vec2 from;
    glm::vec2 to;
    glm::vec4 colour{1};
    float width = 1.5F;  // in UI points
    bool arrow = false;
  };

  // The minimap is a small square in the bottom left corner, from -1 to 1, y down. It shows if it has shapes.
  struct MapShape {
    enum class Kind { disc, ring, quad, outline };
    Kind kind;
    std::array<glm::vec2, 4> points{};  // a disc or ring's centre is the first; a quad is convex
    float radius = 0;
    glm::vec4 colour{1};
  };

  // A button that hangs from something in the picture.
  struct Offer {
    glm::vec2 at;  // the middle of its top edge, in fractions of the view
    Shortcut shortcut;
  };

  std::optional<Offer> offer;
  std::vector<Badge> badges;
  std::vector<Readout> readouts;
  std::vector<Label> labels;
  std::vector<Stroke> strokes;
  std::vector<MapShape> map;

  void clear() {
    offer.reset();
    badges.clear();
    readouts.clear();
    labels.clear();
    strokes.clear();
    map.clear();
  }
};

}  // namespace tinyworlds
