// The sky behind the comet, from assets/comet/. Directions are unit vectors on the equator of J2000.
#pragma once

#include <array>
#include <glm/mat3x3.hpp>
#include <span>
#include <string_view>
#include <vector>

namespace tinyworlds::comet {

struct Star {
  glm::vec3 direction;
  float magnitude;
  glm::vec3 light;  // linear; its green is 1 at magnitude 0
};

// The real stars down to magnitude 9, brightest first.
std::vector<Star> realStars();

// The stars, sorted into patches of sky so that a picture need look only at those in view.
class StarField {
 public:
  StarField();

  // The stars in and near a view, down to the limit or a little fainter; `clipFromSky` is as
  // Shot::clipFromDirection. The catalogue thins out from magnitude 8.5, so from there on made-up stars are
  // added. That is slow, so the list is kept until the view needs another.
  std::span<const Star> collect(const glm::mat3& clipFromSky, float limit);

 private:
  std::vector<std::vector<Star>> patches_;  // each brightest first
  std::vector<Star> collected_;
  std::vector<bool> inView_;  // the patches that those are from
  float collectedLimit_ = 0;
};

// The magnitude down to which a field of this many steradians holds this many stars, on average.
double magnitudeHolding(double stars, double solidAngle);

struct SkyName {
  std::string_view key;  // of its strings, which begins with "star" or "constellation"
  glm::vec3 direction;
};

// The names, the most important first, and the lines between stars.
struct SkyChart {
  SkyChart();

  std::vector<SkyName> names;
  std::vector<std::array<glm::vec3, 2>> lines;
};

glm::dmat3 galacticFromEquatorial();

}  // namespace tinyworlds::comet
