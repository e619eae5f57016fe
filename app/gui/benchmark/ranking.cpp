#include "benchmark/ranking.h"

#include "benchmark/result_store.h"
#include "look/text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sigmill::gui {
namespace {

void sortByRate(std::vector<Rank>& ranks) {
    std::ranges::stable_sort(ranks, std::greater(), [](const Rank& rank) { return rank.offer.rate; });
}

/// The quickest first.
std::vector<Rank> devicesOf(const ResultSet& set, const BenchCase& which, const BenchResult* profile) {
    std::vector<Rank> ranks;
    for (const BenchResult* result : bestResults(set, which, Stage::File))
        ranks.push_back({&set, *result, false, paceOf(*result, set.content)});
    if (ranks.empty() && profile != nullptr)
        for (const Estimate& estimate : estimatesFor(*profile, set.content))
            ranks.push_back({&set, estimate.result, true, estimate.pace});
    for (Rank& rank : ranks)
        rank.offer = {trustedRate(rank.result), rank.result.gpu};
    sortByRate(ranks);
    return ranks;
}

void appendRanks(std::vector<Rank>& ranks, const std::vector<Rank>& devices) {
    const auto gpus = std::ranges::count_if(devices, [](const Rank& rank) { return rank.result.gpu; });
    bool cpuOnOffer = false;
    for (Rank rank : devices) {
        const bool gpu = rank.result.gpu;
        rank.onOffer = rank.offer.rate > 0 && (gpu || !std::exchange(cpuOnOffer, true));
        rank.name = rank.set->machineName();
        if (!rank.onOffer || (gpu && gpus > 1))
            rank.name = Ui::tr("%1 with %2").arg(rank.name, resultName(rank.result));
        else if (!gpu && gpus > 0)
            rank.name = Ui::tr("%1 (CPU only)").arg(rank.name);
        if (rank.onOffer)
            rank.offer.price = priceOf(rank.set->content.host, rank.result);
        if (rank.onOffer || rank.offer.rate <= 0 || rank.set->origin == ResultSet::Origin::Here)
            ranks.push_back(rank);
    }
}

} // namespace

const BenchResult* profileOf(const std::vector<ResultSet>& sets, const BenchCase& which) {
    for (const ResultSet& set : sets)
        for (const BenchResult& result : set.content.results)
            if (!result.profile.mix.empty() && BenchCase::of(result, set.content) == which)
                return &result;
    return nullptr;
}

std::vector<Rank> rankDevices(const std::vector<ResultSet>& sets, const BenchCase& which) {
    std::vector<Rank> ranks;
    for (const ResultSet& set : sets)
        if (set.shown)
            appendRanks(ranks, devicesOf(set, which, profileOf(sets, which)));
    sortByRate(ranks);
    return ranks;
}

QString plainDuration(double seconds) {
    if (seconds < 2)
        return durationLabel(seconds, true);
    // Each unit begins at two of itself, so that none needs a singular.
    constexpr std::array units{std::pair{365 * 86'400.0, Ui::phrase("%1 years")},
                               std::pair{86'400.0, Ui::phrase("%1 days")}, std::pair{3600.0, Ui::phrase("%1 hours")},
                               std::pair{60.0, Ui::phrase("%1 minutes")}, std::pair{1.0, Ui::phrase("%1 seconds")}};
    const auto& [length, words] =
        *std::ranges::find_if(units, [&](const auto& unit) { return seconds >= 2 * unit.first; });
    const double number = seconds / length;
    const bool whole = number >= 10 || std::lround(number * 10) % 10 == 0;
    return words.text().arg(QLocale().toString(number, 'f', whole ? 0 : 1));
}

QString moneyLabel(double amount) {
    const bool wholeCents = std::llround(amount * 1e4) % 100 == 0;
    const int decimals = amount >= 1000 ? 0 : amount >= 1 || wholeCents ? 2 : 4;
    const QString symbol = currency();
    // The locale would set a code such as CHF against the digits.
    const QString text = QLocale().toCurrencyString(amount, symbol, decimals);
    return symbol.back().isLetter() && text.startsWith(symbol)
               ? symbol + QChar::Nbsp + text.mid(symbol.size()).trimmed()
               : text;
}

} // namespace sigmill::gui
