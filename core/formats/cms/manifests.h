// RPKI's manifests (RFC 9286), in which a CA lists all that it publishes.
#pragma once

#include "formats/x509/breach.h"
#include "input/reader.h"
#include "syntax/asn1/cms.h"

#include <map>
#include <set>

namespace sigmill {

/// Holds the manifests of one chunk against the files beside them.
class ManifestJudge {
public:
    ManifestJudge(const ReadOptions& options, Findings& findings) : options_(options), findings_(findings) {}

    /// For a message in `file`, whose signer's CA has the key identifier `issuer`. No breach unless it is a manifest.
    /// Throws Error and Stopped.
    Breach check(const SignedData& data, ByteView issuer, const std::filesystem::path& file,
                 const std::stop_token& stop);

private:
    /// Each file's name and its SHA-256.
    using Listing = std::map<std::string_view, std::string_view>;

    Breach checkFolder(const Listing& listed, ByteView issuer, const std::filesystem::path& manifest,
                       const std::stop_token& stop);

    const ReadOptions& options_;
    Findings& findings_;
    /// The last manifest's folder, and its files with their issuers' key identifiers, once those were needed.
    std::optional<std::filesystem::path> folder_;
    std::map<std::filesystem::path, std::optional<std::set<std::string>>> files_;
};

/// Whether it is the extension, with its dot, of one of RPKI's signed objects.
bool isRpkiMessageExtension(std::string_view extension);

} // namespace sigmill
