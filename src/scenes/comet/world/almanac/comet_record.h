// One comet, as a file or the built-in list gives it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "techniques/comet_light.h"
#include "techniques/universal_orbit.h"

namespace tinyworlds::comet {

struct CometRecord {
  std::string designation;  // packed, where the file has that; it tells comets apart
  std::string name;
  std::string uniqueName;  // the name, with the designation if an earlier comet of the file has that name too
  OrbitalElements elements;  // in au, on the ecliptic of J2000
  double perihelionDate = 0;
  double openingDate = 0;       // a midnight; shown unless another is asked for
  std::optional<double> epoch;  // the date at which the elements are right
  LightCurve light;             // a typical one, if the file gives no magnitude
  bool hasMagnitude = false;

  // Only the built-in comets have these.
  std::vector<std::string> koreanNames;
  std::string seenFrom;  // a site's name
  std::string seenAt;    // civil time
};

}  // namespace tinyworlds::comet
