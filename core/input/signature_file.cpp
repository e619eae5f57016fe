#include "input/signature_file.h"

#include "files/stored_file.h"
#include "syntax/checksum_list.h"

namespace sigmill {

const std::filesystem::path& SignatureFile::signedFile() const {
    if (beside.empty())
        throw Error(Note(PHRASE("core", "The signed file is missing. A detached signature lies beside NAME, and is "
                                        "called NAME.sig, NAME.asc or NAME.minisig.")));
    return beside;
}

void SignatureFile::coverMessage(RecordBuilder& builder, const std::shared_ptr<const std::string>& message,
                                 std::uint64_t line) const {
    // A list stays in memory until the run's end. No real one compresses so well.
    constexpr std::size_t mostInflation = 32;
    if (!beside.empty() && sizeOfFile(beside) == message->size() &&
        builder.messages().digestOfFile(beside, Hash::Sha256).bytes == digestOf(Hash::Sha256, asBytes(*message)).bytes)
        builder.covers(beside);
    else if (startsAsChecksumList(*message) && message->size() / mostInflation <= sizeOfFile(path).value_or(UINT64_MAX))
        builder.covers(path, message, line);
}

ChosenKeys keyOfSigner(RecordBuilder& builder, const Signer& signer) {
    return builder.keys().own(signer.key, signer.name, {}, Standing::Vouched);
}

} // namespace sigmill
