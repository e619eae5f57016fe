// NIST CAVP's RSA SigVer and SigGen files: lines of `name = value`, where n and e hold until they are given again.
#include "base/excerpt.h"
#include "base/string_cache.h"
#include "formats/format_table.h"
#include "input/record_builder.h"
#include "keys/load_keys.h"
#include "syntax/csv.h"
#include "syntax/refusal.h"
#include "syntax/window_rows.h"

namespace sigmill {
namespace {

/// What a file's opening comments call its signatures.
enum class CavpKind : std::uint8_t { Unnamed, Pkcs1, Pss, X931 };

struct CavpCase {
    std::uint64_t ordinal = 0;
    /// 0 until the case has a field of its own.
    std::uint64_t line = 0;
    CavpKind kind = CavpKind::Unnamed;
    std::string modulus;
    std::string exponent;
    std::string hash;
    std::string salt;
    std::optional<std::string> message;
    std::optional<std::string> signature;
    std::optional<bool> passes;

    std::size_t size() const {
        return modulus.size() + exponent.size() + hash.size() + salt.size() + (message ? message->size() : 0) +
               (signature ? signature->size() : 0);
    }
};

AlgorithmChoice cavpAlgorithm(const CavpCase& test) {
    if (test.kind == CavpKind::X931)
        throw Refusal(Reason::Unsupported, Note(PHRASE("core", "Sigmill does not support X9.31 signatures.")));
    AlgorithmChoice algorithm{.hash = parseHash(test.hash)};
    if (!algorithm.hash)
        throw Refusal(test.hash.empty() ? Reason::Malformed : Reason::Unsupported,
                      Note(PHRASE("core", "The case's SHAAlg is missing or unknown: %1"), excerpt(test.hash)));
    // "00" stands for no salt, also in the files for PKCS#1.
    const bool hasSalt = !test.salt.empty() && test.salt != "00";
    if (test.kind == CavpKind::Pkcs1)
        algorithm.scheme = Scheme::Pkcs1;
    else if (test.kind == CavpKind::Pss || hasSalt)
        algorithm.scheme = Scheme::Pss;
    if (hasSalt)
        algorithm.salt =
            static_cast<Salt>(std::min<std::size_t>(hexNumberIn("SaltVal", test.salt).size(), RsaKey::maxBits));
    return algorithm;
}

void addCavpCase(const CavpCase& test, StringCache<KeyRef>& keys, RecordBuilder& records) {
    const std::string id = std::to_string(test.ordinal + 1);
    const Place place{test.line, id, test.passes};
    try {
        if (!test.message || !test.signature)
            throw Error(Note(PHRASE("core", "The case lacks its Msg or its S.")));
        const Bytes message = test.message->empty() ? Bytes() : hexNumberIn("Msg", *test.message);
        const Bytes signature = hexNumberIn("S", *test.signature);
        const KeyRef& key = keys.get(test.modulus + ' ' + test.exponent,
                                     [&] { return keyFromHex(test.modulus, "0x" + test.exponent); });
        records.add({.place = place,
                     .signature = signature,
                     .signatureIsNumber = true,
                     .content = message,
                     .algorithm = cavpAlgorithm(test),
                     .keys = records.keys().own(key)});
    } catch (const Error& error) {
        records.reject(place, reasonOf(error), error.note());
    }
}

class CavpReader : public Reader {
public:
    CavpReader(Source source, Findings& findings) : source_(std::move(source)), findings_(findings) {}

    ReaderWork next(const Request& request) override {
        const std::uint64_t before = source_.consumed();
        try {
            readCases(request);
        } catch (const Error& error) {
            findings_.fail(aboutFile(source_.name(), error.note()));
            isDone_ = true;
        }
        if (cases_.empty())
            return {};
        return [this, cases = std::exchange(cases_, {}), bytes = source_.consumed() - before](RecordBuilder& records) {
            records.setSource(source_.name());
            records.account(bytes);
            StringCache<KeyRef> keys;
            for (const CavpCase& test : cases)
                if (records.takes(test.ordinal))
                    addCavpCase(test, keys, records);
        };
    }

private:
    void readCases(const Request& request) {
        if (isDone_)
            return;
        if (!rows_)
            rows_.emplace(text_.emplace(source_, request.stop));
        for (held_ = 0; cases_.empty() || (cases_.size() < request.wanted && held_ < maxRecordBytes);) {
            if (const auto row = rows_->next()) {
                readLine(trimmed(*row), rows_->line());
                continue;
            }
            isDone_ = true;
            const bool isCut = case_.line != 0 && !case_.signature;
            endCase();
            if (isCut)
                throw Error(Note(PHRASE("core", "It ends within its last record.")));
            return;
        }
    }

    void readLine(std::string_view text, std::uint64_t line) {
        if (text.starts_with('#')) {
            readComment(text);
            return;
        }
        const std::size_t equals = text.find('=');
        if (equals == std::string_view::npos)
            return;
        const std::string_view name = trimmed(text.substr(0, equals));
        const std::string_view value = trimmed(text.substr(equals + 1));
        const bool opens = name == "SHAAlg" || name == "n" || name.starts_with('[');
        if (opens || (name == "Msg" && case_.message) || (case_.signature && (name == "e" || name == "S")))
            endCase();
        if (case_.line == 0 && (name == "SHAAlg" || name == "Msg" || name == "S"))
            case_.line = line;

        if (name == "n")
            case_.modulus = value;
        else if (name == "e")
            case_.exponent = value.substr(value.starts_with("0x") ? 2 : 0);
        else if (name == "SHAAlg")
            case_.hash = value;
        else if (name == "SaltVal")
            case_.salt = value;
        else if (name == "Msg")
            case_.message = value;
        else if (name == "S")
            case_.signature = value;
        else if (name == "Result" && value.find_first_of("PF") == 0)
            case_.passes = value.starts_with('P');
    }

    /// Files that were joined have opening comments in their middle.
    void readComment(std::string_view text) {
        const auto mentions = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
        if (!mentions("SigVer") && !mentions("SigGen"))
            return;
        endCase();
        case_.kind = mentions("PSS")     ? CavpKind::Pss
                     : mentions("X9.31") ? CavpKind::X931
                     : mentions("1.5")   ? CavpKind::Pkcs1
                                         : CavpKind::Unnamed;
    }

    void endCase() {
        if (case_.line == 0)
            return;
        held_ += case_.size();
        cases_.push_back(case_);
        case_ = {
            .ordinal = case_.ordinal + 1, .kind = case_.kind, .modulus = case_.modulus, .exponent = case_.exponent};
    }

    Source source_;
    Findings& findings_;
    std::optional<TextWindow> text_;
    std::optional<WindowRows> rows_;
    CavpCase case_;
    std::vector<CavpCase> cases_;
    std::size_t held_ = 0;
    bool isDone_ = false;
};

bool recognisesCavp(const Sample& sample) {
    const auto has = [&](std::string_view start) { return sample.head.find(start) != std::string_view::npos; };
    return has("\nSHAAlg =") && has("\nMsg =");
}

} // namespace

const Format cavpFormat{
    .name = "cavp",
    .recognises = recognisesCavp,
    .open = [](std::vector<Source> files, ReadContext& context) -> std::unique_ptr<Reader> {
        return std::make_unique<CavpReader>(std::move(files.front()), context.findings);
    },
};

} // namespace sigmill
