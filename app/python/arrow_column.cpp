// Arrow's C data interface and C stream interface, whose three structures are a frozen ABI.
#include "python/column.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstring>
#include <deque>

namespace sigmill::python {
namespace {

struct ArrowSchema {
    const char* format;
    const char* name;
    const char* metadata;
    std::int64_t flags;
    std::int64_t childCount;
    ArrowSchema** children;
    ArrowSchema* dictionary;
    void (*release)(ArrowSchema*);
    void* privateData;
};

struct ArrowArray {
    std::int64_t length;
    std::int64_t nullCount;
    std::int64_t offset;
    std::int64_t bufferCount;
    std::int64_t childCount;
    const void** buffers;
    ArrowArray** children;
    ArrowArray* dictionary;
    void (*release)(ArrowArray*);
    void* privateData;
};

struct ArrowStream {
    int (*getSchema)(ArrowStream*, ArrowSchema*);
    int (*getNext)(ArrowStream*, ArrowArray*);
    const char* (*getLastError)(ArrowStream*);
    void (*release)(ArrowStream*);
    void* privateData;
};

template <typename Structure>
struct Released : Structure {
    Released() : Structure{} {}
    Released(const Released&) = delete;
    Released& operator=(const Released&) = delete;
    ~Released() {
        if (this->release != nullptr)
            this->release(this);
    }
};

template <typename Structure>
Structure& inCapsule(const py::handle& capsule, const char* name) {
    void* pointer = PyCapsule_GetPointer(capsule.ptr(), name);
    if (pointer == nullptr)
        throw py::error_already_set();
    return *static_cast<Structure*>(pointer);
}

/// Buffers need not be aligned.
template <typename Number>
std::int64_t numberAt(const void* buffer, std::int64_t index) {
    Number number{};
    std::memcpy(&number, static_cast<const char*>(buffer) + index * std::int64_t{sizeof number}, sizeof number);
    return static_cast<std::int64_t>(number);
}

std::string_view bytesAt(const void* buffer, std::int64_t start, std::int64_t size) {
    return {static_cast<const char*>(buffer) + start, static_cast<std::size_t>(size)};
}

bool isNull(const ArrowArray& array, std::int64_t slot) {
    return array.nullCount != 0 && array.buffers[0] != nullptr &&
           (numberAt<std::uint8_t>(array.buffers[0], slot / 8) >> slot % 8 & 1) == 0;
}

class ArrowColumn final : public Column {
public:
    /// False if its values are neither binary nor text.
    bool setType(const ArrowSchema& schema) {
        if (schema.dictionary != nullptr)
            indexType_ = schema.format[0];
        const ArrowSchema& values = schema.dictionary != nullptr ? *schema.dictionary : schema;
        const std::string_view format = values.format;
        constexpr std::array<std::string_view, 6> variable{"z", "u", "Z", "U", "vz", "vu"};
        layout_ = format.front();
        isText_ = format.ends_with('u') || format.ends_with('U');
        if (format.starts_with("w:"))
            width_ = std::stoll(values.format + 2);
        return values.dictionary == nullptr && (format.starts_with("w:") || std::ranges::count(variable, format) > 0);
    }

    /// For the producer to fill, before `countChunk`.
    ArrowArray& addChunk() { return chunks_.emplace_back(); }
    void countChunk() { ends_.push_back(size() + static_cast<std::size_t>(chunks_.back().length)); }

    std::size_t size() const override { return ends_.empty() ? 0 : ends_.back(); }

    Cell at(std::size_t index) const override {
        const auto chunk = static_cast<std::size_t>(std::ranges::upper_bound(ends_, index) - ends_.begin());
        const ArrowArray& array = chunks_[chunk];
        const std::int64_t slot = array.offset + array.length - static_cast<std::int64_t>(ends_[chunk] - index);
        if (indexType_ == 0)
            return valueAt(array, slot);
        return isNull(array, slot) ? Cell()
                                   : valueAt(*array.dictionary, array.dictionary->offset + indexAt(array, slot));
    }

private:
    /// No index is negative, so its sign does not matter.
    std::int64_t indexAt(const ArrowArray& array, std::int64_t slot) const {
        switch (std::tolower(indexType_)) {
        case 'c':
            return numberAt<std::uint8_t>(array.buffers[1], slot);
        case 's':
            return numberAt<std::uint16_t>(array.buffers[1], slot);
        case 'i':
            return numberAt<std::uint32_t>(array.buffers[1], slot);
        default:
            return numberAt<std::int64_t>(array.buffers[1], slot);
        }
    }

    Cell valueAt(const ArrowArray& array, std::int64_t slot) const {
        if (isNull(array, slot))
            return {};
        const void* first = array.buffers[1];
        if (layout_ == 'w')
            return {bytesAt(first, slot * width_, width_)};
        if (layout_ == 'v') {
            // A view is a length, and then the value if it has 12 bytes at most, or else a prefix, a buffer and an
            // offset.
            const auto field = [&](int which) { return numberAt<std::int32_t>(first, 4 * slot + which); };
            return {field(0) <= 12 ? bytesAt(first, 16 * slot + 4, field(0))
                                   : bytesAt(array.buffers[2 + field(2)], field(3), field(0)),
                    isText_};
        }
        const auto offsetAt = layout_ == 'Z' || layout_ == 'U' ? numberAt<std::int64_t> : numberAt<std::int32_t>;
        const std::int64_t start = offsetAt(first, slot);
        return {bytesAt(array.buffers[2], start, offsetAt(first, slot + 1) - start), isText_};
    }

    char layout_ = 0;
    /// 0 without a dictionary.
    char indexType_ = 0;
    bool isText_ = false;
    std::int64_t width_ = 0;
    std::deque<Released<ArrowArray>> chunks_;
    std::vector<std::size_t> ends_;
};

} // namespace

std::unique_ptr<Column> arrowColumn(const py::object& source) {
    auto column = std::make_unique<ArrowColumn>();
    if (py::hasattr(source, "__arrow_c_array__")) {
        const py::tuple capsules = source.attr("__arrow_c_array__")();
        if (!column->setType(inCapsule<ArrowSchema>(capsules[0], "arrow_schema")))
            return nullptr;
        auto& array = inCapsule<ArrowArray>(capsules[1], "arrow_array");
        column->addChunk() = array;
        array.release = nullptr;
        column->countChunk();
        return column;
    }
    const py::object capsule = source.attr("__arrow_c_stream__")();
    auto& stream = inCapsule<ArrowStream>(capsule, "arrow_array_stream");
    const auto check = [&stream](int error) {
        if (error == 0)
            return;
        const char* why = stream.getLastError(&stream);
        throw py::value_error(std::string("The Arrow stream failed: ") + (why != nullptr ? why : std::strerror(error)));
    };
    Released<ArrowSchema> schema;
    check(stream.getSchema(&stream, &schema));
    if (!column->setType(schema))
        return nullptr;
    for (;; column->countChunk()) {
        ArrowArray& chunk = column->addChunk();
        check(stream.getNext(&stream, &chunk));
        if (chunk.release == nullptr)
            return column;
    }
}

} // namespace sigmill::python
