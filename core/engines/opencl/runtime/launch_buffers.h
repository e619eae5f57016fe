#pragma once

#include "engines/opencl/runtime/driver.h"
#include "engines/opencl/runtime/launch.h"

namespace sigmill::opencl {

using Programs = std::vector<cl::Program>;

/// ROCm's event times can run backwards, and Apple's count ticks for nanoseconds. The host's clock also sees the
/// driver's own work, so it stands in only for a device time that cannot be right.
constexpr double believableSeconds(double onDevice, double onHost) {
    return onDevice <= onHost && onDevice >= onHost / 2 ? onDevice : onHost;
}

// NOLINTBEGIN(bugprone-exception-escape): opencl.hpp's move assignment throws if the driver refuses a release.

/// What the driver needs to know of a launch. Unlike the launch it owns its data, so a call with it can be abandoned.
struct LaunchOrder {
    Programs programs;
    BufferSizes sizes;
    std::vector<KernelCall> calls;
    cl::Buffer tables;
    /// False to run the upload that is on the device again.
    bool upload = true;
    bool timed = false;
    std::uint32_t round = 0;
    /// What goes into the buffer `Text`, and the pages that it lies in.
    std::string_view text;
    std::shared_ptr<const Pages> pages;
};

struct PlacedTables {
    cl::Buffer buffer;
    /// Where each table lies in the buffer, counted in tables.
    std::vector<std::uint32_t> places;
    /// The indices of those that were not on the device before.
    std::vector<std::size_t> sent;
};

/// Keeps a batch's text pinned, so that it goes to the device with no copy on the host. Its constructor and destructor
/// call into the driver.
class PinnedText {
public:
    PinnedText(const cl::Context& context, cl::CommandQueue queue, std::shared_ptr<const Pages> pages);
    ~PinnedText();
    PinnedText(const PinnedText&) = delete;
    PinnedText& operator=(const PinnedText&) = delete;

    /// No batch has these pages any more.
    bool isOrphan() const { return pages_.use_count() == 1; }

private:
    std::shared_ptr<const Pages> pages_;
    cl::CommandQueue queue_;
    cl::Buffer buffer_;
    void* mapped_;
};

/// A queue and the buffers of one launch at a time. With several in use, one's transfers overlap another's kernels.
/// The members that are not const call into the driver, and so does the destructor.
class LaunchBuffers {
public:
    explicit LaunchBuffers(const Driver& driver);
    ~LaunchBuffers();
    LaunchBuffers(const LaunchBuffers&) = delete;
    LaunchBuffers& operator=(const LaunchBuffers&) = delete;

    bool holds(const BufferSizes& sizes) const;
    std::size_t deviceBytes() const;
    /// What was in a buffer that grows is lost.
    void reserve(const BufferSizes& sizes);

    /// Pinned host memory.
    std::span<std::uint32_t> upload() const { return upload_.host; }
    std::span<const std::uint32_t> verdicts() const { return verdicts_.host; }

    /// For one or more tables of one size. None unless all are on the device.
    std::optional<PlacedTables> find(const std::vector<TableRef>& tables) const;
    /// Sends those that are missing.
    PlacedTables send(const std::vector<TableRef>& tables);

    std::shared_ptr<PinnedText> pin(std::shared_ptr<const Pages> pages);

    /// Returns when the verdicts are here, with the seconds that the kernels took if the order is timed.
    double run(const LaunchOrder& order);

private:
    struct DeviceBuffer {
        cl::Buffer buffer;
        std::size_t words = 0;
    };
    /// A device buffer, and pinned memory of the same size that stays mapped.
    struct Mirror {
        DeviceBuffer device;
        Pages memory;
        cl::Buffer pinned;
        std::span<std::uint32_t> host;
    };
    struct TableBuffer {
        DeviceBuffer device;
        std::map<TableRef, std::uint32_t> places;
    };
    struct OwnKernel {
        cl::Kernel kernel;
        std::size_t largestGroup = 0;
    };

    void grow(DeviceBuffer& buffer, std::size_t words);
    void grow(Mirror& mirror, std::size_t words);
    void unmap(Mirror& mirror);

    cl::Context context_;
    cl::Device device_;
    cl::CommandQueue queue_;
    std::shared_ptr<std::mutex> launchMutex_;
    Mirror upload_;
    Mirror verdicts_;
    DeviceBuffer constants_;
    DeviceBuffer scratch_;
    DeviceBuffer text_;
    /// Those of a transfer that may be under way.
    std::shared_ptr<const Pages> pagesInUse_;
    /// By the words of a table.
    std::map<std::size_t, TableBuffer> tables_;
    /// Arguments belong to a kernel object, so queues cannot share one.
    std::map<std::pair<cl_program, std::string_view>, OwnKernel> kernels_;
};

// NOLINTEND(bugprone-exception-escape)

} // namespace sigmill::opencl
