#pragma once

#include "engines/opencl/rsa/launch.h"
#include "engines/opencl/rsa/reduction_table.h"
#include "engines/opencl/runtime/opencl.h"

namespace sigmill {
class Driver;
}

namespace sigmill::opencl {

// NOLINTNEXTLINE(bugprone-exception-escape): opencl.hpp's move assignment throws if the driver refuses a release.
struct Programs {
    cl::Program arithmetic;
    cl::Program padding;
};

/// What a slot needs to know of a launch. Unlike the launch it owns its data, so a call with it can be abandoned.
struct LaunchOrder {
    Programs programs;
    Layout layout{};
    std::vector<KernelCall> calls;
    bool usesTables = false;
    /// False to run the upload that is on the device again.
    bool upload = true;
    bool timed = false;
    std::uint32_t round = 0;
};

/// A queue and the buffers of one launch at a time. With several slots in use, one's transfers overlap another's
/// kernels. The members that are not const call into the driver, and so does the destructor.
class LaunchBuffers {
public:
    explicit LaunchBuffers(const Driver& driver);
    ~LaunchBuffers();
    LaunchBuffers(const LaunchBuffers&) = delete;
    LaunchBuffers& operator=(const LaunchBuffers&) = delete;

    bool holds(const Layout& layout) const;
    /// Grows the buffers to hold the layout. What was in them is lost.
    void reserve(const Layout& layout);

    /// Pinned host memory.
    std::span<std::uint32_t> upload() const { return upload_.host; }
    std::span<const std::uint32_t> verdicts() const { return verdicts_.host; }

    /// Where a table lies on the device, if it does.
    std::optional<std::uint32_t> tablePlace(std::size_t words, const TableRef& table) const;
    /// Sees to it that all these tables are on the device, and returns the indices of those that it had to send.
    std::vector<std::size_t> shelve(std::size_t words, const std::vector<TableRef>& tables);

    /// Returns when the verdicts are here, with the seconds that the kernels took if the order is timed.
    double run(const LaunchOrder& order);

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): opencl.hpp's move assignment throws if the driver refuses a release.
    struct DeviceBuffer {
        cl::Buffer buffer;
        std::size_t words = 0;
    };
    /// A device buffer, and pinned memory of the same size that stays mapped.
    struct Mirror {
        DeviceBuffer device;
        LargeBuffer memory;
        cl::Buffer pinned;
        std::span<std::uint32_t> host;
    };
    struct Shelf {
        DeviceBuffer device;
        std::map<TableRef, std::uint32_t> places;
    };

    void grow(DeviceBuffer& buffer, std::size_t words);
    void grow(Mirror& mirror, std::size_t words);
    void unmap(Mirror& mirror);
    cl::Kernel& kernelOf(const LaunchOrder& order, const KernelCall& call);

    cl::Context context_;
    cl::CommandQueue queue_;
    std::shared_ptr<std::mutex> turns_;
    Mirror upload_;
    Mirror verdicts_;
    DeviceBuffer constants_;
    DeviceBuffer blocks_;
    /// By the words of the size class.
    std::map<std::size_t, Shelf> shelves_;
    /// Arguments belong to a kernel object, so slots cannot share them.
    std::map<std::pair<cl_program, std::string_view>, cl::Kernel> kernels_;
};

} // namespace sigmill::opencl
