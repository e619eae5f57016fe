#include "python/column.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sigmill::python {
namespace {

py::object madeByPython(PyObject* object) {
    if (object == nullptr)
        throw py::error_already_set();
    return py::reinterpret_steal<py::object>(object);
}

/// Holds each cell as `bytes` or as an ASCII `str`, which never change.
class ObjectColumn final : public Column {
public:
    ObjectColumn(py::object source, std::optional<py::buffer_info> array, Role role)
        : source_(std::move(source)), array_(std::move(array)), role_(role), size_(py::len(source_)),
          held_(std::make_unique_for_overwrite<PyObject*[]>(size_)) {}
    ~ObjectColumn() override { release(0, heldEnd_); }

    std::size_t size() const override { return size_; }

    Cell at(std::size_t index) const override {
        PyObject* cell = held_[index];
        if (cell == nullptr)
            return {};
        if (PyBytes_Check(cell))
            return {std::string_view(PyBytes_AS_STRING(cell), static_cast<std::size_t>(PyBytes_GET_SIZE(cell)))};
        return {std::string_view(static_cast<const char*>(PyUnicode_DATA(cell)),
                                 static_cast<std::size_t>(PyUnicode_GET_LENGTH(cell))),
                true};
    }

    void holdUpTo(std::size_t end) override {
        for (; heldEnd_ < end; ++heldEnd_) {
            if (!array_ && static_cast<std::size_t>(PySequence_Fast_GET_SIZE(source_.ptr())) != size_)
                throw py::value_error("The list of " + nameOf(role_) + " changed its length while it was verified.");
            __builtin_prefetch(item(std::min(heldEnd_ + lookAhead, size_ - 1)), 1);
            PyObject* cell = item(heldEnd_);
            auto kept = py::reinterpret_borrow<py::object>(cell);
            if (cell != nullptr && !PyBytes_Check(cell) && !(PyUnicode_Check(cell) && PyUnicode_IS_COMPACT_ASCII(cell)))
                kept = converted(kept);
            held_[heldEnd_] = kept.release().ptr();
        }
    }

    void release(std::size_t first, std::size_t end) override {
        for (std::size_t index = first; index < end; ++index) {
            if (held_[index] == nullptr)
                continue;
            __builtin_prefetch(held_[std::min(index + lookAhead, end - 1)], 1);
            Py_DECREF(std::exchange(held_[index], nullptr));
        }
    }

private:
    /// The objects lie all over the heap.
    static constexpr std::size_t lookAhead = 16;

    PyObject* item(std::size_t index) const {
        if (!array_)
            return PySequence_Fast_ITEMS(source_.ptr())[index];
        const auto offset = static_cast<py::ssize_t>(index) * array_->strides[0];
        return *reinterpret_cast<PyObject* const*>(static_cast<const char*>(array_->ptr) + offset);
    }

    /// Null for a missing value.
    py::object converted(const py::object& value) const {
        PyObject* cell = value.ptr();
        if (PyUnicode_Check(cell)) {
            const py::object bytes = madeByPython(PyUnicode_AsEncodedString(cell, "utf-8", "surrogatepass"));
            // A signature stays text.
            return role_ != Role::Signatures ? bytes : py::str(bytes.attr("decode")("ascii", "backslashreplace"));
        }
        if (PyByteArray_Check(cell) || PyMemoryView_Check(cell))
            return madeByPython(PyBytes_FromObject(cell));
        const std::string_view type = Py_TYPE(cell)->tp_name;
        const bool isFloat = PyFloat_Check(cell);
        const double number = isFloat ? PyFloat_AS_DOUBLE(cell) : 0;
        if (value.is_none() || std::isnan(number) || type.ends_with("NAType"))
            return {};
        // pandas reads names such as 7 as numbers, and as 7.0 where some are missing.
        if (role_ == Role::Keys && !PyBool_Check(cell) &&
            (PyIndex_Check(cell) || (isFloat && std::fmod(number, 1) == 0)))
            return py::str(py::int_(value));
        throw py::value_error(nameOf(role_) + "[" + std::to_string(heldEnd_) + "] is of type " + std::string(type) +
                              ", and must be bytes, str or None.");
    }

    py::object source_;
    std::optional<py::buffer_info> array_;
    Role role_;
    std::size_t size_;
    std::unique_ptr<PyObject*[]> held_;
    std::size_t heldEnd_ = 0;
};

/// NumPy's type `S` cannot tell its padding from a signature's last bytes, which are zeros once in 256. DER states its
/// length, and all other signatures here have a multiple of 32 bytes, unless they fill the width.
std::size_t signatureLength(std::string_view padded, std::size_t stripped) {
    constexpr std::size_t step = 32;
    constexpr std::size_t mostZeros = 8;
    if (stripped > 2 && padded[0] == 0x30 && padded[2] == 0x02)
        if (const std::size_t stated = 2U + static_cast<unsigned char>(padded[1]);
            stated >= stripped && stated <= padded.size())
            return stated;
    const std::size_t rounded = (stripped + step - 1) / step * step;
    return stripped == 0 ? 0 : padded.size() - stripped <= mostZeros ? padded.size() : std::min(rounded, padded.size());
}

class FixedWidthColumn final : public Column {
public:
    FixedWidthColumn(py::buffer_info array, Role role)
        : array_(std::move(array)), role_(role), isPadded_(array_.format.ends_with('s')),
          width_(static_cast<std::size_t>(array_.ndim == 2 ? array_.shape[1] : array_.itemsize)) {}

    std::size_t size() const override { return static_cast<std::size_t>(array_.shape[0]); }

    Cell at(std::size_t index) const override {
        const auto offset = static_cast<py::ssize_t>(index) * array_.strides[0];
        const std::string_view cell(static_cast<const char*>(array_.ptr) + offset, width_);
        if (!isPadded_)
            return {cell};
        const std::size_t stripped = cell.find_last_not_of('\0') + 1;
        return {cell.substr(0, role_ == Role::Signatures ? signatureLength(cell, stripped) : stripped)};
    }

private:
    py::buffer_info array_;
    Role role_;
    bool isPadded_;
    std::size_t width_;
};

} // namespace

std::unique_ptr<Column> pythonColumn(const py::object& source, Role role) {
    if (PyList_CheckExact(source.ptr()) || PyTuple_CheckExact(source.ptr()))
        return std::make_unique<ObjectColumn>(source, std::nullopt, role);
    py::buffer_info array = py::buffer(source).request();
    if (array.ndim == 1 && array.format == "O")
        return std::make_unique<ObjectColumn>(source, std::move(array), role);
    const bool hasRows = array.ndim == 2 && array.format == "B" && (array.strides[1] == 1 || array.shape[1] <= 1);
    if (!hasRows && !(array.ndim == 1 && (array.format.ends_with('s') || array.format.ends_with('x'))))
        throw py::value_error("The array of " + nameOf(role) + " must have one dimension, or be rows of uint8.");
    return std::make_unique<FixedWidthColumn>(std::move(array), role);
}

} // namespace sigmill::python
