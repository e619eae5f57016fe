#include "base/note.h"

namespace sigmill {

std::string Note::filled(std::string_view translation) const {
    std::string sentence;
    for (std::size_t at = 0; at < translation.size(); ++at) {
        const bool marker = translation[at] == '%' && at + 1 < translation.size();
        const auto index = marker ? static_cast<std::size_t>(translation[at + 1] - '1') : values.size();
        if (index < values.size()) {
            sentence += values[index];
            ++at;
        } else {
            sentence += translation[at];
        }
    }
    return sentence;
}

} // namespace sigmill
