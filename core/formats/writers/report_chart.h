#pragma once

#include "formats/writers/summary.h"

namespace sigmill {

/// An SVG element that plots the records a second over a run. The page's style sheet colours it.
std::string throughputChart(std::span<const Milestone> timeline);

} // namespace sigmill
