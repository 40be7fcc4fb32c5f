// The shapes of the props. Each kind has a few variants, each at three levels of detail, modelled at the
// kind's usual size, standing on the origin and facing +z.
#pragma once

#include "gfx/material.h"
#include "gfx/mesh_builder.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

using gfx::byDetail;
using gfx::Detail;

inline constexpr int kPropVariants = 3;

int variantOf(const Prop& prop);
gfx::MeshData propShape(PropKind kind, int variant, Detail detail,
                        float leafiness = 1);  // as in kit/trees.h
gfx::Material materialOf(PropKind kind);
// Stands a model on the prop's place: upright, or by the mistake of upright-props.
glm::mat4 propTransform(const Prop& prop, bool upright = true);

gfx::MeshData rockShape(int variant, Detail detail);
gfx::MeshData treeShape(PropKind kind, int variant, Detail detail, float leafiness);  // bushes too
gfx::MeshData buildingShape(PropKind kind, int variant, Detail detail);               // lanterns too
gfx::MeshData windmillSails(Detail detail);                                           // they turn about z

// Places on the models, for what moves or shines there.
inline constexpr float kRockTop = 0.31F;  // its height
inline constexpr glm::vec3 kChimneyTop{0.36F, 1.72F, -0.12F};
inline constexpr glm::vec3 kLanternFlame{0, 0.74F, 0.2F};
inline constexpr glm::vec3 kLighthouseLamp{0, 2.22F, 0};

}  // namespace tinyworlds::planet
