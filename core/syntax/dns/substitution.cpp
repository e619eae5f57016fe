// The substitution of a NAPTR record (RFC 3402, 3.2), which holds a POSIX extended regular expression. regcomp would
// take what name servers refuse, and can need gigabytes for 255 characters.
#include "syntax/dns/field.h"

namespace sigmill::dns {
namespace {

/// Checks the syntax of an expression.
class Expression {
public:
    explicit Expression(std::string_view text) : rest_(text) {
        branches();
        DataWire::require(rest_.empty());
    }

    unsigned groups() const { return groups_; }

private:
    bool skip(std::string_view text) {
        const bool isThere = rest_.starts_with(text);
        rest_.remove_prefix(isThere ? text.size() : 0);
        return isThere;
    }

    std::uint8_t take() {
        DataWire::require(!rest_.empty());
        return asBytes(std::exchange(rest_, rest_.substr(1))).front();
    }

    std::string_view takeUpTo(std::string_view end) {
        const std::string_view before = rest_.substr(0, rest_.find(end));
        rest_.remove_prefix(before.size());
        DataWire::require(skip(end));
        return before;
    }

    void branches() {
        do {
            do
                piece();
            while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')');
        } while (skip("|"));
    }

    void piece() {
        if (skip("^") || skip("$"))
            return;
        if (skip("(")) {
            ++groups_;
            if (!rest_.starts_with(')'))
                branches();
            DataWire::require(skip(")"));
        } else if (skip("[")) {
            bracket();
        } else if (skip("\\")) {
            const auto escaped = static_cast<char>(take());
            DataWire::require(!isDigit(escaped) || static_cast<unsigned>(escaped - '0') <= groups_);
        } else {
            DataWire::require(std::string_view("|)*+?{").find(static_cast<char>(take())) == std::string_view::npos);
        }
        if (!skip("*") && !skip("+") && !skip("?") && skip("{"))
            bound(takeUpTo("}"));
    }

    static void bound(std::string_view text) {
        const std::size_t comma = text.find(',');
        const auto least = numberOf(text.substr(0, comma), UINT8_MAX);
        const bool hasMost = comma != std::string_view::npos && comma + 1 < text.size();
        DataWire::require(least && (!hasMost || numberOf(text.substr(comma + 1), UINT8_MAX) >= least));
    }

    void bracket() {
        skip("^");
        bool isFirst = true;
        for (; isFirst || !skip("]"); isFirst = false) {
            if (skip("[:")) {
                const std::string_view name = takeUpTo(":]");
                const auto classes = {"alnum", "alpha", "blank", "cntrl", "digit", "graph",
                                      "lower", "print", "punct", "space", "upper", "xdigit"};
                DataWire::require(std::ranges::find(classes, name) != classes.end());
                continue;
            }
            const std::uint8_t low = take();
            DataWire::require(low != '[' && (low != '-' || isFirst || rest_.starts_with(']')));
            if (rest_.starts_with("-]") || !skip("-"))
                continue;
            const std::uint8_t high = take();
            DataWire::require(low != '-' && low <= high && high != '[' && high < 0x80 && !rest_.starts_with('-'));
        }
    }

    std::string_view rest_;
    unsigned groups_ = 0;
};

/// Takes what comes before the next delimiter that is not escaped, and that delimiter.
std::string_view takeDelimited(std::string_view& text, char delimiter) {
    std::size_t size = 0;
    while (size < text.size() && text[size] != delimiter)
        size += text[size] == '\\' ? 2U : 1U;
    DataWire::require(size < text.size());
    return std::exchange(text, text.substr(size + 1)).substr(0, size);
}

void checkSubstitution(DataWire& wire) {
    std::string_view text = wire.counted();
    if (text.empty())
        return;
    const char delimiter = text.front();
    DataWire::require(!isDigit(delimiter) && delimiter != '\\' && delimiter != 'i' &&
                      text.find('\0') == std::string_view::npos);
    text.remove_prefix(1);
    const unsigned groups = Expression(takeDelimited(text, delimiter)).groups();
    const std::string_view replacement = takeDelimited(text, delimiter);
    for (std::size_t at = replacement.find('\\'); at != std::string_view::npos; at = replacement.find('\\', at + 2)) {
        const char escaped = replacement[at + 1];
        DataWire::require(!isDigit(escaped) || (escaped != '0' && static_cast<unsigned>(escaped - '0') <= groups));
    }
    DataWire::require(text.find_first_not_of('i') == std::string_view::npos);
}

} // namespace

constexpr Field substitution{[](DataText& text) { string.read(text); }, checkSubstitution};

} // namespace sigmill::dns
