#include "engines/opencl/runtime/launch_buffers.h"

#include <thread>

namespace sigmill::opencl {
namespace {

constexpr std::size_t wordSize = sizeof(std::uint32_t);

/// NVIDIA's driver spins a core in every blocking call, and the cores have the next batches to parse.
void sleepUntilComplete(const cl::Event& event) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    for (;;) {
        const cl_int status = event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>();
        if (status == CL_COMPLETE)
            return;
        if (status < 0)
            throw cl::Error(status, "clEnqueueNDRangeKernel");
        std::this_thread::sleep_for(
            std::clamp<std::chrono::nanoseconds>((std::chrono::steady_clock::now() - start) / 8, 200us, 20ms));
    }
}

/// For host memory that a driver which cannot finish its queue may go on using, even while the process exits.
template <typename Memory>
void keepForEver(Memory memory) {
    static std::mutex mutex;
    static auto& kept = *new std::vector<Memory>();
    const std::scoped_lock lock(mutex);
    kept.push_back(std::move(memory));
}

/// 0 if the driver does not say. Under load NVIDIA's may have no times yet for a queue that has finished.
double secondsBetween(const cl::Event& first, const cl::Event& last) try {
    const auto nanoseconds = static_cast<std::int64_t>(last.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                                       first.getProfilingInfo<CL_PROFILING_COMMAND_START>());
    return 1e-9 * static_cast<double>(nanoseconds);
} catch (const cl::Error&) {
    return 0;
}

} // namespace

PinnedText::PinnedText(const cl::Context& context, cl::CommandQueue queue, std::shared_ptr<const Pages> pages)
    : pages_(std::move(pages)), queue_(std::move(queue)),
      buffer_(context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, pages_->size(), pages_->data()),
      mapped_(queue_.enqueueMapBuffer(buffer_, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, pages_->size())) {}

PinnedText::~PinnedText() {
    clEnqueueUnmapMemObject(queue_(), buffer_(), mapped_, 0, nullptr, nullptr);
    if (clFinish(queue_()) != CL_SUCCESS)
        keepForEver(std::move(pages_));
}

LaunchBuffers::LaunchBuffers(const Driver& driver)
    : context_(driver.context()), device_(driver.handle()), queue_(context_, device_, CL_QUEUE_PROFILING_ENABLE),
      launchMutex_(driver.launchMutex()) {}

LaunchBuffers::~LaunchBuffers() {
    // After an error, transfers may still be under way on the pinned memory. Further errors are ignored.
    clFinish(queue_());
    unmap(upload_);
    unmap(verdicts_);
    if (clFinish(queue_()) == CL_SUCCESS)
        return;
    keepForEver(std::move(upload_.memory));
    keepForEver(std::move(verdicts_.memory));
    keepForEver(std::move(pagesInUse_));
    for (const auto& [words, tables] : tables_)
        keepForEver(tables.places);
}

void LaunchBuffers::unmap(Mirror& mirror) {
    if (!mirror.host.empty())
        clEnqueueUnmapMemObject(queue_(), mirror.pinned(), mirror.host.data(), 0, nullptr, nullptr);
    mirror.host = {};
}

bool LaunchBuffers::holds(const BufferSizes& sizes) const {
    return upload_.host.size() >= sizes.upload && verdicts_.host.size() >= sizes.verdicts &&
           constants_.words >= sizes.constants && scratch_.words >= sizes.scratch && text_.words >= sizes.text;
}

std::size_t LaunchBuffers::deviceBytes() const {
    std::size_t words = upload_.device.words + verdicts_.device.words + constants_.words + scratch_.words + text_.words;
    for (const auto& [size, tables] : tables_)
        words += tables.device.words;
    return words * wordSize;
}

void LaunchBuffers::reserve(const BufferSizes& sizes) {
    grow(upload_, sizes.upload);
    grow(verdicts_, sizes.verdicts);
    grow(constants_, sizes.constants);
    grow(scratch_, sizes.scratch);
    grow(text_, sizes.text);
}

void LaunchBuffers::grow(DeviceBuffer& buffer, std::size_t words) {
    if (buffer.words >= words)
        return;
    // Launches differ a little in size, and allocating stalls every queue.
    constexpr std::size_t pageWords = Pages::pageSize / wordSize;
    words = ((words + words / 8) / pageWords + 4) * pageWords;
    buffer = {cl::Buffer(context_, CL_MEM_READ_WRITE, words * wordSize), words};
}

void LaunchBuffers::grow(Mirror& mirror, std::size_t words) {
    if (mirror.host.size() >= words)
        return;
    unmap(mirror);
    queue_.finish();
    grow(mirror.device, words);
    const std::size_t size = mirror.device.words * wordSize;
    // Every queue stalls while the driver pins. That takes an eighth as long for huge pages that are already there as
    // for memory that it has to allocate.
    mirror.pinned = cl::Buffer();
    mirror.memory = Pages(size);
    for (std::size_t at = 0; at < size; at += Pages::pageSize)
        mirror.memory.data()[at] = 0;
    mirror.pinned = cl::Buffer(context_, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, size, mirror.memory.data());
    void* host = queue_.enqueueMapBuffer(mirror.pinned, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, size);
    mirror.host = {static_cast<std::uint32_t*>(host), mirror.device.words};
}

std::optional<PlacedTables> LaunchBuffers::find(const std::vector<TableRef>& tables) const {
    const auto held = tables_.find(tables.front()->size());
    if (held == tables_.end())
        return std::nullopt;
    PlacedTables placed{held->second.device.buffer};
    for (const TableRef& table : tables) {
        if (!held->second.places.contains(table))
            return std::nullopt;
        placed.places.push_back(held->second.places.at(table));
    }
    return placed;
}

PlacedTables LaunchBuffers::send(const std::vector<TableRef>& tables) {
    const std::size_t words = tables.front()->size();
    TableBuffer& held = tables_[words];
    const auto missing = std::ranges::count_if(tables, [&](const auto& table) { return !held.places.contains(table); });
    if ((held.places.size() + static_cast<std::size_t>(missing)) * words > held.device.words) {
        held.places.clear();
        grow(held.device, 2 * tables.size() * words);
    }
    PlacedTables placed{held.device.buffer};
    for (const TableRef& table : tables) {
        const auto [entry, isNew] = held.places.emplace(table, static_cast<std::uint32_t>(held.places.size()));
        if (isNew) {
            queue_.enqueueWriteBuffer(placed.buffer, CL_FALSE, entry->second * words * wordSize, words * wordSize,
                                      table->data());
            placed.sent.push_back(placed.places.size());
        }
        placed.places.push_back(entry->second);
    }
    return placed;
}

std::shared_ptr<PinnedText> LaunchBuffers::pin(std::shared_ptr<const Pages> pages) {
    return std::make_shared<PinnedText>(context_, queue_, std::move(pages));
}

double LaunchBuffers::run(const LaunchOrder& order) {
    const auto lock = launchMutex_ ? std::unique_lock(*launchMutex_) : std::unique_lock<std::mutex>();
    pagesInUse_ = order.pages;
    if (!order.text.empty())
        queue_.enqueueWriteBuffer(text_.buffer, CL_FALSE, 0, order.text.size(), order.text.data());
    if (order.upload)
        queue_.enqueueWriteBuffer(upload_.device.buffer, CL_FALSE, 0, order.sizes.upload * wordSize,
                                  upload_.host.data());
    const std::array<const cl::Buffer*, 6> buffers{&upload_.device.buffer,   &constants_.buffer, &scratch_.buffer,
                                                   &verdicts_.device.buffer, &order.tables,      &text_.buffer};
    if (order.timed)
        queue_.finish();
    const auto start = std::chrono::steady_clock::now();
    std::vector<cl::Event> kernelEvents;
    for (const KernelCall& call : order.calls) {
        const cl::Program& program = order.programs.at(call.program);
        auto& [kernel, largestGroup] = kernels_[{program(), call.kernel}];
        if (!kernel()) {
            kernel = cl::Kernel(program, call.kernel);
            largestGroup = kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device_);
        }
        cl_uint index = 0;
        for (const Argument argument : call.arguments) {
            if (argument == Argument::Round)
                kernel.setArg(index++, order.round);
            else
                kernel.setArg(index++, *buffers.at(static_cast<std::size_t>(argument)));
        }
        for (const std::uint32_t value : call.values)
            kernel.setArg(index++, value);
        queue_.enqueueNDRangeKernel(kernel, cl::NullRange, call.globalSize, groupWithin(call.localSize, largestGroup),
                                    nullptr, order.timed ? &kernelEvents.emplace_back() : nullptr);
    }
    double seconds = 0;
    if (order.timed) {
        queue_.finish();
        const std::chrono::duration<double> onHost = std::chrono::steady_clock::now() - start;
        seconds = believableSeconds(secondsBetween(kernelEvents.front(), kernelEvents.back()), onHost.count());
    }
    cl::Event arrival;
    if (order.sizes.verdicts == 0)
        queue_.enqueueMarkerWithWaitList(nullptr, &arrival);
    else
        queue_.enqueueReadBuffer(verdicts_.device.buffer, CL_FALSE, 0, order.sizes.verdicts * wordSize,
                                 verdicts_.host.data(), nullptr, &arrival);
    queue_.flush();
    sleepUntilComplete(arrival);
    pagesInUse_.reset();
    return seconds;
}

} // namespace sigmill::opencl
