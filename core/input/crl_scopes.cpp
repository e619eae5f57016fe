#include "input/crl_scopes.h"

namespace sigmill {

void CrlScopes::requireReach(const InputCrl& crl, Scope scope, Findings& findings) {
    if (!crl.scopes.contains(scope))
        findings.fail(Note(PHRASE("core", "A CRL of %1 is in the input, but does not reach into or out of an archive, "
                                          "or into a CT log. Load it with --keys."),
                           crl.shownIssuer));
}

CrlScopes::Scope CrlScopes::open(std::span<const Crl> crls, bool hasAnyIssuer, Findings& findings) {
    const std::scoped_lock lock(mutex_);
    const Scope scope = scopes_.size();
    scopes_.push_back({hasAnyIssuer});
    for (const Crl& crl : crls) {
        const std::string digest(asText(digestOf(Hash::Sha256, crl.der).view()));
        for (const std::string& name : crl.issuers) {
            const std::size_t issuer = std::hash<std::string_view>()(name);
            InputCrl& known = crls_[issuer][digest];
            known.shownIssuer = crl.shownIssuer;
            known.scopes.insert(scope);
            for (Scope earlier = 0; earlier < scope; ++earlier)
                if (scopes_[earlier].hasAnyIssuer || scopes_[earlier].issuers.contains(issuer))
                    requireReach(known, earlier, findings);
        }
    }
    for (auto issuer = crls_.begin(); hasAnyIssuer && issuer != crls_.end(); ++issuer)
        for (const auto& [digest, crl] : issuer->second)
            requireReach(crl, scope, findings);
    return scope;
}

void CrlScopes::addIssuer(Scope scope, std::string_view issuer, Findings& findings) {
    const std::size_t hash = std::hash<std::string_view>()(issuer);
    const std::scoped_lock lock(mutex_);
    if (const auto issued = crls_.find(hash); scopes_[scope].issuers.insert(hash).second && issued != crls_.end())
        for (const auto& [digest, crl] : issued->second)
            requireReach(crl, scope, findings);
}

} // namespace sigmill
