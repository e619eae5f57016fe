// DNSKEY records, alone or within a zone.
#include "keys/dnssec.h"

namespace sigmill {

bool startsAsDnsKeys(std::string_view head) {
    return !firstDnsTypes(head).empty();
}

void listDnsKeys(TextWindow& text, KeyFile& file) {
    ZoneParser parser(text);
    while (const auto record = parser.next()) {
        if (record->type != dnskeyType)
            continue;
        file.list(record->line, [&](ListedKey& listed) {
            // A trust anchor is often typed without the final dot of its name.
            if (record->problem != ZoneRecord::Problem::NoOrigin)
                record->check();
            readDnskey(*record, listed);
        });
    }
}

} // namespace sigmill
