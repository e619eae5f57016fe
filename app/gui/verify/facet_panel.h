#pragma once

#include "look/text_table.h"
#include "work/record_query.h"

#include <QComboBox>
#include <QFrame>

namespace sigmill::gui {

QString facetLabel(const RecordList& list, Facet facet, std::uint32_t value);

/// The records counted by reason, key, algorithm or file.
class FacetPanel : public QFrame {
public:
    /// Gets the value that was clicked, or none if that was the chosen one.
    using Choose = std::function<void(Facet, std::optional<std::uint32_t>)>;
    explicit FacetPanel(Choose choose);

    /// The list must last until the next call. It may be null.
    void set(const RecordList* list, const RecordQuery& query, const QueryResult& result);

private:
    void present();
    std::size_t facet() const { return static_cast<std::size_t>(facets_->currentIndex()); }

    QComboBox* facets_;
    TextTable* model_;
    const RecordList* list_ = nullptr;
    decltype(RecordQuery::chosen) chosen_;
    decltype(QueryResult::counts) counts_;
};

} // namespace sigmill::gui
