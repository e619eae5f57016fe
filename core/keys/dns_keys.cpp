// DNSKEY records, alone or within a zone.
#include "keys/dnssec.h"

namespace sigmill {

bool startsAsDnsKeys(std::string_view head) {
    return !dns::firstTypes(head).empty();
}

void listDnsKeys(TextWindow& text, KeyFile& file) {
    dns::ZoneParser({.ownersAreAbsolute = true}).read(text, [&](const dns::ZoneRecord& record) {
        if (record.type == dns::dnskeyType)
            file.list(record.line, [&](ListedKey& listed) {
                record.check();
                readDnskey(record, listed);
            });
    });
}

} // namespace sigmill
