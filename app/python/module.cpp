// `sigmill._native`: the library's calls, without the GIL and open to Ctrl-C. _native.pyi has their types.
#include "python/column_batch.h"

#include <pybind11/stl.h>

#include <algorithm>
#include <atomic>
#include <future>

namespace sigmill::python {
namespace {

using Paths = std::vector<std::string>;
using Pairs = std::vector<std::pair<std::string, std::string>>;
using KeyFiles = std::vector<std::tuple<std::string, std::string, bool>>;

std::vector<Verifier::Setting> settingsOf(const Pairs& pairs) {
    std::vector<Verifier::Setting> settings;
    for (const auto& [name, value] : pairs)
        settings.push_back({name, value});
    return settings;
}

auto withoutGil(const auto& work) {
    const py::gil_scoped_release others;
    return work();
}

/// Names of files and of keys may be any bytes.
py::str textOf(std::string_view text) {
    return py::bytes(text.data(), text.size()).attr("decode")("utf-8", "backslashreplace");
}

/// Rows as columns that become Python's objects only when they are asked for. A zero ends each text.
struct Rows {
    std::string lines;
    std::string sources, ids, keys, details;

    void addFailure(const Verifier::Row& row) {
        lines.append(reinterpret_cast<const char*>(&row.line), sizeof row.line);
        append(details, row.detail);
    }
    void add(const Verifier::Row& row) {
        addFailure(row);
        append(sources, row.source);
        append(ids, row.id);
        append(keys, row.key);
    }

private:
    static void append(std::string& column, std::string_view text) {
        column += text;
        if (text.find('\0') != text.npos)
            std::replace(column.end() - std::ssize(text), column.end(), '\0', ' ');
        column += '\0';
    }
};

py::tuple tupleOf(const Verifier::Report& report, const Rows& rows = {}) {
    py::list warnings;
    for (const std::string& warning : report.warnings)
        warnings.append(textOf(warning));
    return py::make_tuple(report.status, textOf(report.conclusion), textOf(report.json), warnings,
                          py::bytes(reinterpret_cast<const char*>(report.codes.data()), report.codes.size()),
                          py::bytes(rows.lines), py::bytes(rows.details), py::bytes(rows.sources), py::bytes(rows.ids),
                          py::bytes(rows.keys));
}

/// Only this thread can run Python's signal handlers, so the work gets another.
Verifier::Report interruptibly(const std::function<Verifier::Report(const std::stop_token&)>& work,
                               ColumnBatch* batch = nullptr) {
    std::stop_source stop;
    std::future<Verifier::Report> report = std::async(std::launch::async, work, stop.get_token());
    try {
        for (bool holdsMore = batch != nullptr;;) {
            holdsMore = holdsMore && batch->holdMore();
            if (batch != nullptr && !holdsMore)
                batch->releaseRead();
            if (PyErr_CheckSignals() != 0)
                throw py::error_already_set();
            const py::gil_scoped_release others;
            if (report.wait_for(std::chrono::milliseconds(holdsMore ? 0 : 4)) == std::future_status::ready)
                break;
        }
    } catch (...) {
        stop.request_stop();
        if (batch != nullptr)
            batch->abandon();
        const py::gil_scoped_release others;
        report.wait();
        throw;
    }
    return report.get();
}

class NativeVerifier {
public:
    NativeVerifier(const KeyFiles& keys, const Pairs& settings) : verifier_(open(keys, settings)) {}

    py::tuple verify(const py::object& messages, const py::object& signatures, const py::object& keys) {
        // So few are done before Ctrl-C could matter, unless the devices have yet to be opened.
        constexpr std::size_t fewRecords = 256;
        ColumnBatch columns(messages, signatures, keys);
        Rows rows;
        const auto work = [&](const std::stop_token& stop) {
            return verifier_.verifyBatch(columns.batch(), std::bind_front(&Rows::addFailure, &rows), stop);
        };
        const bool isBrief = isWarm_ && columns.size() <= fewRecords && !columns.holdMore();
        const Verifier::Report report = isBrief ? withoutGil([&] { return work({}); }) : interruptibly(work, &columns);
        isWarm_ = true;
        return tupleOf(report, rows);
    }

    py::tuple verifyFiles(const Paths& paths, const Pairs& settings) const {
        Rows rows;
        const auto work = [&](const std::stop_token& stop) {
            return verifier_.verifyFiles(paths, settingsOf(settings), std::bind_front(&Rows::add, &rows), stop);
        };
        const Verifier::Report report = interruptibly(work);
        return tupleOf(report, rows);
    }

private:
    static Verifier open(const KeyFiles& keys, const Pairs& settings) {
        const py::gil_scoped_release others;
        std::vector<Verifier::StoredKeyFile> files;
        for (const auto& [content, path, inFolder] : keys)
            files.push_back({content, path, inFolder});
        return Verifier::with(files, settingsOf(settings));
    }

    Verifier verifier_;
    std::atomic<bool> isWarm_ = false;
};

py::list readKeyFiles(const Paths& paths) {
    py::list list;
    for (const auto& [content, path, inFolder] : withoutGil([&] { return Verifier::readKeyFiles(paths); }))
        list.append(py::make_tuple(py::bytes(content), py::bytes(path), inFolder));
    return list;
}

py::list listDevices() {
    py::list list;
    for (const auto& [id, name, isGpu] : withoutGil(&Verifier::devices))
        list.append(py::make_tuple(id, textOf(name), isGpu));
    return list;
}

py::tuple mergeRuns(const Paths& paths, const Pairs& settings) {
    return tupleOf(
        interruptibly([&](const std::stop_token& stop) { return Verifier::merge(paths, settingsOf(settings), stop); }));
}

/// The library throws std::runtime_error for whatever its caller can put right.
void translate(std::exception_ptr failure) {
    try {
        std::rethrow_exception(std::move(failure));
    } catch (const py::builtin_exception&) {
        throw;
    } catch (const std::system_error& error) {
        PyErr_SetObject(PyExc_OSError, textOf(error.what()).ptr());
    } catch (const std::runtime_error& error) {
        PyErr_SetObject(PyExc_ValueError, textOf(error.what()).ptr());
    }
}

} // namespace
} // namespace sigmill::python

PYBIND11_MODULE(_native, native) {
    using namespace sigmill::python;
    py::register_local_exception_translator(translate);
    py::class_<NativeVerifier>(native, "Verifier")
        .def(py::init<const KeyFiles&, const Pairs&>())
        .def("verify", &NativeVerifier::verify)
        .def("verify_files", &NativeVerifier::verifyFiles);
    native.def("read_key_files", readKeyFiles).def("devices", listDevices).def("merge", mergeRuns);
    py::list names;
    for (const auto& [verdict, reason] : sigmill::Verifier::names())
        names.append(py::make_tuple(verdict, reason));
    native.attr("NAMES") = names;
    native.attr("VERSION") = SIGMILL_VERSION;
}
