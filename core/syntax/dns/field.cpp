#include "syntax/dns/field.h"

#include "base/encoding.h"
#include "syntax/dns/name.h"
#include "syntax/dns/record_types.h"
#include "syntax/dns/spelling.h"
#include "system/addresses.h"

#include <array>

namespace sigmill::dns {

void DataText::start(std::span<const Word> words, std::string_view origin) {
    wire.clear();
    rest_ = words;
    last_ = {};
    origin_ = origin;
}

bool DataText::skip(std::string_view text) {
    return !atEnd() && !peek()->isQuoted && peek()->text == text && !word().empty();
}

std::string_view DataText::joinedRest() {
    if (rest_.size() == 1)
        return word();
    joined_.clear();
    while (!atEnd())
        joined_ += word();
    // Any of the words may be the bad one.
    last_ = {};
    return joined_;
}

void DataText::fail(Problem problem) const {
    throw Fault{problem, last_};
}

std::uint32_t DataText::number(std::uint32_t most) {
    return must(numberOf(word(), most));
}

std::uint16_t DataText::type() {
    const auto code = typeOf(word());
    if (!code)
        fail(couldNameType(last_) ? Problem::UnknownType : Problem::Data);
    return *code;
}

void DataText::putName() {
    const NameForm form = appendName(word(), origin_, wire);
    require(form != NameForm::Bad);
    if (form == NameForm::Relative && origin_.empty())
        fail(Problem::NoOrigin);
}

void DataText::putAddress(std::string_view text, std::size_t size) {
    std::array<char, 46> terminated{};
    std::array<char, 16> address{};
    require(text.copy(terminated.data(), terminated.size() - 1) == text.size());
    require(parseIpAddress(terminated.data(), std::span(address).first(size)));
    wire.append(address.data(), size);
}

void DataText::putHex(std::string_view digits) {
    require(fromHex(digits, decoded_));
    wire += asText(decoded_);
}

void DataText::putBase64(std::string_view digits) {
    // Zones have the standard alphabet, padded.
    require(digits.size() % 4 == 0 && digits.find('-') == std::string_view::npos &&
            digits.find('_') == std::string_view::npos && fromBase64(digits, decoded_));
    wire += asText(decoded_);
}

void DataText::putUnescaped(std::string_view text) {
    for (std::size_t plain = text.find('\\'); plain != std::string_view::npos; plain = text.find('\\')) {
        wire += text.substr(0, plain);
        text.remove_prefix(plain + 1);
        wire += must(takeEscape(text));
    }
    wire += text;
}

void DataText::setLength(std::size_t at, std::size_t size) {
    std::size_t length = wire.size() - at - size;
    for (; size > 0; length >>= 8)
        wire[at + --size] = static_cast<char>(length);
    require(length == 0);
}

} // namespace sigmill::dns
