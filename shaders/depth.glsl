// Reads the depth buffer of what is opaque.
uniform highp sampler2D uSceneDepth;
uniform vec4 uLens;  // the projection's elements [0][0], [1][1], [2][2] and [3][2]

// Metres ahead of the eye.
float sceneDistance(vec2 uv) { return uLens.w / (textureLod(uSceneDepth, uv, 0.0).r * 2.0 - 1.0 + uLens.z); }

// In the camera's frame, at the centre of the nearest pixel.
vec3 scenePoint(vec2 uv) {
  vec2 size = vec2(textureSize(uSceneDepth, 0));
  uv = (floor(uv * size) + 0.5) / size;
  return vec3((uv * 2.0 - 1.0) / uLens.xy, -1.0) * sceneDistance(uv);
}
