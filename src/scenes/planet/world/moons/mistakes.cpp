#include "scenes/planet/world/moons/mistakes.h"

#include "techniques/sphere_geometry.h"

namespace tinyworlds::planet::moons::mistake {

void snapUp(CharacterState& state, const CharacterSettings& settings, const Gravity& gravity) {
  if (gravity.strength == 0) return;
  const glm::dvec3 centre = capsuleOf(state, settings).a;
  const SurfacePose before{state.up, state.forward};
  //! [snap to up]
  const glm::dvec3 target = gravity.up;
  // Whatever the angle, the whole turn is made in one tick.
  state.up = target;
  //! [snap to up]
  state.forward = transported(before, state.up).forward;
  state.position = centre - state.up * settings.radius;
}

void forgetLiftInAir(CharacterState& state) {
  CarryState& carry = state.carry;
  //! [forget the lift]
  // With no floor under its feet, nothing carries it.
  const bool inAir = !state.grounded();
  // So a rising lift catches up with the jump.
  if (inAir) carry.carrier = kNoPlatform;
  //! [forget the lift]
}

}  // namespace tinyworlds::planet::moons::mistake
