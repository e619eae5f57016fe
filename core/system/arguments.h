#pragma once

#include <initializer_list>
#include <string>
#include <vector>

namespace sigmill {

/// The program's arguments in UTF-8, without its name. Windows' shells leave `*` and `?` to the program, so there a
/// word becomes the paths that it matches, if any, unless it is an option or follows one of `beforePatterns`.
std::vector<std::string> programArguments(int argc, char** argv,
                                          std::initializer_list<std::string_view> beforePatterns);

} // namespace sigmill
