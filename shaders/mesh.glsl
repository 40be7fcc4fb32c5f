// The attributes of gfx::Vertex and gfx::Instance, for vertex shaders. Locations 14 and 15 are free for a
// skinned mesh's joints and weights, which instancePoint and instanceNormal would apply first.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec4 aColour;  // sRGB
layout(location = 4) in vec2 aSwayQuiver;
layout(location = 5) in vec2 aGlowNightGlow;
layout(location = 6) in vec4 aBareColour;
layout(location = 7) in float aCover;
layout(location = 8) in float aWaterDepth;
layout(location = 9) in mat3x4 aRows;  // the instance's transform
layout(location = 12) in vec4 aTint;
layout(location = 13) in vec4 aGrainAxisGrain;

vec3 instancePoint(vec3 point) { return vec4(point, 1.0) * aRows; }

// Exact for even scales, and near enough for a squash.
vec3 instanceNormal(vec3 normal) { return normalize(vec4(normal, 0.0) * aRows); }
