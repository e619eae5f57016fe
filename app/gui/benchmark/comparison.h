// Benchmark results from several machines, and what can be said by comparing them.
#pragma once

#include "bench/results.h"

#include <QString>

namespace sigmill::gui {

/// The results of one machine.
struct ResultSet {
    enum class Origin : std::uint8_t { Here, File, Reference };

    Origin origin = Origin::Here;
    /// The file's name.
    QString name;
    BenchResults content;
    bool shown = true;

    QString title() const;
};

/// The results that come with the program.
std::vector<ResultSet> referenceResults();

/// What results must share to be compared.
struct BenchCase {
    KeyType keyType = KeyType::Rsa;
    unsigned bits = 0;
    Scheme scheme = Scheme::Pkcs1;
    /// 0 for a new key with every signature.
    std::size_t keys = 0;

    static BenchCase of(const BenchResult& result);
    QString title() const;
    bool operator==(const BenchCase&) const = default;
};

/// The cases of the shown sets, in the order in which they first appear.
std::vector<BenchCase> casesOf(const std::vector<ResultSet>& sets);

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
