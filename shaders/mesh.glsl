// The attributes of gfx::Mesh, for vertex shaders.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec4 aColour;  // sRGB
layout(location = 4) in vec2 aSwayGlow;
layout(location = 5) in mat3x4 aRows;  // the instance's transform
layout(location = 8) in vec4 aTint;

vec3 instancePoint(vec3 point) { return vec4(point, 1.0) * aRows; }

// Exact for even scales, and near enough for a squash.
vec3 instanceNormal(vec3 normal) { return normalize(vec4(normal, 0.0) * aRows); }
