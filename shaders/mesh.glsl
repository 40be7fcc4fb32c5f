// The attributes of gfx::Vertex, gfx::Instance and gfx::SkinWeights, for vertex shaders.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec4 aColour;  // sRGB
layout(location = 4) in vec2 aSwayQuiver;
layout(location = 5) in vec2 aGlowNightGlow;
layout(location = 6) in vec4 aBareColour;
layout(location = 7) in float aCover;
layout(location = 8) in vec3 aWaterDepthBillboard;
layout(location = 9) in mat3x4 aRows;  // the instance's transform
layout(location = 12) in vec4 aTint;
layout(location = 13) in vec4 aGrainAxisGrain;

#ifdef SKINNED
layout(location = 14) in vec4 aJoints;
layout(location = 15) in vec4 aWeights;
uniform highp sampler2D uJoints;  // a row for each joint, and a texel for each column of its matrix

// Linear blend skinning.
mat4 skinMatrix() {
  mat4 sum = mat4(0.0);
  for (int i = 0; i < 4; ++i) {
    for (int column = 0; column < 4; ++column)
      sum[column] += texelFetch(uJoints, ivec2(column, int(aJoints[i])), 0) * aWeights[i];
  }
  return sum;
}
#endif

vec3 instancePoint(vec3 point) {
#ifdef SKINNED
  point = (skinMatrix() * vec4(point, 1.0)).xyz;
#endif
  return vec4(point, 1.0) * aRows;
}

// An instance's part is exact for even scales, and near enough for a squash.
vec3 instanceNormal(vec3 normal) {
#ifdef SKINNED
  mat3 axes = mat3(skinMatrix());
  axes /= length(axes[0]) + length(axes[1]) + length(axes[2]) + 1e-30;  // a file's units may be tiny
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  normal = cofactors * normal * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0) + vec3(0.0, 1e-9, 0.0);
#endif
  return normalize(vec4(normal, 0.0) * aRows);
}
