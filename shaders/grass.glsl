// Grass that is painted on the ground, and costs no triangles. Each cell of a grid holds one tuft, which turns about
// its middle to point up the screen, as a billboard does. So its blades seem to stand, from every side.
#include "frame.glsl"

in vec2 vScreenUp;

struct Cell {
  vec2 point;   // this pixel from the cell's middle, in cells: across the screen, and up it
  vec2 chance;  // the cell's own random numbers, from 0 to 1
};

// `place` is in cells, and `upward` is the unit direction on the grid that points up the screen.
Cell cellAt(vec2 place, vec2 upward) {
  vec2 corner = floor(place);
  float key = fract(dot(corner, vec2(773.0, 583.0) / 1024.0));  // exact in a float, so the same on every GPU
  vec2 chance = fract(key * key * vec2(13.0, 15.0) + corner.yx * (79.0 / 256.0));
  vec2 offset = place - corner - 0.35 - 0.3 * chance;  // the middle is jittered, which hides the grid
  return Cell(vec2(offset.x * upward.y - offset.y * upward.x, dot(offset, upward)), chance);
}

// How much of this pixel the cell's tuft covers. `pixels` are those across a cell.
float tuftCover(Cell cell, float pixels) {
  float height = cell.point.y + 0.35;
  // The blades fan out from a point below the root. They are numbered from the middle one, which is the tallest.
  float fan = 6.5 * cell.point.x / max(height + 0.55, 0.1) + (2.0 * cell.chance.x - 1.0) * height;
  float blade = floor(fan + 0.5);
  float tip = 0.8 - 0.07 * blade * blade - 0.22 * fract(0.618 * blade + cell.chance.y);
  float inside = 0.22 * (tip - height) - 0.24 * abs(fan - blade);
  return edge(inside, pixels) * clamp(3.0 * height, 0.0, 1.0);  // it fades into the ground at its root
}

struct Grass {
  vec3 tint;     // what it adds to the lawn's colour, as a part of that
  float blades;  // how much of this pixel they cover
};

// `metres` is the place on the ground.
Grass grassAt(vec2 metres) {
  vec2 place = metres * 3.5;
  vec2 perColumn = dFdx(place);
  vec2 perRow = dFdy(place);
  vec2 upward = normalize(perColumn * vScreenUp.x + perRow * vScreenUp.y + 1e-9);
  float pixels = inversesqrt(dot(perColumn, perColumn) + 0.3 * dot(perRow, perRow) + 1e-9);
  float shown = clamp(0.19 * pixels - 0.5, 0.0, 1.0);  // what is finer than a pixel fades, or it would flicker

  // Three grids lie over each other, each turned and scaled. The tufts of the back one are dark.
  const mat2 kTurn = mat2(0.8, 0.6, -0.6, 0.8);
  Cell back = cellAt(place, upward);
  Cell middle = cellAt(kTurn * place * 0.9, kTurn * upward);
  Cell front = cellAt(place * kTurn * 0.78, upward * kTurn);
  vec3 tufts = vec3(tuftCover(back, pixels), tuftCover(middle, pixels), tuftCover(front, pixels));
  float tone = -0.5 - 1.4 * tufts.x;
  tone = mix(tone, 0.5 + 1.8 * middle.point.y, tufts.y);
  tone = mix(tone, (0.55 + front.point.y) * (1.0 + 3.0 * front.chance.y), tufts.z);
  return Grass(vec3(0.15, 0.085, 0.05) * (tone * shown), min(2.0 * max(tufts.y, tufts.z), 1.0) * shown);
}
