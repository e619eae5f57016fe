// What a key format implements: two functions in a file of its own, and a line in load_keys.cpp.
#pragma once

#include "files/text_window.h"
#include "keys/load_keys.h"
#include "syntax/refusal.h"

#include <functional>

namespace sigmill {

/// A key with what its file says of it.
struct ListedKey : RestrictedKey {
    /// Assigning a key with its restriction leaves the rest as it is.
    using RestrictedKey::operator=;

    std::vector<KeyName> names;
    /// In place of a key; see `KeySet::digests`.
    std::string digest;
    /// The DER of the key's certificate, and of a CRL in place of a key.
    std::string certificate;
    std::string crl;
    /// Its encoding has the secret too. Set even if the key is then refused.
    bool isPrivate = false;
    /// Set before a CRL is read, so also for one that is damaged.
    bool isCrl = false;

    void addLabel(std::string_view label, bool isKid = false) {
        if (!label.empty())
            names.push_back({NameKind::Label, std::string(label), isKid});
    }
    void addKid(std::string_view kid) { addLabel(kid, true); }
};

/// Takes the keys of one file, and adds the file's name to theirs.
class KeyFile {
public:
    KeyFile(KeySetBuilder& keys, std::filesystem::path path) : keys_(keys), path_(std::move(path)) {}

    /// Lists the key that `read` fills in. If that throws Error, the key is passed over under the names that it had by
    /// then, so names come first. If it leaves the key null, there was none.
    void list(std::uint64_t line, const std::function<void(ListedKey&)>& read);
    void addSigner(Signer::Tool tool, std::string_view id, Signer one) { keys_.addSigner(tool, id, std::move(one)); }
    OpenPgpKeyring& keyring() {
        hasOtherThanKeys_ = true;
        return keys_.keyring();
    }
    const std::filesystem::path& path() const { return path_; }
    bool hasPrivateKey() const { return hasPrivateKey_; }
    /// Returns whether the file had any key, usable or not, or a digest or a CRL.
    bool finish();

private:
    void addFileNames(ListedKey& listed) const;
    void add(ListedKey& listed, bool isAlone);

    KeySetBuilder& keys_;
    std::filesystem::path path_;
    std::string fileName_ = path_.filename().string();
    std::string stem_ = path_.stem().string();
    std::uint64_t count_ = 0;
    std::uint64_t unusable_ = 0;
    bool hasOtherThanKeys_ = false;
    bool hasPrivateKey_ = false;
    /// Held back until it is known whether it is the file's only key, which is shown under the file's name.
    ListedKey first_;
};

/// Lists a whole file in whichever format it has. If that throws Error, the keys before the damage stay listed.
void listKeyFile(TextWindow& text, KeyFile& file);

/// Calls `take` with each row of the rest of a file and its line. Without a separator (0), rows are lines.
void forEachKeyRow(TextWindow& text, char separator, const std::function<void(std::string_view, std::uint64_t)>& take);

/// The rest of the file. Throws Error if that is longer than `maxRecordBytes`.
std::string_view wholeKeyText(TextWindow& text);

/// Throws Error if `size` is above `maxRecordBytes`.
void limitKeyText(std::size_t size);

// Each format says whether a file starts like it, and lists its keys. It throws Error if the file is damaged as a
// whole.

bool startsAsPem(std::string_view head);
void listPemOrDerKeys(TextWindow& text, KeyFile& file);

bool startsAsBareKey(std::string_view head);
bool startsAsPoint(std::string_view head);
void listBareKeys(TextWindow& text, KeyFile& file);

bool startsAsJsonKeys(std::string_view head);
void listJsonKeys(TextWindow& text, KeyFile& file);

bool startsAsKeyTable(std::string_view head);
void listTableKeys(TextWindow& text, KeyFile& file);

bool startsAsSshKeys(std::string_view head);
void listSshKeys(TextWindow& text, KeyFile& file);

bool startsAsSshRevocations(std::string_view head);
[[noreturn]] void refuseSshRevocations(TextWindow& text, KeyFile& file);

bool startsAsSshBlocks(std::string_view head);
void listSshBlocks(TextWindow& text, KeyFile& file);

bool startsAsOpenPgpKeys(std::string_view head);
void listOpenPgpKeys(TextWindow& text, KeyFile& file);

bool startsAsMinisignKeys(std::string_view head);
void listMinisignKeys(TextWindow& text, KeyFile& file);

bool startsAsXml(std::string_view head);
void listXmlKeys(TextWindow& text, KeyFile& file);

bool startsAsWindowsBlob(std::string_view head);
void listWindowsBlob(TextWindow& text, KeyFile& file);

bool startsAsTal(std::string_view head);
void listTalKey(TextWindow& text, KeyFile& file);

bool startsAsDkimRecord(std::string_view head);
void listDkimKey(TextWindow& text, KeyFile& file);

bool startsAsSexpKeys(std::string_view head);
void listSexpKeys(TextWindow& text, KeyFile& file);

bool startsAsBindAnchors(std::string_view head);
void listBindAnchors(TextWindow& text, KeyFile& file);

bool startsAsDnsKeys(std::string_view head);
void listDnsKeys(TextWindow& text, KeyFile& file);

} // namespace sigmill
