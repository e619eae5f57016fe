#include "formats/table/named_cells.h"

#include "syntax/csv.h"
#include "syntax/log_time.h"
#include "syntax/time.h"

#include <algorithm>

namespace sigmill {
namespace {

std::optional<std::size_t> placeAmongNames(const WholeRow& row, const auto& matches) {
    const auto found = std::ranges::find_if(row.names, matches);
    return found == row.names.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - row.names.begin()));
}

std::optional<std::size_t> placeOfName(const WholeRow& row, std::string_view wanted) {
    return placeAmongNames(row, [wanted](const std::string& name) { return name == wanted; });
}

std::optional<std::size_t> placeOfTime(const WholeRow& row) {
    for (const std::string_view name : timeNames)
        if (const auto place = placeOfName(row, name))
            return place;
    return std::nullopt;
}

} // namespace

NamedCells::NamedCells(RecordBuilder& builder)
    : builder_(builder), template_(parseMessageTemplate(builder.options().messageTemplate)) {
    const ReadOptions& options = builder.options();
    areWanted_ = buildsMessage() || options.atLogged || options.keepEvidence || !options.textFields.empty();
    for (const auto& [kind, name] : options.textFields)
        fieldColumns_.push_back(kind == TextField::Kind::Column ? columnName(name) : "");
}

std::vector<std::string> NamedCells::paths() const {
    std::vector<std::string> names = fieldColumns_;
    for (const MessagePart& part : template_)
        names.push_back(part.column);
    std::erase_if(names, [](const std::string& name) { return name.find('.') == std::string::npos; });
    return names;
}

std::string_view NamedCells::message(const WholeRow& row) {
    message_.clear();
    for (const auto& [text, column] : template_) {
        message_ += text;
        if (column.empty())
            break;
        const auto place = placeOfName(row, column);
        if (!place)
            throw Error(Note(PHRASE("core", "The record lacks %1, which --message names."), column));
        if (std::ranges::count(row.names, column) > 1)
            throw Error(Note(PHRASE("core", "The record has %1 twice."), column));
        const WholeRow::Cell cell = row.cell(*place);
        if (!cell.isExact)
            throw Error(Note(PHRASE("core", "The record's %1 is not a string."), column));
        message_ += cell.text;
    }
    return message_;
}

std::optional<std::int64_t> NamedCells::timeOf(const WholeRow& row) {
    const auto place = placeOfTime(row);
    return place ? parseLoggedTime(row.cell(*place).text) : std::nullopt;
}

void NamedCells::describe(const WholeRow& row, const TableLayout& layout, std::size_t first) {
    const ReadOptions& options = builder_.options();
    for (std::size_t field = 0; field < options.textFields.size(); ++field) {
        const TextField::Kind kind = options.textFields[field].kind;
        if (kind == TextField::Kind::LoggedAt)
            builder_.show(field, rfc3339(timeOf(row)), first, builder_.size());
        else if (kind == TextField::Kind::Context)
            builder_.show(field, trimmed(row.text), first, builder_.size());
        else if (const auto place =
                     kind == TextField::Kind::Column ? placeOfName(row, fieldColumns_[field]) : std::nullopt)
            builder_.show(field, row.cell(*place).text, first, builder_.size());
    }
    if (options.keepEvidence && !buildsMessage() && layout.kind == TableLayout::Kind::Signatures &&
        layout.message == Column::Message && builder_.size() > first)
        keepTimestamp(row, layout);
}

void NamedCells::keepTimestamp(const WholeRow& row, const TableLayout& layout) {
    auto time = placeAmongNames(row, [](const std::string& name) { return name.ends_with("timestamp"); });
    time = time ? time : placeOfTime(row);
    if (!time)
        return;
    // A sender's own id has a name such as webhook_id, and `id` may be the table's.
    auto id = placeAmongNames(row, [](const std::string& name) { return name.ends_with("_id") && name != "key_id"; });
    id = id ? id : placeOfName(row, "id");
    const std::string idText(id ? row.cell(*id).text : "");
    const auto message = std::ranges::find(layout.uses, Column::Message, &TableLayout::Use::column);
    builder_.keepStampedRow({id ? std::string_view(row.names[*id]) : "", idText},
                            {row.names[*time], row.cell(*time).text}, row.names[message->index]);
}

} // namespace sigmill
