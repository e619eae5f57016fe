#pragma once

#include "run/run_spec.h"

namespace sigmill::gui {

/// The files that a signature file speaks of, by its own name and in a checksum list.
class SignedNames {
public:
    SignedNames(const std::filesystem::path& signature, const std::stop_token& stop);

    bool isOwn(const std::filesystem::path& download) const { return download == file_; }
    bool lists(const std::filesystem::path& download) const;

private:
    std::filesystem::path file_;
    std::string list_;
};

/// Whether nobody would expect a program or an archive under that name.
bool isNamedAsKeys(const std::filesystem::path& file);

/// The signature files in a download's folder that speak of it: its own, or else those of the checksum lists that name
/// it. None if one of either kind is among `given`. They only say what to verify, and never bring a key.
Paths signaturesBeside(const std::filesystem::path& download, const Paths& given, const std::stop_token& stop);

} // namespace sigmill::gui
