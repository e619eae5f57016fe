// Prints a program of a kernel variant in its GPU form, for another vendor's compiler. The first line is a comment that
// holds the build options.
#include "engines/opencl/families.h"

#include <iostream>

int main(int count, char** arguments) try {
    using namespace sigmill;
    if (count != 3)
        throw std::invalid_argument("Usage: sigmill-kernel-sources VARIANT BITS");
    const auto sizeClass = static_cast<unsigned>(std::stoul(arguments[2]));
    const Scheme scheme = sizeClass == 255 ? Scheme::Eddsa : sizeClass < 1024 ? Scheme::Ecdsa : Scheme::Pkcs1;
    const auto config = opencl::KernelConfig::make(opencl::kernelVariant(arguments[1]), sizeClass, false).value();
    const opencl::ProgramText program =
        opencl::kernelFamily(Shape{sizeClass, scheme}.family()).programs(config, scheme).front();
    std::cout << "// " << program.options << '\n' << program.source;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
