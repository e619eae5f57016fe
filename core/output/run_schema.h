// What the writer and the reader of a saved run must agree on.
#pragma once

#include "output/run_facts.h"

namespace sigmill {

/// A file is read only if its schema is this text, so any change to it is a new version.
inline constexpr const char* runSchema = R"(
CREATE TABLE run (date TEXT, host TEXT, processor TEXT, system TEXT, version TEXT, openssl TEXT, folder TEXT,
    seconds REAL, interrupted INT, wrong_answer INT, self_keyed INT, read_bytes INT, total_bytes INT, loaded_keys INT,
    passed_over_files INT, passed_over_lines INT, excluded_files INT, shares INT, input_digest TEXT);
CREATE TABLE options (name TEXT, value TEXT);
CREATE TABLE arguments (role TEXT, path TEXT);
CREATE TABLE inputs (role TEXT, path TEXT, bytes INT, modified INT, sha256 TEXT);
CREATE TABLE keys (name TEXT, kind TEXT, fingerprint TEXT);
CREATE TABLE counts (verdict TEXT, reason TEXT, records INT);
CREATE TABLE key_counts (key TEXT, valid INT, invalid INT, error INT, skipped INT);
CREATE TABLE skipped_algorithms (algorithm TEXT, records INT);
CREATE TABLE devices (id TEXT, name TEXT, variant TEXT, state TEXT, records INT,
    both_accepted INT, both_rejected INT, only_device_accepted INT, only_openssl_accepted INT);
CREATE TABLE notes (kind TEXT, text TEXT, sentence TEXT);
CREATE TABLE timeline (seconds REAL, records INT);
CREATE TABLE agreement (seconds REAL,
    both_accepted INT, both_rejected INT, only_device_accepted INT, only_openssl_accepted INT);
CREATE TABLE rates (sample INT, device INT, per_second REAL);
CREATE TABLE failures (source TEXT, line INT, id TEXT, key TEXT, verdict TEXT, reason TEXT, detail TEXT);
CREATE TABLE valid_records (source TEXT, line INT, id TEXT, key TEXT, verdict TEXT, reason TEXT, detail TEXT);
CREATE TABLE records (position INTEGER PRIMARY KEY, algorithm TEXT, sentence INT, subject TEXT, issuer TEXT);
CREATE TABLE sentences (id INTEGER PRIMARY KEY, sentence TEXT);
)";
/// What earlier versions lack of that, with the version that added it.
inline constexpr std::array<std::pair<int, std::string_view>, 3> addedColumns{
    {{2, ", excluded_files INT"}, {3, ", shares INT, input_digest TEXT"}, {3, ", subject TEXT, issuer TEXT"}}};

/// A summary's lists of notes, by their `kind`.
auto noteListsOf(auto& summary) {
    return std::array{std::pair{"warning", &summary.warnings}, std::pair{"input-failure", &summary.inputFailures},
                      std::pair{"input-warning", &summary.inputWarnings}, std::pair{"remark", &summary.remarks}};
}

} // namespace sigmill
