#include "engines/opencl/runtime/launch_buffers.h"

#include "engines/opencl/runtime/driver.h"

#include <thread>

namespace sigmill::opencl {
namespace {

constexpr std::size_t wordSize = sizeof(std::uint32_t);
constexpr std::size_t pageSize = 4096;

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

} // namespace

LaunchBuffers::LaunchBuffers(const Driver& driver)
    : context_(driver.context()), queue_(context_, driver.handle(), CL_QUEUE_PROFILING_ENABLE),
      turns_(driver.launchTurns()) {}

LaunchBuffers::~LaunchBuffers() {
    // After an error, transfers may still be under way on the pinned memory. There is no one to tell of another.
    clFinish(queue_());
    unmap(upload_);
    unmap(verdicts_);
    if (clFinish(queue_()) == CL_SUCCESS)
        return;
    keepForEver(std::move(upload_.memory));
    keepForEver(std::move(verdicts_.memory));
    for (const auto& [words, shelf] : shelves_)
        keepForEver(shelf.places);
}

void LaunchBuffers::unmap(Mirror& mirror) {
    if (!mirror.host.empty())
        clEnqueueUnmapMemObject(queue_(), mirror.pinned(), mirror.host.data(), 0, nullptr, nullptr);
    mirror.host = {};
}

bool LaunchBuffers::holds(const Layout& layout) const {
    return upload_.host.size() >= layout.uploadWords() && verdicts_.host.size() >= layout.records &&
           constants_.words >= layout.keyConstants(layout.keys) && blocks_.words >= layout.blockWords();
}

void LaunchBuffers::reserve(const Layout& layout) {
    grow(upload_, layout.uploadWords());
    grow(verdicts_, layout.records);
    grow(constants_, layout.keyConstants(layout.keys));
    grow(blocks_, layout.blockWords());
}

void LaunchBuffers::grow(DeviceBuffer& buffer, std::size_t words) {
    if (buffer.words >= words)
        return;
    // Launches differ a little in size, and allocating stalls every queue.
    constexpr std::size_t pageWords = pageSize / wordSize;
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
    mirror.memory.clear();
    const ByteSpan room = mirror.memory.extend(size + pageSize);
    const ByteSpan pages = room.subspan(-reinterpret_cast<std::uintptr_t>(room.data()) % pageSize, size);
    for (std::size_t at = 0; at < size; at += pageSize)
        pages[at] = 0;
    mirror.pinned = cl::Buffer(context_, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, size, pages.data());
    void* host = queue_.enqueueMapBuffer(mirror.pinned, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, size);
    mirror.host = {static_cast<std::uint32_t*>(host), mirror.device.words};
}

std::optional<std::uint32_t> LaunchBuffers::tablePlace(std::size_t words, const TableRef& table) const {
    const auto shelf = shelves_.find(words);
    if (shelf == shelves_.end() || !shelf->second.places.contains(table))
        return std::nullopt;
    return shelf->second.places.at(table);
}

std::vector<std::size_t> LaunchBuffers::shelve(std::size_t words, const std::vector<TableRef>& tables) {
    const Layout layout{.words = words};
    Shelf& shelf = shelves_[words];
    const auto missing =
        std::ranges::count_if(tables, [&](const auto& table) { return !shelf.places.contains(table); });
    if (layout.table(shelf.places.size() + static_cast<std::size_t>(missing)) > shelf.device.words) {
        shelf.places.clear();
        grow(shelf.device, layout.table(2 * tables.size()));
    }
    std::vector<std::size_t> sent;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const auto place = static_cast<std::uint32_t>(shelf.places.size());
        if (!shelf.places.emplace(tables[index], place).second)
            continue;
        queue_.enqueueWriteBuffer(shelf.device.buffer, CL_FALSE, layout.table(place) * wordSize,
                                  tables[index]->size() * wordSize, tables[index]->data());
        sent.push_back(index);
    }
    return sent;
}

cl::Kernel& LaunchBuffers::kernelOf(const LaunchOrder& order, const KernelCall& call) {
    const cl::Program& program = &call == &order.calls.back() ? order.programs.padding : order.programs.arithmetic;
    cl::Kernel& kernel = kernels_[{program(), call.kernel}];
    if (!kernel())
        kernel = cl::Kernel(program, call.kernel);
    return kernel;
}

double LaunchBuffers::run(const LaunchOrder& order) {
    const auto turn = turns_ ? std::unique_lock(*turns_) : std::unique_lock<std::mutex>();
    if (order.upload)
        queue_.enqueueWriteBuffer(upload_.device.buffer, CL_FALSE, 0, order.layout.uploadWords() * wordSize,
                                  upload_.host.data());
    const DeviceBuffer& constants = order.usesTables ? shelves_.at(order.layout.words).device : constants_;
    const std::array<const DeviceBuffer*, 4> buffers{&upload_.device, &constants, &blocks_, &verdicts_.device};
    std::vector<cl::Event> kernelEvents;
    for (const KernelCall& call : order.calls) {
        cl::Kernel& kernel = kernelOf(order, call);
        for (cl_uint index = 0; const Argument argument : call.arguments) {
            if (argument == Argument::Round)
                kernel.setArg(index++, order.round);
            else
                kernel.setArg(index++, buffers.at(static_cast<std::size_t>(argument))->buffer);
        }
        queue_.enqueueNDRangeKernel(kernel, cl::NullRange, call.globalSize, call.localSize, nullptr,
                                    order.timed ? &kernelEvents.emplace_back() : nullptr);
    }
    cl::Event arrival;
    queue_.enqueueReadBuffer(verdicts_.device.buffer, CL_FALSE, 0, order.layout.records * wordSize,
                             verdicts_.host.data(), nullptr, &arrival);
    queue_.flush();
    sleepUntilComplete(arrival);
    if (!order.timed)
        return 0;
    return 1e-9 * static_cast<double>(kernelEvents.back().getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                      kernelEvents.front().getProfilingInfo<CL_PROFILING_COMMAND_START>());
}

} // namespace sigmill::opencl
