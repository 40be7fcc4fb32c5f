#pragma once

#include <stdexcept>

namespace tinyworlds {

// Something that the user gave is wrong: an option, a value or a file. The message names the cause and
// what would be valid. On the command line it ends the program with status 2; in the window it is shown.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A file could not be opened or read, so nothing is known about what it holds.
class UnreadableFile : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace tinyworlds
