// A comet's night at a site: where it stands, when it rises and sets, and when it is best seen.
#pragma once

#include <optional>

#include "scenes/comet/world/almanac/comet_record.h"
#include "scenes/comet/world/almanac/site.h"

namespace tinyworlds::comet {

struct LocalSky {
  Bearing comet;
  Bearing sun;
};
LocalSky localSky(const CometRecord& comet, const Site& site, double date);

// A night runs from noon to noon, by the Sun's mean time. This is the start of the one that holds the date.
double startOfNight(const Site& site, double date);

// As in almanacs, these allow for the air's lifting of what is on the horizon.
struct RiseAndSet {
  std::optional<double> rise;
  std::optional<double> set;
  bool alwaysUp = false;  // if it does neither
};
RiseAndSet riseAndSet(const CometRecord& comet, const Site& site, double date);

// The minute of that night at which the comet stands out most from the sky, after extinction. If it never
// rises in the dark, that is a time in twilight or by day; if it never rises, the middle of the night.
double bestTime(const CometRecord& comet, const Site& site, double date);

}  // namespace tinyworlds::comet
