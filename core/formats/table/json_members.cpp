#include "formats/table/json_members.h"

#include "base/excerpt.h"
#include "formats/format_table.h"
#include "formats/table/columns.h"
#include "syntax/csv.h"
#include "syntax/number.h"

#include <algorithm>

namespace sigmill {
namespace {

std::optional<JsonValue> stepInto(const JsonValue& value, std::string_view step) {
    const std::vector<JsonValue> elements = value.elements();
    if (const auto place = parseNumber<std::size_t>(step); place && *place < elements.size())
        return elements[*place];
    std::optional<JsonValue> found;
    for (const JsonMember& member : value.members()) {
        if (member.name.size() != step.size() || columnName(member.name) != step)
            continue;
        if (found)
            throw Error(Note(PHRASE("core", "The record has %1 twice."), excerpt(step)));
        found = member.value;
    }
    return found;
}

void listPaths(const JsonValue& object, const std::string& prefix, std::vector<std::string>& paths) {
    constexpr std::size_t enough = 1000;
    for (const JsonMember& member : object.members()) {
        if (paths.size() >= enough)
            return;
        const std::string path = prefix + columnName(excerpt(member.name));
        if (member.value.type() == JsonValue::Type::Object)
            listPaths(member.value, path + '.', paths);
        else
            paths.push_back(member.value.type() == JsonValue::Type::Null ? path + " (null)" : path);
    }
}

} // namespace

std::optional<JsonValue> valueAtPath(JsonValue value, std::string_view path) {
    const std::size_t dot = path.find('.');
    const auto inner = stepInto(value, path.substr(0, dot));
    return inner && dot != std::string_view::npos ? valueAtPath(*inner, path.substr(dot + 1)) : inner;
}

Note adviceOnMembers(const JsonValue& object, std::span<const ColumnName> own) {
    std::vector<std::string> paths;
    listPaths(object, "", paths);
    return adviceOnColumns(paths, own);
}

bool mentionsEssentialMember(std::string_view json, std::span<const ColumnName> own) {
    constexpr std::size_t longestName = 200;
    for (std::size_t colon = json.find(':'); colon != std::string_view::npos; colon = json.find(':', colon + 1)) {
        std::string_view before = trimmed(json.substr(0, colon));
        if (!before.ends_with('"'))
            continue;
        before.remove_suffix(1);
        const std::string member = columnName(before.substr(before.rfind('"') + 1).substr(0, longestName));
        const auto isEssentialName = [](std::string_view name) {
            return isEssential(parseColumn(name).value_or(Column::Id));
        };
        if (isEssentialName(member) || std::ranges::any_of(own, [&](const ColumnName& column) {
                return isEssentialName(column.role) && (column.name == member || column.name.ends_with('.' + member));
            }))
            return true;
    }
    return false;
}

std::vector<std::string> firstRecordsMembers(std::string_view text) {
    JsonParser parser;
    text = trimmed(text);
    if (text.starts_with('['))
        text = trimmed(text.substr(1));
    // The first record ends at the first brace that makes it whole.
    constexpr int mostTries = 100;
    std::vector<std::string> paths;
    std::size_t end = 0;
    for (int tries = 0; text.starts_with('{') && tries < mostTries && (end = text.find('}', end) + 1) != 0; ++tries)
        if (const auto object = parser.parseLoosely(text.substr(0, end))) {
            listPaths(*object, "", paths);
            break;
        }
    return paths;
}

Note missingMembers(const Sample& sample) {
    const std::vector<std::string> paths = firstRecordsMembers(sample.head);
    if (paths.empty())
        return {};
    return withCause(Note(PHRASE("core", "%1 has no JSON record with a signature and a message, or with a token."),
                          sample.path.string()),
                     adviceOnColumns(paths, sample.columns));
}

} // namespace sigmill
