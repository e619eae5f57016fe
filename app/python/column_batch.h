#pragma once

#include "python/column.h"

#include <sigmill/verifier.h>

#include <condition_variable>
#include <mutex>

namespace sigmill::python {

/// Three columns as the library's batch. Counting references takes about as long as a GPU does to verify, so the
/// calling thread holds and releases the cells while the library's threads work on those in between.
class ColumnBatch {
public:
    /// `keys` may be one name for all, as `bytes`. Throws ValueError for columns of different lengths.
    ColumnBatch(const py::object& messages, const py::object& signatures, const py::object& keys);

    std::size_t size() const { return messages_->size(); }
    /// Its reader waits until its cells are held.
    Verifier::Batch batch();

    /// With the GIL: holds some more cells. False once all are held.
    bool holdMore();
    /// With the GIL: releases those that were read.
    void releaseRead();
    /// Makes the reader throw.
    void abandon();

private:
    void read(std::size_t first, std::size_t end, const std::function<void(const Verifier::Cells&)>& add);

    std::unique_ptr<Column> messages_;
    std::unique_ptr<Column> signatures_;
    std::unique_ptr<Column> keys_;
    std::string soleKey_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t held_ = 0;
    bool isAbandoned_ = false;
    std::vector<std::pair<std::size_t, std::size_t>> read_;
};

} // namespace sigmill::python
