#include "benchmark/recommendation.h"

#include "bench/pool.h"
#include "work/mapped.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace sigmill::gui {
namespace {

QString volumeLabel(double volume) {
    return QLocale().toString(volume, 'f', 0);
}

QString costLabel(const Cost& cost, const Need& need) {
    return need.jobsAYear > 0 ? Ui::tr("%1 a year").arg(moneyLabel(cost.amount)) : moneyLabel(cost.amount);
}

/// `offered` has the quickest first.
QString whichAreEnough(const std::vector<Rank>& offered, const Need& need) {
    QStringList enough;
    QStringList tooSlow;
    for (const Rank& rank : offered)
        (rank.offer.isEnoughFor(need) ? enough : tooSlow) << rank.name;
    const QString volume = volumeLabel(need.volume);
    const QString time = plainDuration(need.allowedSeconds());
    if (enough.isEmpty())
        return Ui::tr("No machine verifies %1 signatures within %2. It would take %3 of the fastest: %4.")
            .arg(volume, time, volumeLabel(std::ceil(need.volume / offered.front().offer.rate / need.allowedSeconds())),
                 offered.front().name);
    if (tooSlow.isEmpty() && enough.size() > 1)
        return Ui::tr("Every machine is enough for %1 signatures within %2.").arg(volume, time);
    if (!tooSlow.isEmpty() && tooSlow.size() < enough.size())
        return Ui::tr("Most machines are enough for %1 signatures within %2. Too slow: %3.")
            .arg(volume, time, QLocale().createSeparatedList(tooSlow));
    return Ui::tr("Enough for %1 signatures within %2: %3.").arg(volume, time, QLocale().createSeparatedList(enough));
}

QString whenAGpuPays(const std::vector<Offer>& offers, const Need& need) {
    const auto gpus = std::ranges::count_if(offers, &Offer::gpu);
    if (gpus == 0 || gpus == std::ssize(offers))
        return {};
    const auto [volume, byPrice] = gpuThreshold(offers, need);
    if (!volume)
        return byPrice ? Ui::tr("A GPU does not pay at any volume.") : Ui::tr("No GPU is faster than the best CPU.");
    if (*volume == 0)
        return Ui::tr("A GPU pays at any volume.");
    const QString rounded = volumeLabel(QString::number(*volume, 'g', 2).toDouble());
    return byPrice ? Ui::tr("A GPU pays from about %1 signatures a job.").arg(rounded)
                   : Ui::tr("A GPU is needed from about %1 signatures a job.").arg(rounded);
}

QString whatSetsThePace(const Rank& rank) {
    if (rank.pace == Pace::Unknown)
        return {};
    return rank.pace == Pace::Reading ? Ui::tr("%1 is limited by reading, not by its device.").arg(rank.name)
                                      : Ui::tr("%1 is limited by its device, not by reading.").arg(rank.name);
}

QString whatIsEstimated(const BenchResult& own) {
    constexpr std::size_t mostNamed = 4;
    std::vector<KeyShare> mix = own.profile.mix;
    std::ranges::sort(mix, std::greater(), &KeyShare::records);
    QStringList parts;
    for (const KeyShare& share : std::span(mix).first(std::min(mix.size(), mostNamed)))
        parts << shareLabel(static_cast<double>(share.records) / static_cast<double>(own.pool)) + ' ' +
                     shown(keyTitle({.bits = share.bits, .keyType = share.keyType}));
    return Ui::tr("Figures marked ≈ are estimates for your mix: %1.").arg(parts.join(", "));
}

} // namespace

Recommendation recommend(const std::vector<Rank>& ranks, const Need& need, const BenchResult* profile) {
    std::vector<Rank> offered;
    std::ranges::copy_if(ranks, std::back_inserter(offered), &Rank::onOffer);
    const std::vector<Offer> offers = mapped(offered, &Rank::offer);
    if (offered.empty())
        return {Ui::tr("No device has been timed from a file on this workload.")};

    QStringList said{whichAreEnough(offered, need), whenAGpuPays(offers, need)};
    const Offer* cheapest = cheapestOffer(offers, need);
    const Rank& choice = offered[cheapest != nullptr ? static_cast<std::size_t>(cheapest - offers.data()) : 0];
    if (const std::optional<Cost> cost = costOf(choice.offer, need); cheapest != nullptr && cost) {
        said.prepend((cost->bought ? Ui::tr("The cheapest that is enough: %1, bought, at %2.")
                                   : Ui::tr("The cheapest that is enough: %1, rented, at %2."))
                         .arg(choice.name, costLabel(*cost, need)));
        if (std::ranges::any_of(offers, [&](const Offer& one) { return one.isEnoughFor(need) && !costOf(one, need); }))
            said << Ui::tr("Machines without a price are not compared.");
    } else if (choice.offer.isEnoughFor(need)) {
        said << Ui::tr("Add prices to find the cheapest.");
    }
    said << whatSetsThePace(choice);
    if (profile != nullptr && std::ranges::any_of(ranks, &Rank::estimated))
        said << whatIsEstimated(*profile);
    if (std::ranges::none_of(offered, [](const Rank& rank) { return rank.set->origin == ResultSet::Origin::Here; }))
        said << Ui::tr("This machine has not been measured on this workload.");
    said.removeAll(QString());
    return {said.front(), said.mid(1).join(' ')};
}

std::vector<Column> rankingColumns() {
    return {{Ui::phrase("Machine")},    {Ui::phrase("From a file"), true}, {Ui::phrase("Limit")},
            {Ui::phrase("Time"), true}, {Ui::phrase("By the hour"), true}, {Ui::phrase("To buy"), true},
            {Ui::phrase("Cost"), true}};
}

std::vector<Cell> rankingRow(const Rank& rank, const Need& need) {
    const BenchResult& result = rank.result;
    const BenchHost& host = rank.set->content.host;
    const auto price = [](std::optional<double> amount) { return amount ? moneyLabel(*amount) : QString(); };
    const auto marked = [&](const QString& figure) { return rank.estimated ? "≈\u00A0" + figure : figure; };
    std::vector<Cell> cells(RankCost + 1);
    cells[RankMachine] = rank.name + '\n' +
                         dotted({resultName(result), Ui::tr("%1 cores", nullptr, plural(host.cores)).arg(host.cores),
                                 rank.estimated                                     ? Ui::tr("estimate")
                                 : rank.set->origin == ResultSet::Origin::Reference ? Ui::tr("reference")
                                                                                    : dateLabel(result),
                                 sentence(result.detail)});
    cells[RankMachine].tip =
        dotted({rank.set->machine(), dateLabel(result), result.smallPool() ? Ui::tr("small pool") : QString()});
    if (rank.offer.rate <= 0) {
        const bool bad = result.wrongAnswer || result.status == BenchStatus::Failed;
        cells[RankRate] = {bad || result.status != BenchStatus::Ok ? troubleLabel(result) : QStringLiteral("…"),
                           bad ? Tone::Bad : Tone::Plain};
        return cells;
    }
    const bool enough = rank.offer.isEnoughFor(need);
    cells[RankRate] = marked(rateLabel(rank.offer.rate));
    if (rank.pace != Pace::Unknown)
        cells[RankPace] = {rank.pace == Pace::Reading ? Ui::tr("reading") : Ui::tr("device"), Tone::Quiet};
    cells[RankTime] = {marked(plainDuration(need.volume / rank.offer.rate)), enough ? Tone::Good : Tone::Quiet};
    cells[RankHourly] = price(rank.offer.price.hourly);
    cells[RankPurchase] = price(rank.offer.price.purchase);
    if (const std::optional<Cost> cost = costOf(rank.offer, need); !enough)
        cells[RankCost] = {Ui::tr("too slow"), Tone::Quiet};
    else if (cost)
        cells[RankCost] = costLabel(*cost, need);
    return cells;
}

} // namespace sigmill::gui
