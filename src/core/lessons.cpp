#include "core/lessons.h"

#include <fmt/format.h>

#include "core/parse.h"
#include "embedded/embedded.h"

namespace tinyworlds {

Script builtInLesson(std::string_view id) {
  const std::string_view known = kLessonIds.at(parseChoice(id, kLessonIds, "lesson"));
  return parseScript(embedded::read(fmt::format("assets/lessons/{}.txt", known)),
                     fmt::format("the {} lesson", known));
}

}  // namespace tinyworlds
