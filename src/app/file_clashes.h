// Keeps a run's outputs off its inputs and off each other, under whatever name or link.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "app/options.h"

namespace tinyworlds {

std::vector<std::filesystem::path> outputsOf(const Options& options);

// The script, and the files that its lines name.
std::vector<std::filesystem::path> inputsOf(const Script& script);

// These throw InputError.
void checkNotAnOutput(const std::filesystem::path& input, std::span<const std::filesystem::path> outputs);
void checkFilesDiffer(const Options& options);

}  // namespace tinyworlds
