#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace sigmill {

/// Appends JSON to a string, on one line: `JsonWriter(out).beginObject().member("id", 7).endObject()`.
/// Bytes that are not UTF-8 become U+FFFD, and a number that is not finite becomes null.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out) : out_(out) {}

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }

    JsonWriter& key(std::string_view name);
    JsonWriter& value(std::string_view text);
    JsonWriter& value(double number);
    template <std::integral Number>
    JsonWriter& value(Number number) {
        if constexpr (std::same_as<Number, bool>)
            return literal(number ? "true" : "false");
        else
            return literal(std::to_string(number));
    }
    JsonWriter& null() { return literal("null"); }

    template <typename Value>
    JsonWriter& member(std::string_view name, const Value& content) {
        return key(name).value(content);
    }

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    JsonWriter& literal(std::string_view text);

    std::string& out_;
    bool needsComma_ = false;
};

} // namespace sigmill
