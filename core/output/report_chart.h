#pragma once

#include "output/summary.h"

namespace sigmill {

/// An SVG element that plots the records a second over a run. The page's style sheet colours it.
std::string throughputChart(std::span<const Milestone> timeline);

} // namespace sigmill
