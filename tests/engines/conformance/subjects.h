#pragma once

#include "engines/engine.h"

namespace sigmill::test {

/// One variant of one engine, and the shapes to try it on.
struct Subject {
    /// Such as "opencl:0/fp64".
    std::string name;
    std::string variant;
    std::shared_ptr<Engine> engine;
    std::vector<Shape> shapes;
};

/// OpenSSL, which confirms what the trials expect, and then every variant of the devices that `SIGMILL_TEST_DEVICE`
/// lists, by default `simd` and `opencl:0` where they exist. `SIGMILL_TEST_VARIANT` lists the only variants to take.
/// Throws Error if a listed device or variant is missing, or under `SIGMILL_REQUIRE_ALL` if there is no OpenCL device.
///
/// A kernel takes seconds to build, so OpenCL variants share out the padded schemes of the sizes other than 2048 bits,
/// unless `SIGMILL_TEST_ALL_SHAPES` is set.
std::vector<Subject> openSubjects();

} // namespace sigmill::test
