#include "scenes/comet/world/almanac/comet_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "core/files.h"
#include "core/gzip.h"
#include "core/input_error.h"
#include "core/parse.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/comet_formats.h"

namespace tinyworlds::comet {
namespace {

std::string withoutControls(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c == 127; }, ' ');
  return text;
}

// Names are looked up in any case, so they must differ by more than that.
void makeNamesUnique(std::vector<CometRecord>& comets) {
  std::unordered_set<std::string> taken;
  std::vector<CometRecord*> repeats;
  for (CometRecord& comet : comets) {
    if (!taken.insert(lowercase(comet.name)).second) repeats.push_back(&comet);
  }
  for (CometRecord* comet : repeats) {
    do {
      comet->uniqueName += " (" + withoutControls(comet->designation) + ')';
    } while (!taken.insert(lowercase(comet->uniqueName)).second);
  }
}

}  // namespace

CometFile parseCometFile(std::string_view bytes, std::string_view fileName) {
  std::string unpacked;
  if (isGzip(bytes)) bytes = unpacked = gunzip(bytes, kMaxCometFileBytes, fileName);

  CometCollector comets(fileName);
  if (bytes.find('\0') != std::string_view::npos) {
    const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
                       (bytes.size() > 3 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0);
    comets.refuse(utf16 ? "this is UTF-16 (\"Unicode\") text; save it as UTF-8" : "this is not text");
  }
  const std::string_view text = withoutByteOrderMark(bytes);
  // A text file's title may begin with a bracket too, but no quotation mark or second bracket follows it.
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  const std::size_t second = text.find_first_not_of(" \t\r\n", first + 1);
  const bool json = first != std::string_view::npos && second != std::string_view::npos &&
                    (text[first] == '[' || text[first] == '{') &&
                    std::string_view("\"{[").find(text[second]) != std::string_view::npos;
  (json ? readCometJson : readCometText)(text, comets);
  return comets.finish();
}

std::optional<double> perihelionDateFrom(int year, int month, double day) {
  // Rounding can give day 0.9999 or the day after the month's last, but no more.
  const int wholeDay = std::max(1, static_cast<int>(day));
  if (const auto start = historicalJulianDate(year, month, wholeDay)) return *start + (day - wholeDay);
  const std::optional<double> dayBefore = historicalJulianDate(year, month, wholeDay - 1);
  if (!dayBefore || day != wholeDay) return std::nullopt;
  return *dayBefore + 1;
}

bool completeRecord(CometRecord& comet) {
  comet.openingDate =
      std::clamp(std::floor(comet.perihelionDate) + 0.5, kFirstDate, std::floor(kLastDate) - 0.5);
  comet.name = std::string(trim(withoutControls(comet.name)));
  if (comet.name.empty()) comet.name = trim(withoutControls(comet.designation));
  // The type letter alone names nothing.
  if (comet.designation.size() <= 1) comet.designation = comet.name;
  comet.uniqueName = comet.name;
  return !comet.name.empty();
}

void CometCollector::add(std::string_view entry, std::size_t number,
                         const std::function<CometRecord()>& read) {
  try {
    CometRecord comet = read();
    const auto [slot, isNew] = slots_.try_emplace(comet.designation, file_.comets.size());
    if (isNew) {
      file_.comets.push_back(std::move(comet));
    } else if (comet.epoch >= file_.comets[slot->second].epoch) {
      file_.comets[slot->second] = std::move(comet);
    }
  } catch (const InputError& error) {
    if (++skipped_ > kMaxListed) return;
    file_.warnings.push_back(fmt::format("{}: {} {} is skipped: {}", fileName_, entry, number, error.what()));
  }
}

CometFile CometCollector::finish() {
  if (empty()) refuse("no comet found");
  if (skipped_ > kMaxListed)
    file_.warnings.push_back(fmt::format("{}: {} more are skipped", fileName_, skipped_ - kMaxListed));
  makeNamesUnique(file_.comets);
  return std::move(file_);
}

void CometCollector::refuse(std::string_view cause) const {
  throw InputError(
      fmt::format("{}: {}. These are read, plain or gzipped: the Minor Planet Center's CometEls.txt and "
                  "cometels.json, and JSON from JPL's Small-Body Database{}",
                  fileName_, cause, file_.warnings.empty() ? "" : "\n" + file_.warnings.front()));
}

}  // namespace tinyworlds::comet
