#pragma once

#include "base/display.h"

#include <rapidjson/writer.h>

#include <cmath>

namespace sigmill {

/// RapidJSON's writer with chained calls: `json.beginObject().member("id", 7).endObject()`. What JSON cannot hold is
/// replaced: a byte that is not UTF-8 by U+FFFD, and a number that is not finite by null.
class JsonWriter {
public:
    JsonWriter& beginObject() { return written(writer_.StartObject()); }
    JsonWriter& endObject() { return written(writer_.EndObject()); }
    JsonWriter& beginArray() { return written(writer_.StartArray()); }
    JsonWriter& endArray() { return written(writer_.EndArray()); }
    JsonWriter& key(std::string_view name) { return value(name); }
    JsonWriter& member(std::string_view name, const auto& content) { return key(name).value(content); }

    JsonWriter& value(std::string_view text) {
        text = asUtf8(text, repaired_);
        return written(writer_.String(text.empty() ? "" : text.data(), static_cast<unsigned>(text.size())));
    }
    JsonWriter& value(double number) {
        return written(std::isfinite(number) ? writer_.Double(number) : writer_.Null());
    }
    JsonWriter& value(std::same_as<bool> auto flag) { return written(writer_.Bool(flag)); }
    JsonWriter& value(std::signed_integral auto number) { return written(writer_.Int64(number)); }
    template <std::unsigned_integral Number>
    requires(!std::same_as<Number, bool>) JsonWriter& value(Number number) { return written(writer_.Uint64(number)); }

    /// The finished value, on one line. The writer is then ready for the next, which overwrites this text.
    std::string_view take() {
        const std::string_view text(buffer_.GetString(), buffer_.GetSize());
        buffer_.Clear();
        writer_.Reset(buffer_);
        return text;
    }
    /// The same with a line break, and safe for a terminal: JSON itself lets DEL and the C1 controls stand.
    std::string takeLine();

private:
    /// Writing to memory cannot fail.
    JsonWriter& written(bool) { return *this; }

    rapidjson::StringBuffer buffer_;
    rapidjson::Writer<rapidjson::StringBuffer> writer_{buffer_};
    std::string repaired_;
};

} // namespace sigmill
