#include "formats/x509/object_pass.h"

#include <utility>

namespace sigmill {
namespace {

class Visitor : public ObjectFeed::Parser {
public:
    explicit Visitor(ObjectPass::Visit visit) : visit_(std::move(visit)) {}

    void start(const FilePart&, const ObjectPlan&) override {}
    void parse(const EncodedObject& object, std::uint64_t) override {
        try {
            visit_(object);
        } catch (const Error&) {
            return;
        }
    }

private:
    ObjectPass::Visit visit_;
};

} // namespace

ReaderWork ObjectPass::next(const Request& request) {
    constexpr std::size_t runBytes = std::size_t{1} << 20;
    if (ended_)
        return {};
    const auto makeVisitor = [this](RecordBuilder&) { return std::make_unique<Visitor>(visit_); };
    if (ReaderWork work = runs_ < mostRuns_ ? feed_.nextOfPass(request, makeVisitor, runBytes) : nullptr) {
        ++runs_;
        return works_.track(std::move(work));
    }
    works_.awaitAll(request.stop);
    feed_.rewind();
    ended_ = true;
    return {};
}

} // namespace sigmill
