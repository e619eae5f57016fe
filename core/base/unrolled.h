#pragma once

/// For loops over limbs, whose indices must be constants for the limbs to stay in registers.
#define UNROLLED _Pragma("GCC unroll 32")
#define INLINED [[gnu::always_inline]] inline
