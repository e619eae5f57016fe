#include "system/arguments.h"

namespace sigmill {

std::vector<std::string> programArguments(int argc, char** argv,
                                          std::initializer_list<std::string_view> /*beforePatterns*/) {
    return {argv + 1, argv + argc};
}

} // namespace sigmill
