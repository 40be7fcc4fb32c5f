#include "scenes/comet/world/almanac/ephemeris.h"

#include <fmt/format.h>

#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>

#include "core/input_error.h"
#include "core/parse.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/comet_list.h"
#include "scenes/comet/world/almanac/night.h"

namespace tinyworlds::comet {
namespace {

using Json = nlohmann::ordered_json;

constexpr double kMaxBeta = 100;
constexpr double kMaxAgeDays = 36525;

struct AskedGrain {
  double beta;
  double ageDays;
};

AskedGrain parseGrain(std::string_view text) {
  if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
    const double beta = parseNumber(trim(text.substr(0, comma))).value_or(-1);
    const double age = parseNumber(trim(text.substr(comma + 1))).value_or(-1);
    if (beta >= 0 && beta <= kMaxBeta && age >= 0 && age <= kMaxAgeDays) return {beta, age};
  }
  throw InputError(fmt::format(
      "{} is not a grain; write BETA,AGE_DAYS as in 0.3,5, with beta from 0 to {} and age from 0 to {}",
      quote(text), kMaxBeta, kMaxAgeDays));
}

Json toJson(const glm::dvec3& v) { return Json::array({v.x, v.y, v.z}); }

Json ephemerisOf(const CometRecord& comet, double date, const std::optional<Site>& site,
                 const std::vector<AskedGrain>& grains) {
  const glm::dvec3 position = nucleusState(comet, date).position;
  const Sighting seen =
      sight(nucleusState(comet, dateSeen(comet, date)).position, planetState(Planet::earth, date).position);
  Json line;
  line["name"] = comet.name;
  line["jd_tt"] = date;
  line["pos_au"] = toJson(position);
  line["r_au"] = glm::length(position);
  line["delta_au"] = seen.distance;
  line["ra_deg"] = seen.rightAscension;
  line["dec_deg"] = seen.declination;
  line["pa_antisun_deg"] = seen.antiSunAngle;
  const std::optional<double> magnitude = predictedMagnitude(comet, date);
  line["mag"] = magnitude ? Json(*magnitude) : Json();
  line["elongation_deg"] = seen.elongation;
  if (site) {
    const LocalSky sky = localSky(comet, *site, date);
    line["alt_deg"] = sky.comet.altitude;
    line["az_deg"] = sky.comet.azimuth;
    line["sun_alt_deg"] = sky.sun.altitude;
  }
  line["grains"] = Json::array();
  for (const AskedGrain& grain : grains) {
    const OrbitState state =
        grainState(nucleusState(comet, date - grain.ageDays), grain.beta, grain.ageDays * kTimePerDay);
    line["grains"].push_back(
        {{"beta", grain.beta}, {"age_d", grain.ageDays}, {"pos_au", toJson(state.position)}});
  }
  return line;
}

// One line for the first comet that a warning applies to, so that a long file does not flood the terminal.
struct Tally {
  std::string first{};
  std::size_t count = 0;

  void add(const std::string& warning) {
    if (count++ == 0) first = warning;
  }
  void report(std::ostream& out) const {
    if (count == 0) return;
    out << "warning: " << first << (count > 1 ? fmt::format(" (likewise for {} more)", count - 1) : "")
        << '\n';
  }
};

}  // namespace

void writeEphemeris(const EphemerisRequest& request, std::ostream& json, std::ostream& warnings) {
  std::vector<AskedGrain> grains;
  grains.reserve(request.grains.size());
  for (const std::string& text : request.grains) grains.push_back(parseGrain(text));
  const double asked = request.date.empty() ? 0 : parseDate(request.date);
  if (request.byBrightness && request.date.empty())
    throw InputError("--sort brightness needs --date, such as --date today");
  const std::optional<Site> site =
      request.site.empty() ? std::nullopt : std::optional(parseSite(request.site));
  const CometList list(request.file);
  for (const std::string& warning : list.warnings()) warnings << "warning: " << warning << '\n';

  std::vector<const CometRecord*> comets;
  for (const CometRecord& comet :
       request.name.empty() ? list.comets() : std::span(&list.find(request.name), 1))
    comets.push_back(&comet);
  if (request.byBrightness) sortByBrightness(comets, asked);

  Tally stale;
  Tally rough;
  for (const CometRecord* listed : comets) {
    const CometRecord& comet = *listed;
    const double date = request.date.empty() ? comet.openingDate : asked;
    if (farFromEpoch(comet, date)) stale.add(epochWarning(comet, date));
    if (outsideEarthYears(date)) rough.add(earthYearsWarning(date));
    json << ephemerisOf(comet, date, site, grains).dump(-1, ' ', false, Json::error_handler_t::replace)
         << '\n';
  }
  stale.report(warnings);
  rough.report(warnings);
}

}  // namespace tinyworlds::comet
