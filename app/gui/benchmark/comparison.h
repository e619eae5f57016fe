// Benchmark results from several machines, and what can be said by comparing them.
#pragma once

#include "bench/results.h"

#include <QString>

#include <filesystem>

namespace sigmill::gui {

/// The results of one machine.
struct ResultSet {
    enum class Origin : std::uint8_t { Here, File, Reference };

    Origin origin = Origin::Here;
    /// The file's name.
    QString name;
    BenchResults content;
    /// Where it is kept. Empty for a reference.
    std::filesystem::path file;
    bool shown = true;

    QString title() const;
    /// What a sentence calls the machine.
    QString machineName() const;
    /// The title, the machine's name, its CPU and its cores.
    QString machine() const;
};

/// 0 for a result that has no figure, or whose device gave a wrong answer.
double trustedRate(const BenchResult& result);
/// The day on which it was measured.
QString dateLabel(const BenchResult& result);
/// Unlike `deviceLabel`, it never shortens a card's name.
QString resultName(const BenchResult& result);
/// Why a result has no figure.
QString troubleLabel(const BenchResult& result);
QString stageLabel(Stage stage);

/// What results must share to be compared.
struct BenchCase {
    KeyType keyType = KeyType::Rsa;
    unsigned bits = 0;
    Scheme scheme = Scheme::Pkcs1;
    /// 0 for a new key with every signature.
    std::size_t keys = 0;

    bool realistic = false;
    /// The user's own files, in place of all the above. They are known by name and count, since their folder differs
    /// from one machine to the next.
    QString input;
    std::size_t records = 0;

    static BenchCase of(const BenchResult& result, const BenchResults& machine);
    QString title() const;
    bool operator==(const BenchCase&) const = default;
};

/// The cases of the shown sets, in the order in which they first appear, but those with short messages last.
std::vector<BenchCase> casesOf(const std::vector<ResultSet>& sets);

/// One result for each device, the quickest first. Of several kernel variants, the quickest stands for its device.
std::vector<const BenchResult*> bestResults(const ResultSet& set, const BenchCase& which, Stage stage);

/// How many times quicker a result is than its own machine's CPU engines. A kernel is compared with their `memory`
/// stage.
struct SpeedUp {
    std::optional<double> overOpenSsl;
    std::optional<double> overBestCpu;
};
SpeedUp speedUpOf(const BenchResult& result, const BenchResults& machine);

/// The batch size from which on a GPU's result stays ahead of every CPU engine of its machine.
std::optional<std::size_t> overtakingBatch(const BenchResult& result, const BenchResults& machine);

} // namespace sigmill::gui
