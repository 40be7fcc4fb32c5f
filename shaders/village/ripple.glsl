// Close to sin(2 pi x), and much cheaper on a software rasteriser.
// The clock that drives it wraps every 20 s, so keep every rate a multiple of 0.05 turns a second.
vec4 ripple(vec4 x) {
  vec4 saw = fract(x) * 2.0 - 1.0;
  return 4.0 * saw * (abs(saw) - 1.0);
}
