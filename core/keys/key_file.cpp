#include "keys/key_file.h"

#include "syntax/row_scanner.h"
#include "syntax/window_rows.h"

namespace sigmill {
namespace {

const KeyName* firstLabel(const ListedKey& listed) {
    const auto label = std::ranges::find(listed.names, NameKind::Label, &KeyName::kind);
    return label == listed.names.end() ? nullptr : &*label;
}

} // namespace

void KeyFile::list(std::uint64_t line, const std::function<void(ListedKey&)>& read) {
    ListedKey listed;
    try {
        read(listed);
        hasPrivateKey_ |= listed.isPrivate;
    } catch (const Error& error) {
        hasPrivateKey_ |= listed.isPrivate;
        // Each is remembered, so a file of endless rubbish has to stop somewhere.
        constexpr std::uint64_t mostUnusable = 500'000;
        if (++unusable_ > mostUnusable)
            throw Error(Note(PHRASE("core", "More than %1 of its keys cannot be used."), mostUnusable));
        const KeyName* label = firstLabel(listed);
        std::string name = label != nullptr ? label->text : fileName_ + ':' + std::to_string(line);
        addFileNames(listed);
        keys_.passOver({path_.string(), std::move(name), reasonOf(error), error.note(), false, listed.isCrl},
                       listed.names);
        ++count_;
        return;
    }
    if (!listed.digest.empty()) {
        keys_.addDigest(std::move(listed.digest));
        hasOtherThanKeys_ = true;
    }
    if (!listed.crl.empty()) {
        keys_.addCrl(std::move(listed.crl));
        hasOtherThanKeys_ = true;
    }
    if (!listed.key)
        return;
    if (count_++ == 0) {
        first_ = std::move(listed);
        return;
    }
    add(first_, false);
    add(listed, false);
}

bool KeyFile::finish() {
    add(first_, count_ == 1);
    return count_ > 0 || hasOtherThanKeys_;
}

void KeyFile::addFileNames(ListedKey& listed) const {
    listed.addLabel(fileName_);
    listed.addLabel(stem_);
}

void KeyFile::add(ListedKey& listed, bool isAlone) {
    if (!listed.key)
        return;
    if (!isAlone && firstLabel(listed) == nullptr)
        listed.addLabel(listed.key->fingerprint());
    addFileNames(listed);
    const std::uint32_t key = keys_.add(std::move(listed.key), listed.names, listed.restriction);
    if (!listed.certificate.empty())
        keys_.addCertificate(key, std::move(listed.certificate));
}

void limitKeyText(std::size_t size) {
    if (size > maxRecordBytes)
        throw Error(Note(PHRASE("core", "A key in it is longer than %1 MiB."), maxRecordBytes >> 20));
}

std::string_view wholeKeyText(TextWindow& text) {
    const std::string_view whole = text.first(maxRecordBytes + 1);
    limitKeyText(whole.size());
    return whole;
}

void forEachKeyRow(TextWindow& text, char separator, const std::function<void(std::string_view, std::uint64_t)>& take) {
    for (WindowRows rows(text, {newlineOf(text.first(Source::headSize)), separator}); const auto row = rows.next();) {
        take(wholeText(*row), row->line);
        // A quote that is still open costs only its own key.
        if (row->unterminated)
            return;
    }
}

} // namespace sigmill
