#pragma once

#include "base/string_cache.h"
#include "formats/token/claims.h"
#include "formats/token/sd_jwt.h"
#include "input/record_builder.h"
#include "syntax/json.h"
#include "syntax/token_search.h"

namespace sigmill {

/// The keys or the name of a key that a table's row gives for its token. They go before what the token says.
struct RowKeys {
    std::optional<ChosenKeys> chosen;
    std::string_view name;
};

/// One signature of a JWS in any serialisation.
struct JwsParts {
    /// As they are written.
    std::string_view protectedHeader;
    std::string_view payload;
    std::string_view signature;
    /// The protected and the unprotected header as one object, in base64url. Empty without an unprotected one.
    std::string joinedHeader;
    /// Stands in for an empty `payload` (RFC 7515, appendix F).
    std::optional<ByteView> detached;
    /// Only an SD-JWT has one.
    std::optional<Presentation> presentation;
    /// How many signatures the JWS has.
    std::size_t signatureCount = 1;
};

/// Turns JSON Web Signatures (RFC 7515) into the records of one chunk. No note that it writes quotes a token.
class TokenParser {
public:
    /// With `mayBeCut`, a signature that is shorter than its key's is taken for a token that was cut off.
    explicit TokenParser(RecordBuilder& builder, bool mayBeCut = false);

    /// The time of the line that the next tokens are from, for `ReadOptions::atLogged`.
    void setLoggedTime(std::optional<std::int64_t> time) { loggedTime_ = time; }

    /// Adds the record of a compact JWS, or those of an SD-JWT. An id in `place` goes before the token's.
    void add(std::string_view token, Place place, const RowKeys& keys = {}, std::optional<ByteView> detached = {});
    /// The same for a token that has been scanned already, and of which its line says nothing more.
    void addBare(const TokenText& token, std::uint64_t line) {
        if (!addUsual(token, line)) [[unlikely]]
            if (Place place{line}; !addPlain(token, place, {}))
                add(token.text, place);
    }
    /// The long way, for any form.
    void add(const JwsParts& parts, Place place, const RowKeys& keys);

private:
    /// What all tokens with the same header have in common.
    struct Header {
        /// `None` if the signature decides.
        Reason refusal = Reason::None;
        Note why;
        AlgorithmChoice algorithm;
        /// Empty if the header names no key.
        std::string keyName;
        /// The curve that the algorithm demands.
        std::optional<Curve> curve;
        /// `b64` is false (RFC 7797).
        bool isUnencoded = false;
        /// `typ` is `kb+jwt`.
        bool isKeyBinding = false;
        /// It names no loaded key, and has an `x5c` whose key is not loaded either.
        bool bringsCertificate = false;

        /// The only key with `keyName`, once a token has found it.
        mutable const ChosenKey* key = nullptr;

        Family family() const { return familyOf(algorithm.scheme.value_or(Scheme::Pkcs1)); }
    };

    bool addPlain(const TokenText& parts, Place& place, const RowKeys& keys);
    bool addUsual(const TokenText& parts, std::uint64_t line);
    /// For the issuer's `token`, whose payload is in `decoded_`.
    void addPresentation(const Header& header, std::string token, std::size_t signedSize,
                         const Presentation& presentation, Place place, const RowKeys& keys);
    /// `digest` is that of what it binds, and `claims` are the issuer's.
    void addKeyBinding(std::string_view binding, ByteView digest, std::string_view claims, Place place);
    /// Rejects the record if the header demands that.
    bool refuses(const Header& header, const Place& place);
    /// Gives `place` its id, fields and period from the payload in `decoded_`. False if it has rejected the record.
    bool admit(const Header& header, std::string_view token, bool hasPayload, Place& place);
    /// With `mayBeDetached`, a signature that does not verify is taken for one whose payload is missing.
    void addSignature(const Header& header, std::string_view signedText, std::string_view signature, const Place& place,
                      const RowKeys& keys, bool mayBeDetached = false);
    Header readHeader(std::string_view encoded);
    Note misuseOfKey(const Header& header, std::string_view alg) const;
    ChosenKeys onCurve(ChosenKeys keys, Curve curve);
    std::string keyNameIn(const JsonValue& header) const;
    bool isCutOff(ChosenKeys keys, const Header& header) const;

    RecordBuilder& builder_;
    bool mayBeCut_;
    /// The options judge or show claims that a Describer does not give.
    bool readsClaims_;
    /// A record needs nothing but its line and its text.
    bool isUsual_;
    std::optional<std::int64_t> loggedTime_;
    StringCache<Header> headers_;
    JsonParser json_;
    TokenClaims claims_;
    std::vector<ChosenKey> keysOnCurve_;
    RecordFields fields_;
    Bytes decoded_;
    Bytes signature_;
};

} // namespace sigmill
