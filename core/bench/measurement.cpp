#include "bench/measurement.h"

#include <algorithm>
#include <numeric>

namespace sigmill {

Workload::Workload(const Pool& pool, std::uint64_t first, std::size_t count)
    : shape_(shapeOf(pool)), attempts_(count), expected_(count) {
    pool.fill(batch_, first, count);
    batch_.resolveAll();
    std::iota(attempts_.begin(), attempts_.end(), 0);
    for (std::size_t attempt = 0; attempt < count; ++attempt)
        expected_[attempt] = pool.valid((first + attempt) % pool.size()) ? 1 : 0;
}

void Workload::check(Bytes& accepted, const std::function<void(ByteSpan)>& verify) const {
    // Neither yes nor no, so that an engine that writes nothing cannot pass on the last call's answers.
    accepted.assign(size(), 0xff);
    verify(accepted);
    if (accepted != expected_)
        throw wrongVerdict(*std::ranges::mismatch(accepted, expected_).in2 != 0);
}

void Workload::verifyOn(Engine& engine, Bytes& accepted, const std::stop_token& stop) const {
    throwIfStopped(stop);
    const Work whole{batch_, shape_, attempts_, batch_.text().size() > 0 && engine.wantsText(shape_, cores_)};
    check(accepted, [&](ByteSpan answers) { engine.verify(whole, answers, stop); });
}

Shape shapeOf(const Pool& pool) {
    return shapeOf(*pool.keys().front(), pool.algorithm().scheme);
}

WrongAnswer wrongVerdict(bool expectedValid) {
    return WrongAnswer(expectedValid ? Note(PHRASE("core", "The device did not accept a valid signature."))
                                     : Note(PHRASE("core", "The device did not reject an invalid signature.")));
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

void setRates(BenchResult& result, const std::vector<double>& rates) {
    result.repeats = static_cast<unsigned>(rates.size());
    result.min = std::ranges::min(rates);
    result.max = std::ranges::max(rates);
    result.perSecond = median(rates);
}

void Measurement::show(const std::vector<double>& rates) const {
    if (rates.size() == result.repeats)
        return;
    setRates(result, rates);
    changed();
}

} // namespace sigmill
