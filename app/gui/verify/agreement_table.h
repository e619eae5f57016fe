#pragma once

#include "output/summary.h"

#include <QFrame>
#include <QLabel>

namespace sigmill::gui {

/// The cross-checked records in two rows for the devices' answers and two columns for OpenSSL's.
class AgreementTable : public QFrame {
public:
    AgreementTable();

    void set(const Agreement& agreement, std::uint64_t records);

private:
    std::array<QLabel*, 4> cells_{};
    QLabel* share_;
};

} // namespace sigmill::gui
