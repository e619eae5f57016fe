#include "engines/opencl/runtime/fields.h"

#include <charconv>

namespace sigmill {
namespace {

/// Each of `reservedInFields` is written as a backslash and the letter in the same place of `lettersInFields`.
constexpr std::string_view reservedInFields{"\\\t\n\0", 4};
constexpr std::string_view lettersInFields{"\\tn0"};

} // namespace

std::string joinFields(const Fields& fields) {
    std::string line;
    for (const std::string& field : fields) {
        for (const char letter : field)
            if (const auto at = reservedInFields.find(letter); at != std::string_view::npos)
                line += {'\\', lettersInFields[at]};
            else
                line += letter;
        line += '\t';
    }
    return line;
}

Fields splitFields(std::string_view line) {
    Fields fields;
    std::string field;
    bool escaped = false;
    for (const char letter : line) {
        if (escaped) {
            const auto at = lettersInFields.find(letter);
            field += at == std::string_view::npos ? letter : reservedInFields[at];
        } else if (letter == '\t') {
            fields.push_back(field);
            field.clear();
        } else if (letter != '\\') {
            field += letter;
        }
        escaped = !escaped && letter == '\\';
    }
    return fields;
}

void append(Fields& fields, const Note& note) {
    fields.insert(fields.end(), {note.pattern, joinFields(note.values)});
}

void append(Fields& fields, const Device& device) {
    fields.insert(fields.end(),
                  {device.id, device.name, std::to_string(static_cast<int>(device.kind)), device.vendor,
                   device.platform, device.driver, std::to_string(device.computeUnits),
                   std::to_string(device.memoryBytes), device.fp64 ? "1" : "0", device.sharesHostMemory ? "1" : "0"});
    append(fields, device.problem);
}

std::uint64_t FieldReader::number() {
    const std::string digits = text();
    std::uint64_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

Note FieldReader::note() {
    Note note;
    note.pattern = text();
    note.values = splitFields(text());
    return note;
}

Device FieldReader::device() {
    return {.id = text(),
            .name = text(),
            .kind = static_cast<DeviceKind>(number()),
            .vendor = text(),
            .platform = text(),
            .driver = text(),
            .computeUnits = static_cast<unsigned>(number()),
            .memoryBytes = number(),
            .fp64 = number() != 0,
            .sharesHostMemory = number() != 0,
            .problem = note()};
}

} // namespace sigmill
