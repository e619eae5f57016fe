#include "work/key_sets.h"

#include "base/encoding.h"
#include "files/file_list.h"
#include "files/source.h"
#include "keys/load_keys.h"
#include "keys/private_keys.h"
#include "system/atomic_file.h"
#include "work/run_history.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace sigmill::gui {
namespace {

/// `PART/NAME`: a key answers to its file's name, and the hash keeps files of the same name apart.
std::filesystem::path placeInSet(const std::filesystem::path& file, std::string_view content) {
    std::string name = file.filename().string();
    // A folder's hidden files are not loaded.
    name.erase(0, name.find_first_not_of('.'));
    return std::filesystem::path(toHex(digestOf(Hash::Sha256, asBytes(content)).view().first(8))) / name;
}

} // namespace

std::filesystem::path keySetsFolder() {
    return historyFolder().parent_path() / "key-sets" / "v1";
}

Paths listKeySets() {
    Paths sets;
    for (const QString& name : QDir(keySetsFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        sets.push_back(keySetsFolder() / name.toStdString());
    return sets;
}

std::filesystem::path addToKeySet(const std::string& name, const Paths& keys) {
    if (QString::fromStdString(name).contains(QRegularExpression(R"(^$|^\.|\.$|[/\\:*?"<>|\x00-\x1f])")))
        throw Error(Note(PHRASE("core", "%1 cannot name a set, since it cannot name a folder."), name));
    std::map<std::filesystem::path, std::string> copies;
    for (const ListedFile& file : listFiles(keys)) {
        if (readKeyFiles({file.path}, {})->empty() && !recogniseKeyFile(file.path))
            continue;
        std::string content = sigmill::Source(file.path).readAll({});
        if (holdsPrivateKey(content))
            throw Error(
                Note(PHRASE("core", "%1 holds a private key. Keep its public key instead."), file.path.string()));
        const std::filesystem::path place = placeInSet(file.path, content);
        copies.emplace(place, std::move(content));
    }
    // If a folder cannot be made, writing says why.
    std::error_code ignored;
    create_directories(keySetsFolder(), ignored);
    permissions(keySetsFolder(), std::filesystem::perms::owner_all, ignored);
    std::filesystem::path set = keySetsFolder() / name;
    for (const auto& [place, content] : copies) {
        create_directories(set / place.parent_path(), ignored);
        replaceFile(set / place, content);
    }
    return set;
}

} // namespace sigmill::gui
