#pragma once

#include "input/splitter.h"
#include "syntax/asn1/object_scanner.h"

namespace sigmill {

/// As ObjectScanner, but a file must hold more than text.
class ObjectFileScanner {
public:
    ObjectFileScanner(TextWindow& window, bool isPem, bool hadObject)
        : window_(window), scanner_(isPem ? ObjectScanner::ofPem(window) : ObjectScanner(window)),
          hadObject_(hadObject) {}

    std::optional<EncodedObject> next();
    bool state() const { return hadObject_; }

private:
    TextWindow& window_;
    ObjectScanner scanner_;
    bool hadObject_;
};

/// PEM is cut after its END lines, where a scanner has no other state.
struct ObjectPlan : CutPlan {
    ObjectFileScanner scan(TextWindow& window, bool hadObject) const {
        return {window, findStart != nullptr, hadObject};
    }
};

/// Goes over the PEM blocks and DER elements of many files.
using ObjectFeed = Splitter<ObjectPlan>;

/// For a file that starts so.
ObjectPlan objectPlanFor(std::string_view head);

} // namespace sigmill
