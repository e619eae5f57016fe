// NIST CAVP's SigVer and SigGen files for RSA and ECDSA: lines of `name = value` under headings in brackets.
#include "formats/cavp/cavp_case.h"
#include "formats/format_table.h"
#include "input/splitter.h"
#include "syntax/row_scanner.h"
#include "syntax/signature_text.h"
#include "syntax/text.h"
#include "syntax/window_rows.h"

#include <deque>
#include <utility>

namespace sigmill {
namespace {

using CavpField = std::optional<std::string> CavpCase::*;

/// Null unless each case has its own field of that name.
CavpField cavpField(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, CavpField>, 7> fields{{{"SHAAlg", &CavpCase::hash},
                                                                            {"SaltVal", &CavpCase::salt},
                                                                            {"Msg", &CavpCase::message},
                                                                            {"Qx", &CavpCase::x},
                                                                            {"Qy", &CavpCase::y},
                                                                            {"R", &CavpCase::r},
                                                                            {"S", &CavpCase::s}}};
    const auto* field = std::ranges::find(fields, name, &std::pair<std::string_view, CavpField>::first);
    return field == fields.end() ? nullptr : field->second;
}

/// A key's numbers, ECDSA's nonce, or the padded block that a signature was made from.
bool isCavpNumber(std::string_view name) {
    return (name.size() == 1 && name.find_first_of("nedpqk") == 0) || name == "EM" || name.starts_with("EM with");
}

std::string_view cavpName(std::string_view line) {
    return trimmed(line.substr(0, line.find('=')));
}

class CavpScanner {
public:
    CavpScanner(TextWindow& text, char newline, Findings& findings)
        : text_(text), rows_(text, {newline}), findings_(findings) {}

    std::optional<CavpCase> next() {
        while (cases_.empty()) {
            if (const auto row = rows_.next()) {
                // An empty line, which is no row, ends other text.
                if (row->line != std::exchange(line_, row->line) + 1)
                    endOtherText();
                readLine(lineContent(wholeText(*row)), row->line);
                continue;
            }
            if (!text_.isAtEnd())
                return std::nullopt;
            isCut_ = isCut_ || (case_.line != 0 && !case_.s);
            endOtherText();
            endCase();
            if (cases_.empty() && isCut_)
                throw Error(Note(PHRASE("core", "It ends within its last record.")));
            if (cases_.empty())
                return std::nullopt;
        }
        CavpCase first = std::move(cases_.front());
        cases_.pop_front();
        return first;
    }
    static bool state() { return false; }

private:
    void readLine(std::string_view text, std::uint64_t line) {
        const std::string_view name = cavpName(text);
        const std::string_view value = name.size() < text.size() ? trimmed(text.substr(text.find('=') + 1)) : "";
        const CavpField field = name.size() < text.size() ? cavpField(name) : nullptr;
        const bool isHex = value.find_first_not_of("0123456789abcdefABCDEFx") == std::string_view::npos;
        // A case always looks at its Msg and its S. Another line may go unused, so it must not hide a signature.
        const bool isKnown = field != nullptr || isCavpNumber(name) || name == "Result" || text.starts_with('[');
        const bool isPlain = field == &CavpCase::message || field == &CavpCase::s ||
                             ((field != nullptr || isCavpNumber(name)) && isHex) || !couldHoldSignature(text);
        if (!(isKnown && isPlain) && !text.empty() && !text.starts_with('#')) {
            otherLine_ = other_.empty() ? line : otherLine_;
            other_.append(text) += '\n';
            if (other_.size() > maxRecordBytes)
                endOtherText();
            return;
        }
        endOtherText();
        if (text.starts_with('#')) {
            readComment(text);
        } else if (text.starts_with('[')) {
            readHeading(text);
        } else if (name == "Result" && value.find_first_of("PF") == 0) {
            case_.passes = value.starts_with('P');
        } else if (name == "n" || name == "e") {
            if (name == "n" || case_.s)
                endCase();
            (name == "n" ? case_.section.modulus : case_.section.exponent) = std::make_shared<const std::string>(value);
        } else if (field != nullptr) {
            if (field == &CavpCase::hash || case_.*field)
                endCase();
            case_.*field = value;
            case_.line = case_.line == 0 && field != &CavpCase::salt ? line : case_.line;
        }
    }

    /// Files that were joined have opening comments in their middle.
    void readComment(std::string_view text) {
        const auto mentions = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
        if (!mentions("SigVer") && !mentions("SigGen"))
            return;
        endCase();
        case_.section.kind = mentions("PSS")     ? CavpKind::Pss
                             : mentions("X9.31") ? CavpKind::X931
                             : mentions("1.5")   ? CavpKind::Pkcs1
                                                 : CavpKind::Unnamed;
    }

    /// [mod = 2048], [P-256,SHA-256], or [P-256].
    void readHeading(std::string_view text) {
        endCase();
        text = text.substr(1, text.find(']') - 1);
        const std::size_t comma = text.find(',');
        const bool hasHash = comma != std::string_view::npos && !text.starts_with("mod");
        const bool isCurve = hasHash || text.find('-') == 1;
        case_.section.curve = excerpt(isCurve ? trimmed(text.substr(0, comma)) : "");
        case_.section.curveHash = excerpt(hasHash ? trimmed(text.substr(comma + 1)) : "");
    }

    /// Lines of no known kind are judged together, since a signature may be wrapped.
    void endOtherText() {
        if (!other_.empty() && !findings_.tryPassOver(other_))
            cases_.push_back({.line = otherLine_, .isUnread = true});
        other_.clear();
    }

    void endCase() {
        if (case_.line == 0)
            return;
        cases_.push_back(case_);
        case_ = {.section = case_.section};
    }

    TextWindow& text_;
    WindowRows rows_;
    Findings& findings_;
    std::uint64_t line_ = 0;
    CavpCase case_;
    std::deque<CavpCase> cases_;
    std::string other_;
    std::uint64_t otherLine_ = 0;
    bool isCut_ = false;
};

struct CavpPlan : CutPlan {
    char newline;
    Findings* findings;
    CavpScanner scan(TextWindow& text, bool) const { return {text, newline, *findings}; }
};

class CavpRun : public Splitter<CavpPlan>::Parser {
public:
    explicit CavpRun(RecordBuilder& records) : records_(records) {}

    void start(const FilePart& part, const CavpPlan&) override { records_.setSource(part.file.name()); }
    void parse(const CavpCase& test, std::uint64_t ordinal) override {
        if (records_.takes(ordinal))
            addCavpCase(test, ordinal, keys_, records_);
    }

private:
    RecordBuilder& records_;
    StringCache<KeyRef> keys_;
};

bool recognisesCavp(const Sample& sample) {
    const auto has = [&, newline = newlineOf(sample.head)](const char* start) {
        return sample.head.find(newline + std::string(start)) != std::string_view::npos;
    };
    const std::string_view first = cavpName(afterTitles(sample.head).substr(0, 64));
    return (first.empty() || cavpField(first) != nullptr || isCavpNumber(first)) && has("Msg =") &&
           (has("SHAAlg =") || has("Qx ="));
}

} // namespace

const Format cavpFormat{
    .name = "cavp",
    .recognises = recognisesCavp,
    .open = [](std::vector<Source> files, ReadContext& context) -> std::unique_ptr<Reader> {
        return std::make_unique<Splitter<CavpPlan>>(
            std::move(files), context.findings,
            [&context](const Sample& sample, std::size_t, bool) {
                return CavpPlan{{}, newlineOf(sample.head), &context.findings};
            },
            [](RecordBuilder& records) { return std::make_unique<CavpRun>(records); });
    },
};

} // namespace sigmill
