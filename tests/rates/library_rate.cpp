// library_rate KEYS TOKENS BATCH SECONDS [DEVICE]: times the public library on a file's tokens, in batches of BATCH.
#include "base/encoding.h"
#include "base/stopwatch.h"
#include "files/source.h"
#include "sigmill/verifier.h"
#include "syntax/csv.h"
#include "syntax/json.h"

#include <algorithm>
#include <cstdio>
#include <deque>

int main(int count, char** words) try {
    using namespace sigmill;
    if (count != 5 && count != 6)
        throw std::invalid_argument("usage: sigmill-library-rate KEYS TOKENS BATCH SECONDS [DEVICE]");
    const std::string keys = Source(words[1]).readAll({});
    const std::string tokens = Source(words[2]).readAll({}, SIZE_MAX / 2);
    const std::size_t batch = std::stoul(words[3]);

    std::deque<std::string> decoded;
    std::vector<Verifier::Record> records;
    JsonParser json;
    Bytes bytes;
    for (CsvRows lines(tokens, 0); const auto token = lines.next();) {
        fromBase64(token->substr(0, token->find('.')), bytes);
        const auto header = json.parse(asText(bytes));
        const auto kid = header ? header->find("kid") : std::nullopt;
        const std::string& key = decoded.emplace_back(kid ? kid->string().value_or("") : "");
        fromBase64(token->substr(token->rfind('.') + 1), bytes);
        records.push_back({token->substr(0, token->rfind('.')), decoded.emplace_back(asText(bytes)), key});
    }
    for (const std::size_t distinct = records.size(); records.size() < batch;)
        records.push_back(records.at(records.size() % distinct));
    records.resize(batch);

    const Verifier verifier({{keys}}, {.devices = {count == 6 ? words[5] : "auto"}});
    std::size_t verified = 0;
    std::ptrdiff_t valid = 0;
    // The first call opens the devices.
    for (pipeline::Stopwatch clock;; verified += batch) {
        valid =
            std::ranges::count(verifier.verify(records).results, Verifier::Verdict::Valid, &Verifier::Result::verdict);
        if (verified == 0)
            clock = {};
        else if (clock.seconds() >= std::stod(words[4]))
            return std::printf("valid %td of %zu, per second %.0f\n", valid, batch,
                               static_cast<double>(verified) / clock.seconds()) < 0;
    }
} catch (const std::exception& error) {
    return std::fprintf(stderr, "%s\n", error.what()) >= 0 ? 2 : 3;
}
