#include "files/decoders.h"

#include "base/bytes.h"
#include "base/note.h"
#include "system/unicode.h"

#include <bzlib.h>
#include <isa-l/igzip_lib.h>
#include <lzma.h>
#include <zstd.h>

#include <algorithm>

namespace sigmill {
namespace {

using namespace std::string_view_literals;

/// A decoder's window may take 2^28 bytes, which is four times what the strongest preset of xz needs.
constexpr int decoderWindowLog = 28;

class Decoder {
public:
    enum class Outcome { Midway, AtBoundary, Damaged };

    Decoder() = default;
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    virtual ~Decoder() = default;

    /// Moves both views past what it used. `in` is empty only where the file ends.
    virtual Outcome step(std::string_view& in, std::span<char>& out) = 0;
};

class GzipDecoder : public Decoder {
public:
    GzipDecoder() { isal_inflate_init(&state_); }

    Outcome step(std::string_view& in, std::span<char>& out) override {
        if (part_ == Part::BetweenMembers) {
            // Tapes and block devices pad with zeros, which gzip itself accepts.
            in.remove_prefix(std::min(in.find_first_not_of('\0'), in.size()));
            if (in.empty())
                return Outcome::AtBoundary;
            isal_inflate_reset(&state_);
            isal_gzip_header_init(&header_);
            // This checks the trailer's CRC and length. `isal_inflate` would lose its place in a header that is split.
            state_.crc_flag = ISAL_GZIP_NO_HDR_VER;
            part_ = Part::Header;
        }
        const auto room = static_cast<std::uint32_t>(std::min<std::size_t>(out.size(), INT32_MAX));
        state_.next_in = const_cast<std::uint8_t*>(asBytes(in).data());
        state_.avail_in = static_cast<std::uint32_t>(in.size());
        state_.next_out = reinterpret_cast<std::uint8_t*>(out.data());
        state_.avail_out = room;
        const int status = part_ == Part::Header ? isal_read_gzip_header(&state_, &header_) : isal_inflate(&state_);
        // After an error, ISA-L's counts of what is left are wrong.
        if (status < 0)
            return Outcome::Damaged;
        in.remove_prefix(in.size() - state_.avail_in);
        out = out.subspan(room - state_.avail_out);
        if (status == ISAL_DECOMP_OK)
            part_ = state_.block_state == ISAL_BLOCK_FINISH ? Part::BetweenMembers : Part::Data;
        return part_ == Part::BetweenMembers ? Outcome::AtBoundary : Outcome::Midway;
    }

private:
    enum class Part { BetweenMembers, Header, Data };

    inflate_state state_{};
    isal_gzip_header header_{};
    Part part_ = Part::BetweenMembers;
};

class ZstdDecoder : public Decoder {
public:
    ZstdDecoder() {
        if (context_ == nullptr)
            throw std::bad_alloc();
        ZSTD_DCtx_setParameter(context_, ZSTD_d_windowLogMax, decoderWindowLog);
    }
    ~ZstdDecoder() override { ZSTD_freeDCtx(context_); }

    Outcome step(std::string_view& in, std::span<char>& out) override {
        if (betweenFrames_ && in.empty())
            return Outcome::AtBoundary;
        ZSTD_inBuffer from{in.data(), in.size(), 0};
        ZSTD_outBuffer to{out.data(), out.size(), 0};
        const std::size_t status = ZSTD_decompressStream(context_, &to, &from);
        if (ZSTD_isError(status) != 0)
            return Outcome::Damaged;
        in.remove_prefix(from.pos);
        out = out.subspan(to.pos);
        betweenFrames_ = status == 0;
        return betweenFrames_ ? Outcome::AtBoundary : Outcome::Midway;
    }

private:
    ZSTD_DCtx* context_ = ZSTD_createDCtx();
    bool betweenFrames_ = false;
};

class XzDecoder : public Decoder {
public:
    XzDecoder() {
        if (lzma_stream_decoder(&stream_, std::uint64_t{1} << decoderWindowLog, LZMA_CONCATENATED) != LZMA_OK)
            throw std::bad_alloc();
    }
    ~XzDecoder() override { lzma_end(&stream_); }

    Outcome step(std::string_view& in, std::span<char>& out) override {
        stream_.next_in = asBytes(in).data();
        stream_.avail_in = in.size();
        stream_.next_out = reinterpret_cast<std::uint8_t*>(out.data());
        stream_.avail_out = out.size();
        const lzma_ret status = lzma_code(&stream_, in.empty() ? LZMA_FINISH : LZMA_RUN);
        in.remove_prefix(in.size() - stream_.avail_in);
        out = out.last(stream_.avail_out);
        if (status == LZMA_STREAM_END)
            return Outcome::AtBoundary;
        return status == LZMA_OK || status == LZMA_BUF_ERROR ? Outcome::Midway : Outcome::Damaged;
    }

private:
    lzma_stream stream_{};
};

class Bzip2Decoder : public Decoder {
public:
    ~Bzip2Decoder() override { BZ2_bzDecompressEnd(&stream_); }

    Outcome step(std::string_view& in, std::span<char>& out) override {
        if (stream_.state == nullptr && in.empty())
            return Outcome::AtBoundary;
        if (stream_.state == nullptr && BZ2_bzDecompressInit(&stream_, 0, 0) != BZ_OK)
            throw std::bad_alloc();
        const auto room = static_cast<unsigned>(std::min<std::size_t>(out.size(), INT32_MAX));
        stream_.next_in = const_cast<char*>(in.data());
        stream_.avail_in = static_cast<unsigned>(in.size());
        stream_.next_out = out.data();
        stream_.avail_out = room;
        const int status = BZ2_bzDecompress(&stream_);
        in.remove_prefix(in.size() - stream_.avail_in);
        out = out.subspan(room - stream_.avail_out);
        if (status != BZ_STREAM_END)
            return status == BZ_OK ? Outcome::Midway : Outcome::Damaged;
        BZ2_bzDecompressEnd(&stream_);
        return Outcome::AtBoundary;
    }

private:
    /// It has no state between two members.
    bz_stream stream_{};
};

class Utf16Decoder : public Decoder {
public:
    explicit Utf16Decoder(std::endian order) : order_(order) {}

    Outcome step(std::string_view& in, std::span<char>& out) override {
        // Text goes by way of `converted_`, since `out` may be too short for a whole character.
        if (taken_ == converted_.size() && !in.empty() && !convert(in))
            return Outcome::Damaged;
        const std::size_t count = converted_.copy(out.data(), out.size(), taken_);
        taken_ += count;
        out = out.subspan(count);
        return in.empty() ? Outcome::AtBoundary : Outcome::Midway;
    }

private:
    bool convert(std::string_view& in) {
        converted_.clear();
        taken_ = 0;
        return appendAsUtf8(in, order_, converted_);
    }

    std::endian order_;
    std::string converted_;
    std::size_t taken_ = 0;
};

/// Runs a decoder over a stream.
struct DecodingProducer {
    std::shared_ptr<ByteStream> encoded;
    std::shared_ptr<Decoder> decoder;
    std::string file;
    std::string_view encoding;

    std::size_t operator()(std::span<char> buffer, const std::stop_token& stop) const {
        constexpr std::size_t window = std::size_t{64} << 10;
        for (std::span<char> out = buffer;;) {
            const std::string_view offered = encoded->peek(window, stop);
            std::string_view in = offered;
            const Decoder::Outcome outcome = decoder->step(in, out);
            encoded->skip(offered.size() - in.size());
            if (outcome == Decoder::Outcome::Damaged)
                fail(PHRASE("core", "%1 is damaged, or needs too much memory: it cannot be read as %2."));
            if (out.size() < buffer.size() || (offered.empty() && outcome == Decoder::Outcome::AtBoundary))
                return buffer.size() - out.size();
            if (in.size() == offered.size() && outcome != Decoder::Outcome::AtBoundary)
                fail(PHRASE("core", "%1 is cut short: its %2 data ends midway."));
        }
    }

    [[noreturn]] void fail(const char* phrase) const {
        throw Error(Note(phrase, file, encoding).tagged(NoteTag::MayHideRevocation));
    }
};

bool decodeWith(std::unique_ptr<ByteStream>& stream, std::shared_ptr<Decoder> decoder, const std::string& file,
                std::string_view encoding) {
    DecodingProducer producer{std::move(stream), std::move(decoder), file, encoding};
    stream = std::make_unique<ByteStream>(std::move(producer));
    return true;
}

/// A zstd file may open with a skippable frame, as pzstd writes it.
bool startsAsZstd(std::string_view start) {
    return start.starts_with("\x28\xb5\x2f\xfd") ||
           (start.size() >= 4 && (start[0] & 0xf0) == 0x50 && start.substr(1, 3) == "\x2a\x4d\x18");
}

} // namespace

bool decompress(std::unique_ptr<ByteStream>& stream, const std::string& file, const std::stop_token& stop) {
    const std::string_view start = stream->peek(6, stop);
    if (start.starts_with("\x1f\x8b"))
        return decodeWith(stream, std::make_shared<GzipDecoder>(), file, "gzip");
    if (startsAsZstd(start))
        return decodeWith(stream, std::make_shared<ZstdDecoder>(), file, "zstd");
    if (start == "\xfd\x37\x7a\x58\x5a\0"sv)
        return decodeWith(stream, std::make_shared<XzDecoder>(), file, "xz");
    // Text may start with "BZh9", so this also takes the mark of the first block, or of the end.
    if (start.starts_with("BZh"))
        if (const std::string_view longer = stream->peek(10, stop);
            longer.ends_with("1AY&SY") || longer.ends_with("\x17rE8P\x90"))
            return decodeWith(stream, std::make_shared<Bzip2Decoder>(), file, "bzip2");
    return false;
}

bool decodeUtf16(std::unique_ptr<ByteStream>& stream, const std::string& file, const std::stop_token& stop) {
    const std::string_view mark = stream->peek(2, stop);
    if (mark != "\xff\xfe" && mark != "\xfe\xff")
        return false;
    auto decoder = std::make_shared<Utf16Decoder>(mark == "\xff\xfe" ? std::endian::little : std::endian::big);
    stream->skip(mark.size());
    return decodeWith(stream, std::move(decoder), file, "UTF-16");
}

} // namespace sigmill
