// Values as one line of text, for the cache and for the pipe from a child process. JSON would not do: paths and
// compilers' logs need not be UTF-8, and nlohmann/json adds 7 s (g++ 12, -O2) to each file that uses it.
#pragma once

#include "model/device.h"

namespace sigmill {

using Fields = std::vector<std::string>;

/// Fields may hold any bytes. The line holds no newline and no NUL, so it can also be a program's argument.
std::string joinFields(const Fields& fields);
Fields splitFields(std::string_view line);

void append(Fields& fields, const Note& note);
void append(Fields& fields, const Device& device);

inline void append(Fields& fields, std::string_view text) {
    fields.emplace_back(text);
}

template <typename Number>
requires std::integral<Number> || std::is_enum_v<Number>
void append(Fields& fields, Number number) {
    fields.push_back(std::to_string(static_cast<std::uint64_t>(number)));
}

Fields makeFields(const auto&... values) {
    Fields fields;
    (append(fields, values), ...);
    return fields;
}

/// Takes values back in the order in which they were appended. Past the end they are empty.
class FieldReader {
public:
    explicit FieldReader(Fields fields) : fields_(std::move(fields)) {}

    bool done() const { return next_ == fields_.size(); }
    std::string text() { return done() ? std::string() : std::move(fields_[next_++]); }
    std::uint64_t number();
    Note note();
    Device device();

private:
    Fields fields_;
    std::size_t next_ = 0;
};

} // namespace sigmill
