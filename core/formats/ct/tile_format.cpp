// The data tiles of a static Certificate Transparency log. They have no mark of their own, so their path tells them.
#include "formats/ct/log_folder.h"
#include "formats/ct/log_reader.h"
#include "formats/format_table.h"

#include <utility>

namespace sigmill {
namespace {

class TileScanner : public EntryScanner {
public:
    TileScanner(TextWindow& bytes, const std::filesystem::path& path) : bytes_(bytes) {
        if (const auto tile = dataTilePath(path))
            firstIndex_ = tile->firstIndex;
    }

    std::optional<EncodedEntry> next() override {
        std::size_t size = 0;
        while ((size = entrySize()) == 0) {
            bytes_.drop(std::exchange(taken_, 0));
            if (bytes_.view().size() > maxRecordBytes)
                throw Error(
                    Note(PHRASE("core", "Its entry %1 is longer than %2 MiB."), count_ + 1, maxRecordBytes >> 20));
            if (bytes_.grow())
                continue;
            if (!bytes_.view().empty() || count_ == 0)
                throw Error(Note(PHRASE("core", "It is cut short in its entry %1."), count_ + 1));
            return std::nullopt;
        }
        const auto index = firstIndex_ ? std::optional(*firstIndex_ + count_) : std::nullopt;
        return EncodedEntry{bytes_.view().substr(std::exchange(taken_, taken_ + size), size), ++count_, index};
    }

private:
    std::size_t entrySize() const {
        try {
            LogEntry entry;
            return readTileEntry(asBytes(bytes_.view().substr(taken_)), entry);
        } catch (const Error& error) {
            throw Error(
                withCause(Note(PHRASE("core", "It cannot be read from its entry %1 on."), count_ + 1), error.note()));
        }
    }

    TextWindow& bytes_;
    /// Dropping counts lines, so it waits until the window has to grow.
    std::size_t taken_ = 0;
    std::uint64_t count_ = 0;
    std::optional<std::uint64_t> firstIndex_;
};

const LogEncoding tileEncoding{
    .scan = [](TextWindow& bytes, const std::filesystem::path& path) -> std::unique_ptr<EntryScanner> {
        return std::make_unique<TileScanner>(bytes, path);
    },
    .makeDecoder = []() -> EntryDecoder {
        return [](std::string_view bytes) {
            LogEntry entry;
            readTileEntry(asBytes(bytes), entry);
            return entry;
        };
    },
    .issuerFolder =
        [](const std::filesystem::path& path) {
            const auto tile = dataTilePath(path);
            return tile ? tile->log / "issuer" : std::filesystem::path();
        },
};

} // namespace

const Format ctTileFormat{
    .name = "ct-tile",
    .recognises = [](const Sample& sample) { return dataTilePath(sample.path).has_value(); },
    .open = [](std::vector<Source> files,
               ReadContext& context) { return openLog(std::move(files), context, tileEncoding); },
    .takesAllFiles = true,
};

} // namespace sigmill
