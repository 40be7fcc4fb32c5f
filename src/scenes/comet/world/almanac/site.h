// A place on Earth, and how the sky stands over it. Altitudes are geometric: there is no refraction.
#pragma once

#include <glm/mat3x3.hpp>
#include <span>
#include <string>
#include <string_view>

namespace tinyworlds::comet {

struct Site {
  std::string_view label;  // the key of its strings; empty if it was given by its coordinates
  std::string_view koreanName;
  double latitude = 0;   // degrees north
  double longitude = 0;  // degrees east
  int zoneMinutes = 0;   // standard time, ahead of UTC

  [[nodiscard]] std::string_view name() const { return label.substr(label.rfind('.') + 1); }  // in English
  [[nodiscard]] bool isAt(const Site& other) const {
    return latitude == other.latitude && longitude == other.longitude;
  }
};

std::span<const Site> knownSites();  // Seoul is the first

// One of those, by its English or Korean name, or "LAT,LON". Throws InputError.
Site parseSite(std::string_view text);

// From the ecliptic of J2000 to the site's east, north and up. The date is TT.
glm::dmat3 horizonFromEcliptic(const Site& site, double date);

// In degrees; the azimuth runs from north through east.
struct Bearing {
  double altitude;
  double azimuth;
};
Bearing bearingOf(const glm::dvec3& eastNorthUp);
glm::dvec3 directionOf(const Bearing& bearing);

}  // namespace tinyworlds::comet
