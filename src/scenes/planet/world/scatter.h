// Plants the trees, rocks and flowers of a planet whose land and landmarks are laid out.
#pragma once

#include <vector>

#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

// A prop of its kind's usual size times `scale`, standing on the land and facing toward another place.
Prop makeProp(const Geography& geography, PropKind kind, const glm::dvec3& up, const glm::dvec3& toward,
              double scale);

// The usual height of a kind, which its mesh is modelled at.
double usualHeight(PropKind kind);

// The props that the geography has already, and then the scattered ones.
std::vector<Prop> scatterProps(const Geography& geography);

}  // namespace tinyworlds::planet
