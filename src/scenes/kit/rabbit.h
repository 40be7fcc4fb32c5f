// The parts of a small rabbit in a red coat, with a scarf, a rucksack and an umbrella.
// Each faces +z, with the joint that it turns about at the origin.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::kit {

gfx::MeshData rabbitBody(gfx::Detail detail);
gfx::MeshData rabbitHead(gfx::Detail detail);
gfx::MeshData rabbitEyes(gfx::Detail detail);  // about their own height, so that squashing them is a blink
gfx::MeshData rabbitEar(gfx::Detail detail);   // an ear has two halves, so that it can flop
gfx::MeshData rabbitEarTip(gfx::Detail detail);
gfx::MeshData rabbitArm(gfx::Detail detail);
gfx::MeshData rabbitLeg(gfx::Detail detail);  // from the ankle at y = 0 to the hip at y = 1
gfx::MeshData rabbitFoot(gfx::Detail detail);
gfx::MeshData scarfLink();
gfx::MeshData umbrellaCanopy();  // it and the handle hang from the umbrella's tip
gfx::MeshData umbrellaHandle();

}  // namespace tinyworlds::kit
