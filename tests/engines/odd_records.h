#pragma once

#include "crypto/curves/curve_test_key.h"
#include "crypto/rsa/test_key.h"

#include <filesystem>
#include <variant>

namespace sigmill::test {

/// Writes records under keys of every kind, of which about a third are damaged or oddly spelled. The same seed gives
/// the same records.
class OddRecords {
public:
    explicit OddRecords(std::uint64_t seed);

    /// One file for each key, under its name.
    void writeKeys(const std::filesystem::path& folder) const;

    std::string token();
    /// The cells key, scheme, hash, message and signature, none of which needs quotes.
    std::array<std::string, 5> row();
    /// Changes, adds or drops a character, mostly near a dot or an end, or leaves the text as it is.
    std::string perhapsDamaged(std::string text);

private:
    struct Signer {
        std::string name;
        std::variant<TestKey, CurveTestKey> pair;
        const PublicKey& key() const;
    };

    const Signer& drawSigner();
    std::string filler();
    Bytes sign(const Signer& signer, const Algorithm& algorithm, std::string_view message);
    template <typename Value>
    Value oneOf(std::initializer_list<Value> values) {
        return values.begin()[random_() % values.size()];
    }

    std::mt19937_64 random_;
    std::vector<Signer> signers_;
};

} // namespace sigmill::test
