// The pictures in assets/clouds.
#pragma once

#include <functional>
#include <glm/glm.hpp>

namespace tinyworlds::clouds {

// Gives the colour at a point. That is in picture heights, from the bottom left.
using Picture = std::function<glm::vec3(glm::vec2)>;

// The village's sky at sunset, in sRGB. It is twice as wide as it is high, and repeats sideways.
Picture seaOfClouds();

// The others are coloured as they are drawn. They hold premultiplied light in red, and cover in the rest.
inline glm::vec3 lightAndCover(float light, float cover) {
  return {glm::min(light, 1.0F) * cover, cover, cover};
}

// Round the planet's horizon. It is four times as wide as it is high, and repeats. Its blue is another
// picture: the thickness of the clouds at sunset.
Picture cloudBank();
Picture glow();
Picture disc();
Picture puff(int variant);
Picture cloud(int variant);  // twice as wide as it is high
inline constexpr int kCloudVariants = 7;

}  // namespace tinyworlds::clouds
