// Plant cards: quads that face the camera (billboards), cut to the shape of a picture. A few dozen give a
// tree a soft, leafy outline from every side, and one stands in for a far flower's petals.
#pragma once

#include "gfx/handles.h"
#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

enum class Card { leaves, blossom, fruit, daisy, tulip, lupin, count };

// All four corners are copies of `centre`, and the vertex shader spreads them. `tilt` is in radians.
void addPlantCard(MeshData& mesh, const Vertex& centre, Card picture, glm::vec2 halfSize, float tilt);

// The pictures, side by side. A texel multiplies the card's colour by twice its own, and is cut away where
// its alpha is below a half.
Texture plantCardAtlas();

}  // namespace tinyworlds::gfx
