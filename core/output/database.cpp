#include "output/database.h"

#include "system/paths.h"

#include <sqlite3.h>

#include <algorithm>

namespace sigmill {

Database::Database(const std::filesystem::path& path, Access access, std::string shownName)
    : access_(access), name_(std::move(shownName)), handle_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    // An absolute path is never taken for a URI. One thread writes, to a draft that nobody else knows.
    const int status =
        sqlite3_open_v2(absolute(path).string().c_str(), &opened,
                        (access == Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) | SQLITE_OPEN_NOMUTEX,
                        sqliteWithoutLocks);
    handle_.reset(opened);
    check(status);
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        check(sqlite3_db_config(opened, feature, 0, nullptr));
    sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, 1 << 20);
    // This also bounds the statements of a file's schema, which SQLite parses before any of ours.
    sqlite3_limit(opened, SQLITE_LIMIT_SQL_LENGTH, 8 << 10);
    std::error_code error;
    fileSize_ = file_size(path, error);
}

void Database::execute(const char* statements) {
    check(sqlite3_exec(handle_.get(), statements, nullptr, nullptr, nullptr));
}

void Database::check(int status) const {
    if (status == SQLITE_NOMEM)
        throw std::bad_alloc();
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        throw Error(Note(access_ == Access::Read ? PHRASE("core", "%1 cannot be read as a saved run: %2.")
                                                 : PHRASE("core", "Cannot write %1: %2"),
                         name_, sqlite3_errmsg(handle_.get())));
}

Statement::Statement(Database& database, const std::string& sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    database.check(sqlite3_prepare_v2(database.handle_.get(), sql.c_str(), -1, &prepared, nullptr));
    handle_.reset(prepared);
}

void Statement::bind(int place, std::string_view value) {
    // A null pointer would bind NULL.
    database_.check(sqlite3_bind_text64(handle_.get(), place, value.empty() ? "" : value.data(), value.size(),
                                        SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind(int place, double value) {
    database_.check(sqlite3_bind_double(handle_.get(), place, value));
}

void Statement::bindInteger(int place, std::int64_t value) {
    database_.check(sqlite3_bind_int64(handle_.get(), place, value));
}

void Statement::finish() {
    next();
    database_.check(sqlite3_reset(handle_.get()));
}

bool Statement::next() {
    const int status = sqlite3_step(handle_.get());
    database_.check(status);
    return status == SQLITE_ROW;
}

std::size_t Statement::leastRowSize() const {
    // A cell's pointer, length and rowid, and a byte for each column's type.
    std::size_t size = 4;
    for (int column = 0; column < sqlite3_column_count(handle_.get()); ++column) {
        const int type = sqlite3_column_type(handle_.get(), column);
        size += 1 + (type == SQLITE_TEXT || type == SQLITE_BLOB ? text(column).size() : 0);
    }
    return size;
}

std::string_view Statement::text(int column) const {
    const auto* start = reinterpret_cast<const char*>(sqlite3_column_text(handle_.get(), column));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

std::uint64_t Statement::count(int column) const {
    return static_cast<std::uint64_t>(std::max<std::int64_t>(integer(column), 0));
}

double Statement::real(int column) const {
    return std::clamp(sqlite3_column_double(handle_.get(), column), 0.0, 1e18);
}

} // namespace sigmill
