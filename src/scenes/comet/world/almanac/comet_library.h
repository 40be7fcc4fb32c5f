// The comet files that have been read. Every instance of the scene shares one, so each file is read once:
// a pipe cannot be read again, and a file may be gone by the time that a comparison copies the scene.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "scenes/comet/world/almanac/comet_list.h"

namespace tinyworlds::comet {

// Each call throws InputError, and then changes nothing.
class CometLibrary {
 public:
  std::shared_ptr<const CometList> listOf(const std::string& path) {
    if (!lists_.contains(path)) readAgain(path);
    return lists_.at(path);
  }
  void readAgain(const std::string& path) {
    lists_.insert_or_assign(path, std::make_shared<CometList>(path));
  }

 private:
  std::map<std::string, std::shared_ptr<const CometList>> lists_;
};

}  // namespace tinyworlds::comet
