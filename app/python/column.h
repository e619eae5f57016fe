// A column of messages, signatures or key names, which the library's threads read without the GIL.
#pragma once

#include <cstdint>
#include <pybind11/pybind11.h>

#include <memory>
#include <optional>
#include <string_view>

namespace sigmill::python {

namespace py = pybind11;

struct Cell {
    /// None for a missing value.
    std::optional<std::string_view> bytes;
    bool isText = false;
};

enum class Role : std::uint8_t { Messages, Signatures, Keys };

inline std::string nameOf(Role role) {
    return role == Role::Messages ? "messages" : role == Role::Signatures ? "signatures" : "keys";
}

/// Everything but `at` needs the GIL.
class Column {
public:
    virtual ~Column() = default;
    virtual std::size_t size() const = 0;
    /// For a cell that is held.
    virtual Cell at(std::size_t index) const = 0;
    /// Keeps the next cells alive, up to before `end`, whatever other threads do to their container.
    virtual void holdUpTo(std::size_t /*end*/) {}
    virtual void release(std::size_t /*first*/, std::size_t /*end*/) {}
};

/// For a list, a tuple, or NumPy's array of objects, of `S`, of `V` or of rows of bytes.
std::unique_ptr<Column> pythonColumn(const py::object& source, Role role);
/// For an object of Arrow's PyCapsule interface. Null if it holds neither binary nor text.
std::unique_ptr<Column> arrowColumn(const py::object& source);

} // namespace sigmill::python
