#pragma once

#include "techniques/comet_tails.h"
#include "techniques/kepler_orbit.h"

namespace tinyworlds::comet {

enum class Viewpoint { space, earth, ground, orbit };
inline bool onEarth(Viewpoint view) { return view == Viewpoint::earth || view == Viewpoint::ground; }

enum class ListOrder { file, brightness };

struct Settings {
  double speed = 1;
  KeplerSettings orbit;  // of the teaching pass
  TailSettings tails;

  bool play = false;  // a real comet stands at its date until this is on
  // Added to the date. Each view has one of these as its slider, and ignores the others.
  double scrub = 0;  // days
  double hours = 0;  // from the ground
  double laps = 0;   // in the orbit view
  ListOrder order = ListOrder::file;

  Viewpoint view = Viewpoint::space;
  double exposure = 0;      // in stops
  double focalLength = 35;  // mm
  bool enhance = false;
  bool names = true;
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

inline bool makesAMistake(const Settings& settings) {
  return !(settings.keplerTiming && settings.ionsAwayFromSun && settings.radiationPressure &&
           settings.emitByTime && settings.swapRemove);
}

// Whether a real comet is brightened. Only from Earth is there a true brightness to show.
inline bool isEnhanced(const Settings& settings) { return settings.enhance || !onEarth(settings.view); }

}  // namespace tinyworlds::comet
