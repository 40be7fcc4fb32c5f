#include "scenes/comet/world/almanac/site.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "core/input_error.h"
#include "core/parse.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/calendar.h"

namespace tinyworlds::comet {
namespace {

constexpr std::array<Site, 12> kSites{{{"comet.site.Seoul", "서울", 37.57, 126.98, 540},
                                       {"comet.site.Busan", "부산", 35.18, 129.08, 540},
                                       {"comet.site.Jeju", "제주", 33.50, 126.53, 540},
                                       {"comet.site.Tokyo", "도쿄", 35.68, 139.69, 540},
                                       {"comet.site.London", "런던", 51.51, -0.13, 0},
                                       {"comet.site.Berlin", "베를린", 52.52, 13.40, 60},
                                       {"comet.site.New York", "뉴욕", 40.71, -74.01, -300},
                                       {"comet.site.Denver", "덴버", 39.74, -104.99, -420},
                                       {"comet.site.Maunakea", "마우나케아", 19.82, -155.47, -600},
                                       {"comet.site.Easter Island", "이스터섬", -27.15, -109.43, -360},
                                       {"comet.site.Cape Town", "케이프타운", -33.92, 18.42, 120},
                                       {"comet.site.Siding Spring", "사이딩스프링", -31.27, 149.06, 600}}};

// That of a known site nearby, or else the nearest whole hour to the Sun's time.
int zoneNear(double latitude, double longitude) {
  constexpr double kNearby = 4;  // degrees
  for (const Site& site : kSites) {
    if (std::hypot(site.latitude - latitude, site.longitude - longitude) < kNearby) return site.zoneMinutes;
  }
  return 60 * static_cast<int>(std::lround(longitude / 15));
}

glm::dmat3 rotation(double degrees, const glm::dvec3& axis) {
  return glm::dmat3(glm::rotate(glm::dmat4(1), glm::radians(degrees), axis));
}

// From the equator of J2000 to that of the date (IAU 1976). Nutation, under 0.005°, is left out.
glm::dmat3 precession(double date) {
  const double t = (date - kJ2000) / kDaysInCentury;
  const double zeta = t * (2306.2181 + t * (0.30188 + t * 0.017998)) / 3600;
  const double theta = t * (2004.3109 - t * (0.42665 + t * 0.041833)) / 3600;
  const double z = t * (2306.2181 + t * (1.09468 + t * 0.018203)) / 3600;
  return rotation(z, {0, 0, 1}) * rotation(-theta, {0, 1, 0}) * rotation(zeta, {0, 0, 1});
}

// Greenwich mean sidereal time, in degrees (IAU 1982).
double siderealAngle(double date) {
  const double days = universalTime(date) - kJ2000;
  const double t = days / kDaysInCentury;
  return std::fmod(280.46061837 + 360.98564736629 * days + 0.000387933 * t * t, 360.0);
}

}  // namespace

std::span<const Site> knownSites() { return kSites; }

Site parseSite(std::string_view text) {
  const std::string wanted = lowercase(trim(text));
  std::string names;
  for (const Site& site : kSites) {
    if (wanted == lowercase(site.name()) || wanted == site.koreanName) return site;
    names += fmt::format("{}{}", names.empty() ? "" : ", ", site.name());
  }
  if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
    const double latitude = parseNumber(trim(text.substr(0, comma))).value_or(HUGE_VAL);
    const double longitude = parseNumber(trim(text.substr(comma + 1))).value_or(HUGE_VAL);
    if (std::abs(latitude) <= 90 && std::abs(longitude) <= 180)
      return {{}, {}, latitude, longitude, zoneNear(latitude, longitude)};
  }
  throw InputError(
      fmt::format("{} is not a site; write LAT,LON as in 37.57,126.98, in degrees north (-90 to 90) and east "
                  "(-180 to 180), or one of: {}",
                  quote(text), names));
}

glm::dmat3 horizonFromEcliptic(const Site& site, double date) {
  const double turn = glm::radians(siderealAngle(date) + site.longitude);
  const double latitude = glm::radians(site.latitude);
  const glm::dvec3 east(-std::sin(turn), std::cos(turn), 0);
  const glm::dvec3 up(std::cos(latitude) * std::cos(turn), std::cos(latitude) * std::sin(turn),
                      std::sin(latitude));
  return glm::transpose(glm::dmat3(east, glm::cross(up, east), up)) * precession(date) *
         equatorialFromEcliptic();
}

Bearing bearingOf(const glm::dvec3& eastNorthUp) {
  const glm::dvec3& v = eastNorthUp;
  return {glm::degrees(std::atan2(v.z, std::hypot(v.x, v.y))),
          std::fmod(glm::degrees(std::atan2(v.x, v.y)) + 360, 360.0)};
}

glm::dvec3 directionOf(const Bearing& bearing) {
  const double altitude = glm::radians(bearing.altitude);
  const double azimuth = glm::radians(bearing.azimuth);
  return {std::cos(altitude) * std::sin(azimuth), std::cos(altitude) * std::cos(azimuth), std::sin(altitude)};
}

}  // namespace tinyworlds::comet
