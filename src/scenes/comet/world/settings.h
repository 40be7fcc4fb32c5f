#pragma once

#include "techniques/comet_tails.h"
#include "techniques/kepler_orbit.h"

namespace tinyworlds::comet {

enum class Viewpoint { space, earth };

struct Settings {
  double speed = 1;
  KeplerSettings orbit;  // of the teaching pass
  TailSettings tails;

  bool play = false;  // a real comet stands at its date until this is on
  double scrub = 0;   // days added to the date

  Viewpoint view = Viewpoint::space;
  double exposure = 0;  // in stops
  bool follow = true;
  bool orbitLine = true;
  bool labels = false;
  bool grid = false;
  bool constellations = true;
  bool areas = false;
  bool dots = false;
  bool poolStrip = false;

  // Each of these is a common mistake when off; see mistakes.h.
  bool keplerTiming = true;
  bool ionsAwayFromSun = true;
  bool radiationPressure = true;
  bool emitByTime = true;
  bool swapRemove = true;
};

}  // namespace tinyworlds::comet
