#include "formats/ct/log_issuers.h"

#include "base/encoding.h"
#include "formats/ct/log_entry.h"
#include "formats/x509/chains.h"
#include "formats/x509/issuer_chooser.h"
#include "keys/key_encodings.h"

namespace sigmill {
namespace {

/// Logs take no longer chains, and the issuer comes first.
constexpr std::size_t longestLogChain = 16;

/// Empty unless the folder has the certificate with that hash.
std::string readIssuerFile(const std::filesystem::path& folder, ByteView hash, const std::stop_token& stop) {
    const std::filesystem::path path = folder / toHex(hash);
    try {
        std::error_code missing;
        const std::string content =
            !folder.empty() && is_regular_file(path, missing) ? Source(path).readAll(stop, maxRecordBytes) : "";
        return asText(digestOf(Hash::Sha256, asBytes(content)).view()) == asText(hash) ? content : "";
    } catch (const Error&) {
        return {};
    }
}

} // namespace

LogIssuers::LogIssuers(const ReadOptions& options)
    : options_(options), withoutSubject_(options.keys ? keysWithoutSubject(*options.keys) : std::vector<Candidate>()) {}

std::shared_ptr<const KeySet> LogIssuers::of(ByteView chain, const std::filesystem::path* folder,
                                             const std::stop_token& stop) {
    constexpr std::size_t mostKnown = 16384;
    std::string name(asText(digestOf(Hash::Sha256, chain).view()));
    name += folder != nullptr ? folder->native() : "";
    std::unique_lock lock(mutex_);
    if (const auto found = known_.find(name); found != known_.end())
        return found->second;
    lock.unlock();

    std::vector<std::string> files;
    const std::size_t hashSize = digestSize(Hash::Sha256);
    for (std::size_t at = 0; folder != nullptr && at + hashSize <= chain.size() && files.size() < longestLogChain;
         at += hashSize)
        files.push_back(readIssuerFile(*folder, chain.subspan(at, hashSize), stop));
    std::vector<ByteView> certificates = folder == nullptr ? certificatesOf(chain) : std::vector<ByteView>();
    for (const std::string& file : files)
        certificates.push_back(asBytes(file));
    certificates.resize(std::min(certificates.size(), longestLogChain));
    auto keys = keysOf(certificates, stop);

    lock.lock();
    if (known_.size() == mostKnown)
        known_.clear();
    return known_.try_emplace(std::move(name), std::move(keys)).first->second;
}

std::shared_ptr<const KeySet> LogIssuers::keysOf(const std::vector<ByteView>& certificates,
                                                 const std::stop_token& stop) const {
    KeySetBuilder keys;
    ChainBuilder chain;
    for (const ByteView certificate : certificates) {
        ListedKey listed;
        try {
            const X509Object object = parseX509(certificate);
            if (vouches()) {
                chain.add(object);
            } else if (object.kind == X509Object::Kind::Certificate) {
                readSubjectKey(object, listed);
                keys.add(std::move(listed.key), listed.names, listed.restriction);
            }
        } catch (const Error& error) {
            keys.passOver({.reason = reasonOf(error), .why = error.note()}, listed.names);
        }
    }
    return vouches() ? chain.finish(options_, stop) : std::move(keys).finish();
}

} // namespace sigmill
