#include "devices/devices_panel.h"

#include "look/widgets.h"
#include "model/device.h"

#include <QStyleOption>

#include <algorithm>

namespace sigmill::gui {
namespace {

QString deviceFacts(const Device& device) {
    const bool gpu = device.kind == DeviceKind::Gpu;
    const QString units = gpu ? Ui::tr("%1 units", "compute units", plural(device.computeUnits))
                              : Ui::tr("%1 cores", nullptr, plural(device.computeUnits));
    return dotted({shown(device.id), device.computeUnits > 0 ? units.arg(device.computeUnits) : QString(),
                   gpu && device.memoryBytes > 0 ? sizeLabel(device.memoryBytes) : QString()});
}

QString deviceDetails(const Device& device) {
    QStringList lines{shown(device.name)};
    const auto add = [&](const QString& pattern, const QString& value) {
        if (!value.isEmpty())
            lines << pattern.arg(value);
    };
    add(Ui::tr("Vendor: %1"), shown(device.vendor));
    add(Ui::tr("Platform: %1"), shown(device.platform));
    add(Ui::tr("Driver: %1"), shown(device.driver));
    add(Ui::tr("Memory: %1"), device.memoryBytes > 0 ? sizeLabel(device.memoryBytes) : QString());
    if (device.fp64)
        lines << Ui::tr("Has double precision (FP64)");
    return lines.join('\n');
}

Tone stateTone(DeviceState state) {
    return std::array{Tone::Accent, Tone::Good, Tone::Quiet, Tone::Bad, Tone::Bad}[static_cast<std::size_t>(state)];
}

/// A tick box whose text takes a second line where room is short, since any part of a name may tell cards apart.
class NameBox : public QCheckBox {
public:
    explicit NameBox(QString name) : name_(std::move(name)) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setAccessibleName(name_);
        showName(name_);
    }

private:
    void resizeEvent(QResizeEvent* /*event*/) override {
        QStyleOptionButton option;
        initStyleOption(&option);
        const int room = style()->subElementRect(QStyle::SE_CheckBoxContents, &option, this).width();
        const QFontMetrics metrics = fontMetrics();
        qsizetype end = name_.size();
        while (end > 0 && metrics.horizontalAdvance(name_.left(end)) > room)
            end = name_.lastIndexOf(' ', end - 1);
        QStringList lines;
        if (end > 0)
            lines << name_.left(end);
        if (end < name_.size())
            lines << metrics.elidedText(name_.mid(end + 1), Qt::ElideRight, room);
        showName(lines.join('\n'));
    }

    /// A tick box would take "&" for the mark of a shortcut.
    void showName(QString text) { setText(text.replace('&', "&&")); }

    QString name_;
};

QWidget* deviceCard(Devices& devices, const Device& device) {
    QCheckBox* box = new NameBox(deviceLabel(device.id, device.name));
    box->setObjectName(QString::fromStdString(device.id));
    box->setFocusPolicy(Qt::TabFocus);
    setRole(box, "strong");
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&devices, device](bool ticked) { devices.setTicked(device, ticked); });
    QLabel* name = paragraph("note");
    QLabel* facts = paragraph("note");
    QLabel* state = paragraph("note");
    state->setObjectName("state " + box->objectName());
    for (QLabel* line : {name, facts, state})
        line->setMinimumWidth(1);
    QFrame* frame = card(column({box, column({name, facts, state}, 1, {24, 0, 0, 0})}, 2), 9, "well");

    const auto follow = [=, &devices] {
        box->setChecked(devices.isTicked(device));
        box->setEnabled(device.usable() && !devices.inUse());
        box->setAccessibleDescription(deviceDetails(device));
        frame->setToolTip(plainTip(deviceDetails(device)));
        name->setText(engineKind(device.id) == EngineKind::OpenSsl
                          ? Ui::tr("The reference")
                          : shown(device.kind == DeviceKind::Gpu ? device.platform : device.name));
        facts->setText(deviceFacts(device));
        const std::optional<DeviceState> now = device.usable() ? devices.state(device.id) : DeviceState::Failed;
        state->setText(dotted({now ? stateLabel(*now) : QString(), sentence(device.problem)}));
        state->setVisible(!state->text().isEmpty());
        facts->setVisible(state->text().isEmpty());
        setTone(state, now ? stateTone(*now) : Tone::Quiet);
    };
    keepFresh(frame, follow);
    // The tick has the colour of the device's lines and bars.
    keepFresh(frame, [box, id = device.id] {
        box->setStyleSheet(QStringLiteral("QCheckBox::indicator:checked { background: %1; border-color: %1 }")
                               .arg(theme().device(id).name()));
    });
    QObject::connect(&devices, &Devices::changed, frame, follow);
    QObject::connect(&devices, &Devices::stateChanged, frame, follow);
    return frame;
}

void fillDeviceCards(QBoxLayout* cards, Devices& devices) {
    while (cards->count() > 0)
        delete cards->itemAt(0)->widget();
    for (const Device& device : devices.list().devices)
        cards->addWidget(deviceCard(devices, device));
    // While all devices work, the advice is on the page of the driver check.
    const bool allWork =
        std::ranges::all_of(devices.list().devices, &Device::usable) && !devices.list().devices.empty();
    for (const Note& advice : allWork ? std::vector<Note>() : devices.list().advice) {
        QLabel* text = paragraph("note");
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        keepFresh(text, [text, advice] { text->setText(sentence(advice)); });
        cards->addWidget(text);
    }
}

} // namespace

QString stateLabel(DeviceState state) {
    constexpr std::array labels{Ui::phrase("Preparing…"), Ui::phrase("Working"), Ui::phrase("Standing by"),
                                Ui::phrase("Failed"), Ui::phrase("Gave a wrong answer")};
    return labels[static_cast<std::size_t>(state)].text();
}

QWidget* devicesPanel(Devices& devices) {
    QBoxLayout* cards = column({}, 6);
    QPushButton* rescan =
        glyphButton("rescan", Ui::phrase("Look for devices again"), Glyph::Refresh, [&devices] { devices.rescan(); });
    QLabel* searching = paragraph(Ui::phrase("Looking for devices…"), "quiet");
    QWidget* panel = holder(column({row({label(Ui::phrase("Devices"), "caption"), {}, rescan}),
                                    {scrolling(holder(column({searching, cards, {}}, 6))), 1}},
                                   4));
    identify(panel, "devices", Ui::phrase("Devices"));
    const auto follow = [=, &devices] {
        rescan->setEnabled(devices.listed() && !devices.inUse());
        searching->setVisible(!devices.listed());
    };
    follow();
    QObject::connect(&devices, &Devices::changed, panel, follow);
    QObject::connect(&devices, &Devices::listChanged, panel, [=, &devices] {
        fillDeviceCards(cards, devices);
        orderTabs(panel);
    });
    return panel;
}

} // namespace sigmill::gui
