#include "engines/conformance/subjects.h"

#include "crypto/rsa/rsa_family.h"
#include "engines/conformance/trial.h"
#include "probe/catalog.h"
#include "support/suite.h"

#include <algorithm>

namespace sigmill::test {
namespace {

std::vector<std::string> listedIn(const char* variable) {
    std::vector<std::string> names;
    for (const QString& name : qEnvironmentVariable(variable).split(',', Qt::SkipEmptyParts))
        names.push_back(name.trimmed().toStdString());
    return names;
}

std::vector<std::string> devicesUnderTest(Catalog& catalog) {
    std::vector<std::string> ids = listedIn("SIGMILL_TEST_DEVICE");
    if (!ids.empty())
        return ids;
    for (const Device& device : catalog.list().devices)
        if (device.id == "opencl:0" || (device.id == "simd" && device.usable()))
            ids.push_back(device.id);
    if (std::ranges::count(ids, "opencl:0") == 0 && qEnvironmentVariableIsSet("SIGMILL_REQUIRE_ALL"))
        throw Error(Note("There is no OpenCL device to test."));
    return ids;
}

/// Gives each shape to the variants of one device that are to be tried on it.
void dealShapes(std::span<Subject> variants) {
    std::size_t turn = 0;
    for (const unsigned sizeClass : sizeClasses) {
        for (const Scheme scheme : rsaSchemes) {
            const Shape shape{sizeClass, scheme};
            std::vector<Subject*> able;
            for (Subject& subject : variants)
                if (subject.engine->supports(shape))
                    able.push_back(&subject);
            if (!able.empty() && able.front()->engine->device().isOpenCl() && sizeClass != 2048 &&
                scheme != Scheme::Raw && !testsAllShapes())
                able = {able[turn++ % able.size()]};
            for (Subject* subject : able)
                subject->shapes.push_back(shape);
        }
        ++turn;
    }
    for (const Curve curve : fastCurves)
        for (Subject& subject : variants)
            if (subject.engine->supports(shapeOf(curve)))
                subject.shapes.push_back(shapeOf(curve));
}

} // namespace

std::vector<Subject> openSubjects() {
    Catalog catalog({.prober = sigmillProgram()});
    std::vector<Subject> subjects{{"openssl", "openssl", catalog.open("openssl")}};
    dealShapes(subjects);
    const std::vector<std::string> wanted = listedIn("SIGMILL_TEST_VARIANT");
    for (const std::string& id : devicesUnderTest(catalog)) {
        const std::size_t first = subjects.size();
        for (const std::string& variant : catalog.variants(id))
            if (wanted.empty() || std::ranges::count(wanted, variant) != 0)
                subjects.push_back({Note("%1/%2", id, variant).english(), variant, catalog.open(id, variant)});
        dealShapes(std::span(subjects).subspan(first));
    }
    for (const std::string& variant : wanted)
        if (std::ranges::count(subjects, variant, &Subject::variant) == 0)
            throw Error(Note("No device under test has the variant %1.", variant));
    return subjects;
}

} // namespace sigmill::test
