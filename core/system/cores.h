#pragma once

namespace sigmill {

/// The cores that this process may use, under its affinity mask and its container's quota.
unsigned usableCores();

/// The processor time that the calling thread has used. Unlike a clock, it stands still while others have the core.
double threadSeconds();

} // namespace sigmill
