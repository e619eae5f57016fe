#pragma once

#include "files/source.h"
#include "system/spool.h"

namespace sigmill {

/// The content of a zone file, for several passes from start to end. A plain file is read by all threads, a compressed
/// one is inflated for each pass, and a pipe is copied into a `Spool` during the first.
class ZoneText {
public:
    struct Range {
        std::uint64_t offset = 0;
        std::size_t size = 0;
        /// Null if they are still to be loaded.
        std::shared_ptr<char[]> bytes;
        /// How much of the file on disk it stands for.
        std::uint64_t diskBytes = 0;
        /// Why the content ends here, if that is not its true end.
        Note failure;
    };

    /// A range may start that many bytes before the end of the last.
    static constexpr std::size_t mostOverlap = std::size_t{16} << 10;

    explicit ZoneText(Source source);

    /// The next range, which is shorter than `size` where the content ends. For one thread at a time. Throws only
    /// Stopped.
    Range take(std::uint64_t offset, std::size_t size, const std::stop_token& stop);
    /// For any thread. The text lasts as long as the range, or until the thread's next call. Throws Error.
    std::string_view load(const Range& range) const;
    /// Reads what is left of a compressed or hashed file, so that its checksum is tested. Throws Error and Stopped.
    void drain(const std::stop_token& stop);
    /// Ends a pass, of which no range is left to load.
    void rewind();

private:
    void read(Range& range, std::size_t size, const std::stop_token& stop);

    Source source_;
    bool canReopen_ = false;
    std::unique_ptr<Spool> spool_;
    bool isSpooled_ = false;
    /// How much has been read of the source in this pass, and the last bytes of that.
    std::uint64_t position_ = 0;
    std::string tail_;
};

} // namespace sigmill
