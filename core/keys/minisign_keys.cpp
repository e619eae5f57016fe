// The public keys of minisign and signify, with or without their comments.
#include "base/excerpt.h"
#include "keys/key_file.h"
#include "keys/signers.h"
#include "syntax/minisign.h"

namespace sigmill {

bool startsAsMinisignKeys(std::string_view head) {
    return minisign::firstItem(head, minisign::keySize) || minisign::itemIn(LineCursor(head).take(), minisign::keySize);
}

void listMinisignKeys(TextWindow& text, KeyFile& file) {
    std::string comment;
    forEachKeyRow(text, 0, [&](std::string_view row, std::uint64_t line) {
        const std::string plain = withPlainSpaces(row);
        row = lineContent(plain);
        if (row.starts_with(minisign::commentMark)) {
            comment = excerpt(trimmed(row.substr(minisign::commentMark.size())), 200);
        } else if (!row.empty()) {
            file.list(line, [&](ListedKey& listed) {
                const auto item = minisign::itemIn(row, minisign::keySize);
                if (!item)
                    throw Error(Note(PHRASE("core", "The line is not a public key of minisign or signify.")));
                // The tools' own comments say nothing of who signs.
                const bool isStock =
                    comment.empty() || comment.starts_with("minisign public key") || comment == "signify public key";
                const std::string name =
                    (isStock ? file.path().filename().string() : comment) + " (" + item->keyIdText() + ')';
                listed.addLabel(name);
                listed.key = makeCurveKey(Curve::Ed25519, item->value);
                listed.restriction = Restriction::banned(Restriction::Ban::OwnFormat);
                file.addSigner(Signer::Tool::Minisign, item->keyId, {.key = listed.key, .name = name});
            });
            comment.clear();
        }
    });
}

} // namespace sigmill
