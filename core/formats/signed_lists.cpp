#include "formats/signed_lists.h"

#include "files/stored_file.h"
#include "input/signature_file.h"
#include "input/trial.h"
#include "syntax/checksum_list.h"
#include "syntax/refusal.h"
#include "syntax/text.h"
#include "system/parallel.h"

#include <utility>

namespace sigmill {
namespace {

/// The attempt that makes a record valid, by OpenSSL.
const Attempt* provingAttempt(Chunk& chunk, const Record& record) {
    if (record.ifAccepted != Reason::None ||
        (record.voucher != 0 && provingAttempt(chunk, *(&record - record.voucher)) == nullptr))
        return nullptr;
    return acceptedAttempt(chunk, record);
}

std::optional<SignedLists::Proof> proofOf(Chunk& chunk, const Record& record) {
    const Attempt* attempt = provingAttempt(chunk, record);
    if (attempt == nullptr)
        return std::nullopt;
    const auto [signature, payload] = chunk.batch.resolved(*attempt);
    return SignedLists::Proof{chunk.batch.keys()[attempt->key],
                              std::string(chunk.view(chunk.keyNames[attempt->key])),
                              attempt->algorithm,
                              {signature.begin(), signature.end()},
                              {payload.begin(), payload.end()}};
}

bool staysInFolder(const std::filesystem::path& name) {
    return !name.has_root_path() && name.string().find('\0') == std::string::npos &&
           std::find(name.begin(), name.end(), "..") == name.end();
}

/// One list with the entries that are records: those whose files were given, and those that are refused.
struct FollowedList {
    struct Entry {
        ListedChecksum listed;
        /// Empty if the name leaves the list's folder.
        std::filesystem::path path;
        FileStamp stamp{};
    };

    std::string name;
    std::optional<SignedLists::Proof> proof;
    std::vector<Entry> entries;

    /// Throws Refusal or Error unless the file is the one that was listed.
    void check(const Entry& entry, RecordBuilder& builder) const {
        const std::string shown = excerpt(entry.listed.name, 500);
        if (entry.path.empty())
            throw Error(Note(PHRASE("core", "The path %1 leaves the list's folder."), shown));
        if (!proof)
            throw Refusal(Reason::Unsigned,
                          Note(PHRASE("core", "%1 is listed in %2, which has no valid signature."), shown, name));
        if (!entry.listed.hash)
            throw Refusal(
                Reason::Unsupported,
                Note(PHRASE("core", "%1 is listed with a hash that Sigmill does not support, such as MD5."), shown));
        if (!std::ranges::equal(builder.messages().digestOfFile(entry.path, *entry.listed.hash).view(),
                                entry.listed.digest))
            throw Refusal(Reason::Mismatch, Note(PHRASE("core", "%1 does not have the %2 checksum that was signed."),
                                                 shown, title(*entry.listed.hash)));
    }

    void addRecords(std::size_t first, std::size_t end, RecordBuilder& builder) const {
        builder.setSource(name);
        const ChosenKey* key =
            proof ? builder.keys().own(proof->key, proof->keyName, {}, Standing::Vouched).data() : nullptr;
        bool followsMatch = false;
        for (const Entry& entry : std::span(entries).subspan(first, end - first)) {
            const Place place{entry.listed.line, entry.listed.name};
            const bool sharesAttempt = std::exchange(followsMatch, false);
            try {
                check(entry, builder);
                if (sharesAttempt)
                    builder.addAlike(place);
                else if (proof)
                    builder.add(place,
                                std::array{StoredAttempt{*key, proof->algorithm, proof->signature, proof->payload}});
                followsMatch = true;
            } catch (const Error& error) {
                builder.reject(place, reasonOf(error), error.note(), key);
            }
            if (!entry.path.empty())
                builder.covers(entry.path);
        }
    }
};

class ListedFilesReader : public Reader {
public:
    ListedFilesReader(std::map<std::filesystem::path, SignedLists::List> lists, std::span<const GivenFile> given,
                      bool inOrder, ReadContext& context)
        : lists_(std::move(lists)), inOrder_(inOrder), context_(context) {
        for (const GivenFile& file : given)
            if (file.stamp != FileStamp{})
                given_.push_back(file.stamp);
        std::ranges::sort(given_);
    }

    ReaderWork next(const Request& request) override {
        while (!list_ || next_ == list_->entries.size()) {
            if (lists_.empty())
                return {};
            auto node = lists_.extract(lists_.begin());
            try {
                list_ = follow(node.key().string(), std::move(node.mapped()), request);
                next_ = 0;
            } catch (const Error& unreadable) {
                context_.findings.fail(unreadable.note());
            }
        }
        // Small enough to spread the hashing over the cores. An EdDSA attempt may hold the whole list.
        constexpr std::uint64_t mostBytes = 16 << 20;
        constexpr std::size_t mostFiles = 256;
        const std::uint64_t attemptBytes = list_->proof ? list_->proof->payload.size() : 0;
        const std::size_t first = next_;
        for (std::uint64_t bytes = 0; next_ < list_->entries.size() && next_ - first < mostFiles && bytes < mostBytes;)
            bytes += attemptBytes + sizeIn(list_->entries[next_++].stamp);
        return [list = list_, first, end = next_](RecordBuilder& builder) { list->addRecords(first, end, builder); };
    }

private:
    std::shared_ptr<FollowedList> follow(std::string shown, SignedLists::List list, const Request& request) {
        const std::filesystem::path& path = list.path;
        if (!list.text)
            list.text = std::make_shared<std::string>(Source(path == "-" ? "./-" : path).readAll(request.stop));
        ChecksumList parsed = parseChecksumList(*list.text, list.firstLine, path.filename().string());
        auto followed = std::make_shared<FollowedList>(FollowedList{std::move(shown), std::move(list.proof)});
        followed->entries.resize(parsed.entries.size());
        const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
        const auto locate = [&](std::size_t index) {
            FollowedList::Entry& entry = followed->entries[index];
            entry.listed = std::move(parsed.entries[index]);
            if (staysInFolder(entry.listed.name)) {
                entry.path = folder / entry.listed.name;
                entry.stamp = stampOfFile(entry.path);
            }
            // Blanks at the end of a line belong to the name only if a file has them.
            if (std::string name(trimmed(entry.listed.name));
                entry.stamp == FileStamp{} && !entry.path.empty() && name != entry.listed.name &&
                entry.listed.name.starts_with(name) && staysInFolder(name)) {
                entry.path = folder / (entry.listed.name = std::move(name));
                entry.stamp = stampOfFile(entry.path);
            }
        };
        runShortTasks(parsed.entries.size(), locate, request.stop);

        std::uint64_t absent = 0;
        std::uint64_t notGiven = 0;
        std::uint64_t sha1 = 0;
        std::vector<FollowedList::Entry> kept;
        for (FollowedList::Entry& entry : followed->entries) {
            // A file is known by what it is on disk, so no name in a list makes Sigmill read one that was not given.
            if (std::ranges::binary_search(given_, entry.stamp) || entry.path.empty()) {
                sha1 += entry.listed.hash == Hash::Sha1 ? 1 : 0;
                kept.push_back(std::move(entry));
            } else if (entry.stamp != FileStamp{}) {
                ++notGiven;
            } else if (++absent <= 100 && context_.options.strict && followed->proof) {
                context_.findings.fail(Note(PHRASE("core", "%1 lists %2, which is absent."), followed->name,
                                            excerpt(entry.listed.name, 500)));
            }
        }
        if (inOrder_)
            std::ranges::stable_sort(kept, {}, &FollowedList::Entry::stamp);
        followed->entries = std::move(kept);
        if (followed->proof) {
            tally(PHRASE("core", "%1: listed files that are absent: %2."), *followed, absent);
            tally(PHRASE("core", "%1: listed files that were not given, and were not checked: %2."), *followed,
                  notGiven);
            tally(PHRASE("core", "%1: files that are listed only with SHA-1, which is too weak to rely on: %2."),
                  *followed, sha1);
            constexpr const char* other = PHRASE("core", "%1: lines that hold no checksum: %2.");
            if (context_.options.strict && parsed.otherLines > 0)
                context_.findings.fail(Note(other, followed->name, parsed.otherLines));
            else
                tally(other, *followed, parsed.otherLines);
        }
        return followed;
    }

    void tally(const char* phrase, const FollowedList& list, std::uint64_t count) {
        if (count > 0)
            context_.findings.tally(phrase, list.name, count);
    }

    std::map<std::filesystem::path, SignedLists::List> lists_;
    /// Sorted.
    std::vector<FileStamp> given_;
    bool inOrder_;
    ReadContext& context_;
    std::shared_ptr<FollowedList> list_;
    std::size_t next_ = 0;
};

} // namespace

void SignedLists::enter(Chunk& chunk, RecordBuilder& builder) {
    if (isOpen_)
        return;
    for (const RecordBuilder::CoveredFile& one : builder.coveredFiles()) {
        if (!one.text && !builder.messages().isChecksumList(one.file))
            continue;
        const Record& record = chunk.records[one.record];
        List list{
            one.file, one.text, one.firstLine, proofOf(chunk, record), {chunk.sources[record.source], record.line}};
        const std::scoped_lock lock(mutex_);
        const auto [known, isNew] = lists_.try_emplace(one.file.lexically_normal());
        if (isNew || (list.proof && (!known->second.proof || list.place < known->second.place)))
            known->second = std::move(list);
    }
}

std::unique_ptr<Reader> SignedLists::open(std::span<const GivenFile> given, bool inOrder, ReadContext& context) {
    if (isOpen_.exchange(true) || lists_.empty())
        return nullptr;
    return std::make_unique<ListedFilesReader>(std::move(lists_), given, inOrder, context);
}

} // namespace sigmill
