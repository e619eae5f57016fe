#include "work/request.h"

namespace sigmill::gui {

ReadOptions Request::readingAt(std::int64_t now) const {
    ReadOptions options = reading;
    options.now = now;
    if (pasted.signatures && !options.atLogged)
        options.at = options.documentTime();
    return options;
}

EngineSource enginesOf(const std::shared_ptr<Catalog>& catalog) {
    return {[catalog](const std::stop_token& stop) { return catalog->list(stop); },
            [catalog](const std::string& id, const std::string& variant, const std::stop_token& stop) {
                return catalog->open(id, variant, stop);
            }};
}

} // namespace sigmill::gui
