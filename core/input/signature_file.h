// What the readers of OpenPGP, SSH and minisign signatures share.
#pragma once

#include "input/record_builder.h"
#include "keys/signers.h"

namespace sigmill {

struct SignatureFile {
    const std::filesystem::path& path;
    std::string_view content;
    /// The file that it is named after. Empty if there is none.
    const std::filesystem::path& beside;

    /// For a signature that holds no message. Throws Error.
    const std::filesystem::path& signedFile() const;
    /// For one that holds its message, after each of its records: covers the file beside it if that is the same, or
    /// else offers the message as a list of checksums.
    void coverMessage(RecordBuilder& builder, const std::shared_ptr<const std::string>& message,
                      std::uint64_t line) const;
};

/// The candidate for a key that the user's own key files list as a signer.
ChosenKeys keyOfSigner(RecordBuilder& builder, const Signer& signer);

} // namespace sigmill
