// A program of release 1's time. Usage: client KEYS MESSAGE SIGNATURE, each a file.
// It is no .cpp file, since those all go into the test program.
#include <sigmill/verifier.h>

#include <fstream>
#include <iostream>
#include <sstream>

namespace {

std::string contentOf(const char* file) {
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return content.str();
}

void print(const sigmill::Verifier::Outcome& outcome) {
    for (const auto& [verdict, reason] : outcome.results)
        std::cout << static_cast<int>(verdict) << ':' << reason << ' ';
    std::cout << "wrong " << outcome.wrongAnswer << ", warnings " << outcome.warnings.size() << '\n';
}

} // namespace

int main(int argc, char** argv) {
    using sigmill::Verifier;
    if (argc != 4)
        return 2;
    const std::string keys = contentOf(argv[1]);
    const std::string message = contentOf(argv[2]);
    const std::string signature = contentOf(argv[3]);
    const std::vector<Verifier::Record> records{
        {message, signature, "shop"}, {message, signature}, {"other", signature}, {message, signature, "bank"}};

    Verifier first({{keys}});
    Verifier moved(std::move(first));
    print(moved.verify(records));
    moved = Verifier({{keys, "all"}}, {{"simd"}, "all", "pss", "sha384", "sha1", "20"});
    const Verifier::Outcome outcome = moved.verify({records.data(), 1});
    print(outcome);
    std::cout << "cross-checked " << outcome.crossChecked << '\n';
    try {
        const Verifier none({{"no key"}});
    } catch (const std::runtime_error&) {
        std::cout << "refused\n";
    }
}
