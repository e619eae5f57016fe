#include "syntax/json.h"

#include <simdjson.h>

#include <algorithm>
#include <bit>

namespace sigmill {

struct JsonAccess {
    using Element = simdjson::dom::element;

    static Element unwrap(const JsonValue& value) { return std::bit_cast<Element>(value.element_); }
    static JsonValue wrap(Element element) {
        JsonValue value;
        value.element_ = std::bit_cast<decltype(value.element_)>(element);
        return value;
    }
};

namespace {

constexpr std::size_t maxJsonDepth = 64;
/// simdjson refuses a whole document for one number that it cannot hold. `parseLoosely` wraps those in this object.
constexpr std::string_view oddNumberOpening = R"({"\u0000":")";

std::optional<std::string_view> oddNumberIn(const JsonValue& value) {
    const auto number = value.find(std::string_view("\0", 1));
    return number ? number->string() : std::nullopt;
}

bool isOddNumber(std::string_view word) {
    word.remove_prefix(word.starts_with('-') ? 1 : 0);
    return word == "NaN" || word == "Infinity" ||
           (word.size() > 18 && word.find_first_not_of("0123456789") == std::string_view::npos);
}

std::string wrapOddNumbers(std::string_view text) {
    std::string wrapped;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        end = at + 1;
        if (text[at] == '"') {
            for (; end < text.size() && text[end] != '"'; ++end)
                end += text[end] == '\\' ? 1 : 0;
            ++end;
        } else {
            end = std::max(end, text.find_first_of("\",:[]{} \t\r\n", at));
        }
        if (const std::string_view word = text.substr(at, end - at); isOddNumber(word))
            wrapped.append(oddNumberOpening).append(word).append("\"}");
        else
            wrapped += word;
    }
    return wrapped;
}

} // namespace

JsonValue::Type JsonValue::type() const {
    using simdjson::dom::element_type;
    switch (JsonAccess::unwrap(*this).type()) {
    case element_type::NULL_VALUE:
        return Type::Null;
    case element_type::BOOL:
        return Type::Boolean;
    case element_type::STRING:
        return Type::String;
    case element_type::ARRAY:
        return Type::Array;
    case element_type::OBJECT:
        return oddNumberIn(*this) ? Type::Number : Type::Object;
    default:
        return Type::Number;
    }
}

std::optional<std::string_view> JsonValue::string() const {
    std::string_view text;
    if (JsonAccess::unwrap(*this).get(text) != simdjson::SUCCESS)
        return std::nullopt;
    return text;
}

std::string JsonValue::json() const {
    if (const auto number = oddNumberIn(*this))
        return std::string(*number);
    const simdjson::dom::element element = JsonAccess::unwrap(*this);
    return element.is_int64() ? std::to_string(element.get_int64().value_unsafe()) : simdjson::to_string(element);
}

std::optional<JsonValue> JsonValue::find(std::string_view name) const {
    simdjson::dom::element member;
    if (JsonAccess::unwrap(*this).at_key(name).get(member) != simdjson::SUCCESS)
        return std::nullopt;
    return JsonAccess::wrap(member);
}

std::string_view JsonValue::textOf(std::string_view name) const {
    const auto member = find(name);
    return member ? member->string().value_or("") : "";
}

std::vector<JsonValue> JsonValue::elements() const {
    std::vector<JsonValue> all;
    simdjson::dom::array array;
    if (JsonAccess::unwrap(*this).get(array) == simdjson::SUCCESS)
        for (const simdjson::dom::element element : array)
            all.push_back(JsonAccess::wrap(element));
    return all;
}

std::vector<JsonMember> JsonValue::members() const {
    std::vector<JsonMember> all;
    members(all);
    return all;
}

void JsonValue::members(std::vector<JsonMember>& out) const {
    out.clear();
    simdjson::dom::object object;
    if (JsonAccess::unwrap(*this).get(object) == simdjson::SUCCESS)
        for (const simdjson::dom::key_value_pair member : object)
            out.push_back({member.key, JsonAccess::wrap(member.value)});
}

std::optional<std::string_view> JsonValue::duplicateMember() const {
    std::vector<JsonMember> all = members();
    std::ranges::sort(all, {}, &JsonMember::name);
    const auto twice = std::ranges::adjacent_find(all, {}, &JsonMember::name);
    return twice == all.end() ? std::nullopt : std::optional(twice->name);
}

struct JsonParser::State {
    simdjson::dom::parser parser;
    simdjson::error_code error = simdjson::SUCCESS;
};

JsonParser::JsonParser() = default;
JsonParser::~JsonParser() = default;

std::optional<JsonValue> JsonParser::parse(std::string_view text) {
    // Each small file makes several parsers, and most go unused.
    if (!state_) {
        state_ = std::make_unique<State>();
        // simdjson counts the values inside the innermost container as a level.
        if (state_->parser.allocate(0, maxJsonDepth + 1) != simdjson::SUCCESS)
            throw std::bad_alloc();
    }
    simdjson::dom::element root;
    state_->error = text.empty() ? simdjson::EMPTY : state_->parser.parse(text.data(), text.size()).get(root);
    if (state_->error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    if (state_->error != simdjson::SUCCESS)
        return std::nullopt;
    return JsonAccess::wrap(root);
}

std::optional<JsonValue> JsonParser::parseLoosely(std::string_view text) {
    if (const auto value = parse(text))
        return value;
    // The parser keeps copies of the strings, so the text need not outlive it.
    return parse(wrapOddNumbers(text));
}

Note JsonParser::problem() const {
    switch (state_ ? state_->error : simdjson::EMPTY) {
    case simdjson::DEPTH_ERROR:
        return Note(PHRASE("core", "The JSON is nested more than %1 levels deep."), maxJsonDepth);
    case simdjson::UTF8_ERROR:
        return Note(PHRASE("core", "The JSON is not UTF-8 text. Save it as UTF-8."));
    case simdjson::NUMBER_ERROR:
        return Note(PHRASE("core", "The JSON has a number that is misspelled or too large."));
    case simdjson::UNESCAPED_CHARS:
    case simdjson::UNCLOSED_STRING:
    case simdjson::STRING_ERROR:
        return Note(PHRASE("core", "The JSON has a string that is cut off or wrongly escaped."));
    default:
        return Note(
            PHRASE("core", "This is not JSON: look for a missing or extra comma, quote or bracket, or a comment."));
    }
}

bool isUtf8(std::string_view text) {
    constexpr std::size_t shortText = 32;
    const auto isAscii = [](unsigned char letter) { return letter < 0x80; };
    return (text.size() < shortText && std::ranges::all_of(text, isAscii)) || simdjson::validate_utf8(text);
}

} // namespace sigmill
