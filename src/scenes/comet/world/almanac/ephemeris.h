// --ephemeris: where comets and their grains are on a date, as one line of JSON for each comet.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace tinyworlds::comet {

// All as typed. With no name it lists the whole file, or with no file the built-in comets. With no date each
// comet has its own: its best if it is built in, and otherwise the midnight nearest its perihelion.
struct EphemerisRequest {
  std::string file{};
  std::string name{};
  std::string date{};
  std::vector<std::string> grains{};  // each "BETA,AGE", the age in days
  std::string site{};                 // adds the altitude and azimuth
  bool byBrightness = false;          // brightest first; it needs a date
};

// Throws InputError, before it writes any JSON.
void writeEphemeris(const EphemerisRequest& request, std::ostream& json, std::ostream& warnings);

}  // namespace tinyworlds::comet
