#include "bench/pool_files.h"

#include "base/encoding.h"
#include "bench/ordered_blocks.h"
#include "bench/pool_certificates.h"
#include "bench/pool_input.h"
#include "bench/pool_messages.h"
#include "formats/pack/pack_writer.h"
#include "system/atomic_file.h"

namespace sigmill {
namespace {

void writePoolPack(const Pool& pool, std::uint64_t count, const std::filesystem::path& path,
                   const std::stop_token& stop, const ShareDone& progress) {
    AtomicFile file(path);
    PackWriter writer([&file](ByteView bytes) { file.write(bytes); });
    struct Piece {
        Chunk chunk;
        std::string bytes;
    };
    const auto make = [&pool](std::uint64_t first, std::uint64_t records, Piece& piece) {
        readPool(pool, first, records, piece.chunk);
        PackWriter::encode(piece.chunk, piece.bytes);
    };
    const auto take = [&writer](const Piece& piece) { writer.add(piece.bytes); };
    makeBlocksInOrder<Piece>(count, make, take, stop, progress);
    writer.finish();
    file.commit();
}

/// No piece of a pool's record needs quoting or escaping.
void appendPieces(std::string& text, std::initializer_list<std::string_view> pieces) {
    for (const std::string_view piece : pieces)
        text += piece;
}

/// RFC 7518, 6.2.1 and 6.3.1; RFC 8037, 2.
void appendPoolJwk(const Pool& pool, std::size_t index, std::string& text) {
    const PublicKey& key = *pool.keys()[index];
    const std::string kid = Pool::keyName(index);
    const std::string end =
        pool.spec().certificates ? R"(","x5c":[")" + toBase64(poolCertificate(pool, index)) + "\"]}" : "\"}";
    if (key.family() == Family::Rsa)
        return appendPieces(text, {R"({"kty":"RSA","kid":")", kid, R"(","e":")", toBase64Url(key.rsa().exponent()),
                                   R"(","n":")", toBase64Url(key.rsa().modulus()), end});
    const bool hasY = pool.algorithm().scheme == Scheme::Ecdsa;
    const ByteView point = key.curve().point();
    const ByteView x = hasY ? point.first(point.size() / 2) : point;
    appendPieces(text,
                 {R"({"kty":")", hasY ? "EC" : "OKP", R"(","kid":")", kid, R"(","crv":")", key.title(), R"(","x":")",
                  toBase64Url(x), hasY ? R"(","y":")" : "", toBase64Url(point.subspan(x.size())), end});
}

void appendPoolRecord(const Pool& pool, PoolFormat format, std::uint64_t number, std::string& text) {
    const std::size_t record = number % pool.size();
    if (format == PoolFormat::Jwt)
        return appendPieces(text, {pool.message(record), ".", toBase64Url(pool.signature(record)), "\n"});
    if (format == PoolFormat::Log)
        return appendLogLine(pool.spec(), number, pool.message(record) + '.' + toBase64Url(pool.signature(record)),
                             text);
    if (format == PoolFormat::Pem)
        return appendPemCertificate(poolCertificate(pool, record), text);
    const std::string id = std::to_string(number + 1);
    const std::string_view scheme = name(pool.algorithm().scheme);
    const std::string signature = toBase64(pool.signature(record));
    if (format == PoolFormat::Csv)
        return appendPieces(text, {id, ",", Pool::keyName(pool.keyOf(record)), ",", scheme, ",", pool.message(record),
                                   ",", signature, "\n"});
    const PublicKey& key = *pool.keys()[pool.keyOf(record)];
    appendPieces(text, {R"({"id":")", id});
    if (format != PoolFormat::JsonLinesWithKeys)
        appendPieces(text, {R"(","key":")", Pool::keyName(pool.keyOf(record))});
    else if (key.family() == Family::Rsa)
        appendPieces(text, {R"(","n":")", toHex(key.rsa().modulus()), R"(","e":")", toHex(key.rsa().exponent())});
    else
        appendPieces(text, {R"(","public_key":")", toBase64(key.spki())});
    appendPieces(text, {R"(","scheme":")", scheme, R"(","message":")", pool.message(record), R"(","signature":")",
                        signature, "\"}\n"});
}

} // namespace

void writeNumberedText(const std::filesystem::path& path, std::string_view head, std::uint64_t count,
                       const std::function<void(std::uint64_t, std::string&)>& line, std::string_view tail,
                       const std::stop_token& stop, const ShareDone& progress) {
    AtomicFile file(path);
    file.write(head);
    const auto make = [&line](std::uint64_t first, std::uint64_t lines, std::string& text) {
        text.clear();
        for (std::uint64_t number = first; number < first + lines; ++number)
            line(number, text);
    };
    const auto take = [&file](const std::string& text) { file.write(text); };
    makeBlocksInOrder<std::string>(count, make, take, stop, progress);
    file.write(tail);
    file.commit();
}

void writeSignatures(const Pool& pool, PoolFormat format, std::uint64_t count, const std::filesystem::path& file,
                     const std::stop_token& stop, const ShareDone& progress) {
    if (format == PoolFormat::Pack)
        return writePoolPack(pool, count, file, stop, progress);
    const auto line = [&](std::uint64_t number, std::string& text) { appendPoolRecord(pool, format, number, text); };
    const std::string_view header = format == PoolFormat::Csv ? "id,key,scheme,message,signature\n" : "";
    writeNumberedText(file, header, count, line, "", stop, progress);
}

void writeKeys(const Pool& pool, const std::filesystem::path& file, const std::stop_token& stop) {
    const auto line = [&pool](std::uint64_t index, std::string& text) {
        text += index == 0 ? "\n" : ",\n";
        appendPoolJwk(pool, index, text);
    };
    writeNumberedText(file, R"({"keys":[)", pool.keys().size(), line, "\n]}\n", stop);
}

} // namespace sigmill
