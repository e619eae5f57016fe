#pragma once

#include <random>
#include <string>
#include <vector>

namespace sigmill::test {

/// The type and the data of some records of every type, as people and programs write them.
std::vector<std::string> recordSamples();

/// The text with a few characters or words changed.
std::string mutatedRecord(std::string text, const std::vector<std::string>& others, std::mt19937& random);

} // namespace sigmill::test
