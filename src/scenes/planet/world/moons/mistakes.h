// The wrong ways, for the comparisons. Do not copy from this file: the right ways are in techniques/.
#pragma once

#include "techniques/character.h"

namespace tinyworlds::planet::moons::mistake {

// gravity-handover: before stepCharacter(). Up is set to the field's at once.
void snapUp(CharacterState& state, const CharacterSettings& settings, const Gravity& gravity);

// lift-jump: before stepCharacter(). Only a character that stands is carried.
void forgetLiftInAir(CharacterState& state);

}  // namespace tinyworlds::planet::moons::mistake
