#include "benchmark/ranking.h"

#include "benchmark/result_store.h"
#include "look/text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace sigmill::gui {
namespace {

bool isHere(const Rank& rank) {
    return rank.set->origin == ResultSet::Origin::Here && rank.rate > 0;
}

QString rankName(const Rank& rank) {
    return resultName(*rank.result) + " (" + rank.set->title() + ')';
}

/// Of several kernel variants, the quickest stands for its device.
void appendRanks(std::vector<Rank>& ranks, const ResultSet& set, const BenchCase& which) {
    for (const BenchResult& result : set.content.results) {
        if (result.stage != Stage::File || BenchCase::of(result, set.content) != which)
            continue;
        const Rank rank{&set, &result, result.status == BenchStatus::Ok && !result.wrongAnswer ? result.perSecond : 0};
        const auto same = std::ranges::find_if(ranks, [&](const Rank& other) {
            return other.set == &set && other.result->device == result.device && other.result->name == result.name;
        });
        if (same == ranks.end())
            ranks.push_back(rank);
        else if (rank.rate > same->rate)
            *same = rank;
    }
}

} // namespace

std::vector<Rank> rankDevices(const std::vector<ResultSet>& sets, const BenchCase& which, double count) {
    std::vector<Rank> ranks;
    for (const ResultSet& set : sets)
        if (set.shown)
            appendRanks(ranks, set, which);
    std::ranges::stable_sort(ranks, std::greater(), &Rank::rate);
    const auto here = std::ranges::find_if(ranks, isHere);
    for (Rank& rank : ranks) {
        rank.price = priceOf(*rank.set, *rank.result);
        if (rank.rate <= 0)
            continue;
        rank.seconds = count / rank.rate;
        if (here != ranks.end())
            rank.timesHere = rank.rate / here->rate;
        if (rank.price)
            rank.cost = *rank.price * count / rank.rate / 3600;
    }
    return ranks;
}

QString rankingAnswer(const std::vector<Rank>& ranks, double count) {
    if (ranks.empty() || ranks.front().rate <= 0)
        return Ui::tr("No device has been timed from a file on this workload.");
    const Rank& best = ranks.front();
    const auto here = std::ranges::find_if(ranks, isHere);
    QString answer =
        Ui::tr("%1 is the fastest: %2 signatures take %3.")
            .arg(rankName(best), countLabel(static_cast<std::uint64_t>(count)), plainDuration(count / best.rate));
    if (here == ranks.end())
        answer += ' ' + Ui::tr("This machine has not been measured on this workload.");
    else if (here != ranks.begin())
        answer += ' ' + Ui::tr("That is %1 this machine, which needs %2.")
                            .arg(factorLabel(best.rate / here->rate), plainDuration(count / here->rate));
    if (std::ranges::count_if(ranks, [](const Rank& rank) { return rank.cost.has_value(); }) > 1) {
        const auto costOf = [](const Rank& rank) { return rank.cost.value_or(HUGE_VAL); };
        const Rank& cheapest = *std::ranges::min_element(ranks, {}, costOf);
        answer +=
            ' ' +
            Ui::tr("Of those with a price, %1 costs least: %2.").arg(rankName(cheapest), moneyLabel(costOf(cheapest)));
    }
    return answer;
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
    return QLocale().toString(amount, 'f', std::clamp(1 - static_cast<int>(std::floor(std::log10(amount))), 2, 8));
}

} // namespace sigmill::gui
