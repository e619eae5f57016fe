// The rows of a GNU Taler exchange's known_coins table.
#include "base/encoding.h"
#include "formats/table/table_parser.h"

#include <algorithm>

namespace sigmill {

void TableParser::addCoin(const TableRow& row) {
    constexpr std::size_t prefixSize = 8;
    constexpr std::size_t hashSize = 32;
    constexpr std::array<std::uint8_t, 4> rsaCipher{0, 0, 0, 1};
    if (!decode(row, Column::CoinSignature, CellEncoding::Hex, false, signature_) ||
        !decode(row, Column::CoinPublicKey, CellEncoding::Hex, false, content_) ||
        !decode(row, Column::CoinAgeHash, CellEncoding::Hex, false, ageHash_))
        return;
    const auto refuse = [&](Column column) {
        reject(row, Note(PHRASE("core", "The coin's %1 does not have the form that Taler gives it."), name(column)));
    };
    if (signature_.size() <= prefixSize)
        return refuse(Column::CoinSignature);
    const ByteView prefix = ByteView(signature_).first(prefixSize);
    if (!std::ranges::equal(prefix.first(rsaCipher.size()), rsaCipher))
        return builder_.skip(placeOf(row),
                             prefix[3] == 2 ? "Clause-Schnorr" : "Taler cipher " + toHex(prefix.first(4)));
    // A blinded signature has a 1 here.
    if (!withoutLeadingZeros(prefix.subspan(rsaCipher.size())).empty())
        return refuse(Column::CoinSignature);
    if (content_.size() != hashSize)
        return refuse(Column::CoinPublicKey);
    if (!ageHash_.empty() && ageHash_.size() != hashSize)
        return refuse(Column::CoinAgeHash);

    if (!withoutLeadingZeros(ageHash_).empty())
        content_.insert(content_.end(), ageHash_.begin(), ageHash_.end());
    const Digest message = digestOf(Hash::Sha512, content_);
    const KeySet* loaded = builder_.keys().loaded();
    // Keys from an exchange's /keys have no serial, and a table of them need not have the hash.
    std::string_view denomination = row[Column::DenominationHash];
    if (denomination.starts_with("\\\\x"))
        denomination.remove_prefix(1);
    if (!row[Column::DenominationSerial].empty() && (loaded == nullptr || loaded->named(denomination).empty()))
        denomination = row[Column::DenominationSerial];
    builder_.add({.place = placeOf(row),
                  .signature = ByteView(signature_).subspan(prefixSize),
                  .content = message.view(),
                  .algorithm = {Scheme::Fdh},
                  .keyName = denomination});
}

} // namespace sigmill
