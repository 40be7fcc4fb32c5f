// What holds for a whole frame, from gfx::RenderScene.
uniform mat4 uViewProjection;
uniform vec3 uEye;
uniform vec4 uUp;         // a direction, or with w = 1 minus the planet's centre
uniform float uTime;      // seconds; it wraps at 20, so keep every rate a multiple of 0.05 turns a second
uniform vec4 uShockWave;  // x, z, radius and strength

vec3 upAt(vec3 point) { return normalize(uUp.xyz + point * uUp.w); }

// Close to sin(2 pi x), and much cheaper on a software rasteriser.
vec4 wave(vec4 x) {
  vec4 saw = fract(x) * 2.0 - 1.0;
  return 4.0 * saw * (abs(saw) - 1.0);
}

// From 0 to 1 as x passes 0, over a width of 1 / sharpness.
float edge(float x, float sharpness) { return clamp(x * sharpness + 0.5, 0.0, 1.0); }
