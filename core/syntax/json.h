// JSON with nesting of up to 64 levels. This keeps simdjson, which is slow to compile, in one source file.
#pragma once

#include "base/note.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace sigmill {

struct JsonMember;

/// A value of the document that its parser holds, valid until the next parse.
class JsonValue {
public:
    enum class Type { Null, Boolean, Number, String, Array, Object };

    Type type() const;
    /// None unless it is a string.
    std::optional<std::string_view> string() const;
    /// Its compact JSON text, which is how to read a number or a boolean.
    std::string json() const;
    /// An object's first member of exactly this name.
    std::optional<JsonValue> find(std::string_view name) const;
    /// That member's content. Empty unless it is a string.
    std::string_view textOf(std::string_view name) const;
    /// Empty unless it is an array.
    std::vector<JsonValue> elements() const;
    /// An object's members in order, duplicates included. Other types have none. The second form reuses memory.
    std::vector<JsonMember> members() const;
    void members(std::vector<JsonMember>& out) const;
    /// A name that an object has twice.
    std::optional<std::string_view> duplicateMember() const;

private:
    friend struct JsonAccess;
    std::array<std::uintptr_t, 2> element_{};
};

struct JsonMember {
    std::string_view name;
    JsonValue value;
};

/// Reuses its memory from one document to the next.
class JsonParser {
public:
    /// Parsing can take fifteen times a text's length in memory, which matters from here on.
    static constexpr std::size_t largeText = std::size_t{1} << 20;

    JsonParser();
    ~JsonParser();

    /// None for anything but one whole JSON value, and then `problem()` says why.
    std::optional<JsonValue> parse(std::string_view text);
    /// Also takes NaN, Infinity and integers of any length, as Python writes them, for numbers.
    std::optional<JsonValue> parseLoosely(std::string_view text);
    Note problem() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

bool isUtf8(std::string_view text);

} // namespace sigmill
