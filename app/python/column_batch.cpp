#include "python/column_batch.h"

#include <algorithm>
#include <utility>

namespace sigmill::python {
namespace {

std::unique_ptr<Column> columnOf(const py::object& source, Role role) {
    if (PyList_CheckExact(source.ptr()) || PyTuple_CheckExact(source.ptr()) || PyObject_CheckBuffer(source.ptr()) != 0)
        return pythonColumn(source, role);
    if (auto column = arrowColumn(source))
        return column;
    // Such as numbers for the keys' names. pyarrow and Polars spell it differently.
    for (const char* toList : {"to_pylist", "to_list"})
        if (py::hasattr(source, toList))
            return pythonColumn(source.attr(toList)(), role);
    throw py::value_error("The Arrow array of " + nameOf(role) + " holds neither binary nor text.");
}

} // namespace

ColumnBatch::ColumnBatch(const py::object& messages, const py::object& signatures, const py::object& keys)
    : messages_(columnOf(messages, Role::Messages)), signatures_(columnOf(signatures, Role::Signatures)) {
    if (py::isinstance<py::bytes>(keys))
        soleKey_ = keys.cast<std::string>();
    else
        keys_ = columnOf(keys, Role::Keys);
    for (const auto& [column, role] : {std::pair{signatures_.get(), Role::Signatures}, {keys_.get(), Role::Keys}})
        if (column != nullptr && column->size() != size())
            throw py::value_error("The lengths differ: there are " + std::to_string(size()) + " messages and " +
                                  std::to_string(column->size()) + ' ' + nameOf(role) + '.');
}

Verifier::Batch ColumnBatch::batch() {
    return {size(), std::bind_front(&ColumnBatch::read, this)};
}

bool ColumnBatch::holdMore() {
    // Few at first, so that work starts soon. Then many, since each turn may wait for the GIL.
    const std::size_t end = std::min(size(), held_ + std::clamp<std::size_t>(held_ / 2, 2048, 65536));
    for (Column* column : {messages_.get(), signatures_.get(), keys_.get()})
        if (column != nullptr)
            column->holdUpTo(end);
    const std::scoped_lock lock(mutex_);
    held_ = end;
    changed_.notify_all();
    return end < size();
}

void ColumnBatch::releaseRead() {
    std::unique_lock lock(mutex_);
    const auto ranges = std::exchange(read_, {});
    lock.unlock();
    for (const auto& [first, end] : ranges)
        for (Column* column : {messages_.get(), signatures_.get(), keys_.get()})
            if (column != nullptr)
                column->release(first, end);
}

void ColumnBatch::abandon() {
    const std::scoped_lock lock(mutex_);
    isAbandoned_ = true;
    changed_.notify_all();
}

void ColumnBatch::read(std::size_t first, std::size_t end, const std::function<void(const Verifier::Cells&)>& add) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return held_ >= end || isAbandoned_; });
    if (isAbandoned_)
        throw std::runtime_error("The batch was abandoned.");
    lock.unlock();
    for (std::size_t index = first; index < end; ++index) {
        const Cell signature = signatures_->at(index);
        add({messages_->at(index).bytes, signature.bytes, keys_ ? keys_->at(index).bytes.value_or("") : soleKey_,
             signature.isText});
    }
    lock.lock();
    read_.emplace_back(first, end);
}

} // namespace sigmill::python
