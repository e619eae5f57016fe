#include "formats/x509/object_feed.h"

namespace sigmill {

std::optional<EncodedObject> ObjectFileScanner::next() {
    auto object = scanner_.next();
    hadObject_ = hadObject_ || (object && object->hasOwnOrdinal());
    if (!object && !hadObject_ && window_.isAtEnd())
        throw Error(Note(PHRASE("core", "It holds no certificate, CRL, request or CMS in PEM or DER.")));
    return object;
}

ObjectPlan objectPlanFor(std::string_view head) {
    return scansAsPem(head) ? ObjectPlan{{.findStart = afterFirstEndLine, .likelyState = true, .keepsText = false}}
                            : ObjectPlan{};
}

} // namespace sigmill
