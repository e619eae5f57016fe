#pragma once

#include "keys/key_set.h"

#include <filesystem>
#include <stop_token>

namespace sigmill {

class FileDigests;

/// The keys of files and of folders with all that is below them. A key that cannot be used, and a folder's file that
/// holds no keys, go to `KeySet::passedOver()`. Throws Error for a path that cannot be read and if no usable key is
/// left, and Stopped. `digests`, if given, gets those of the files as they were read.
std::shared_ptr<const KeySet> loadKeys(const std::vector<std::filesystem::path>& paths, std::stop_token stop = {},
                                       const std::shared_ptr<FileDigests>& digests = {});

/// As `loadKeys`, but every file that cannot be used goes to `passedOver()`, and the set may be empty.
std::shared_ptr<const KeySet> readKeyFiles(const std::vector<std::filesystem::path>& paths, std::stop_token stop,
                                           const std::shared_ptr<FileDigests>& digests = {});

/// Whether a key file's failure ends a run.
inline bool isFatalToKeys(const Error& failure, bool inFolder) {
    return !inFolder || failure.note().has(NoteTag::MayHideRevocation);
}

/// Adds the keys in a file's content. They also answer to `fileName`, with and without its extension.
/// Throws Error if the content is in no key format.
void addKeys(KeySetBuilder& keys, std::string_view content, const std::filesystem::path& fileName);

/// The one key in a table's `public_key` cell: PEM, DER or a point in base64 or hex, an OpenSSH line, or GNUnet's
/// base32. Throws BadKey for numbers outside the limits, and Error for anything else that is no public key.
struct RestrictedKey {
    KeyRef key;
    Restriction restriction;
};
RestrictedKey parsePublicKey(std::string_view text);

/// The key in a table's `n` and `e` cells. Throws BadKey, and Error for a cell that is no hex number.
KeyRef keyFromHex(std::string_view modulus, std::string_view exponent);

/// The number in a cell or field called `name`, which may have an odd number of digits. Throws Error.
Bytes hexNumberIn(std::string_view name, std::string_view text);

struct KeyFormat {
    /// For people: "PEM", "JWKS", "OpenSSH".
    std::string_view title;
};

/// The key format that a file starting with `head` appears to have. A few KiB are enough.
std::optional<KeyFormat> recogniseKeys(std::string_view head);
/// The same for a file, after decompression. Gives nothing for a file that cannot be read.
std::optional<KeyFormat> recogniseKeyFile(const std::filesystem::path& file);

} // namespace sigmill
