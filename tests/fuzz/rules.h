// What must hold of any bytes, for the parsers that are no signature format. A broken rule aborts.
#pragma once

#include <filesystem>
#include <string_view>

namespace sigmill {

void require(bool holds, const char* rule);

void holdKeyRules(std::string_view content);
void holdFlatJsonRules(std::string_view lines);
/// Takes the bytes for a signature on a curve, and for the block that an RSA signature opens to.
void holdDiagnosisRules(std::string_view block);
/// Takes them for saved results, and for a reproducer's `launch.txt` with, after a NUL, a buffer. Writes into `folder`.
void holdSavedFileRules(std::string_view content, const std::filesystem::path& folder);

void holdChecksumListRules(std::string_view text);
void holdArchiveRules(const std::filesystem::path& file);

} // namespace sigmill
