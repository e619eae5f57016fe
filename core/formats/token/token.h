#pragma once

#include "base/string_cache.h"
#include "input/record_builder.h"
#include "syntax/flat_json.h"
#include "syntax/json.h"
#include "syntax/token_search.h"

namespace sigmill {

/// Turns compact JWS tokens (RFC 7515, 7.1) into the records of one chunk. No note that it writes quotes a token.
class TokenParser {
public:
    /// With `mayBeCut`, a signature that is shorter than its key's is taken for a token that was cut off.
    explicit TokenParser(RecordBuilder& builder, bool mayBeCut = false) : builder_(builder), mayBeCut_(mayBeCut) {}

    /// Adds one record. A table's id, keys or name of a key go before what the token says.
    void add(std::string_view token, Place place, std::optional<ChosenKeys> keys = {}, std::string_view keyName = {});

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

        Family family() const { return familyOf(algorithm.scheme.value_or(Scheme::Pkcs1)); }
    };

    Header readHeader(std::string_view encoded);
    Note misuseOfKey(const Header& header, std::string_view alg) const;
    ChosenKeys onCurve(ChosenKeys keys, Curve curve);
    void readFields();
    std::string keyNameIn(const JsonValue& header) const;
    std::string_view idOf(std::string_view token, bool hasPayload);
    std::string_view jti();
    bool isCutOff(ChosenKeys keys, const Header& header) const;

    RecordBuilder& builder_;
    bool mayBeCut_;
    StringCache<Header> headers_;
    JsonParser json_;
    std::vector<FlatMember> claims_;
    std::vector<ChosenKey> keysOnCurve_;
    RecordFields fields_;
    std::string issuer_;
    std::string subject_;
    Bytes decoded_;
    Bytes signature_;
    std::array<char, 16> shortHash_{};
};

} // namespace sigmill
