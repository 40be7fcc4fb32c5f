// The ground as it is drawn: the simulation's smooth land, with banks cut at the shore and crags in the
// mountains. Dry land is only carved down, so nothing that lies on it is buried.
#pragma once

#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

inline constexpr float kBankDepth = 0.15F;  // metres; the sea is drawn this much lower
inline constexpr float kDrawnSeaRadius = static_cast<float>(kSeaRadius) - kBankDepth;
inline constexpr float kRockLine = 1.1F;  // metres above the sea

// The land's height above the sea, in metres, with silt in the shallows. That rounds the lakes' sharp
// corners, and never reaches ground that can be walked on.
double siltedAltitude(const Geography& geography, const glm::dvec3& up);
// Metres from the true ground down to the drawn one, at a place whose land is so high above the sea.
float carvedDepth(const glm::dvec3& up, double altitude);
// What to add to a normal. Hummocks are shown by their light alone (bump mapping).
glm::vec3 hummockSlope(const glm::vec3& point);
// What to add to a point that stands on the true ground, or above it.
glm::dvec3 ontoDrawnGround(const Geography& geography, const glm::dvec3& point);

// How far a place lies outside the nearest turntable's rim; negative under a deck.
float beyondTurntables(const Geography& geography, const glm::vec3& up);

}  // namespace tinyworlds::planet
