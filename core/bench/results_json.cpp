#include "base/json_writer.h"
#include "bench/results.h"
#include "syntax/json.h"
#include "syntax/number.h"

namespace sigmill {
namespace {

constexpr unsigned benchFormat = 1;

void writeProfile(JsonWriter& json, const InputProfile& profile) {
    json.member("token_read_seconds", profile.tokenReadSeconds);
    json.key("mix").beginArray();
    for (const KeyShare& share : profile.mix) {
        json.beginObject().member("algorithm", name(share.keyType)).member("bits", share.bits);
        json.member("records", share.records).endObject();
    }
    json.endArray();
}

void writeBenchResult(JsonWriter& json, const BenchResult& result) {
    json.beginObject().member("device", result.device).member("name", result.name).member("driver", result.driver);
    json.member("gpu", result.gpu).member("algorithm", name(result.keyType));
    json.member("bits", result.bits).member("keys", result.keys);
    json.member("scheme", name(result.scheme)).member("stage", name(result.stage)).member("variant", result.variant);
    json.member("status", name(result.status)).member("per_second", result.perSecond);
    json.member("min", result.min).member("max", result.max).member("repeats", result.repeats);
    json.member("pool", result.pool).member("detail", result.detail.english());
    if (!result.input.empty())
        json.member("input", result.input);
    if (result.readSeconds > 0)
        json.member("read_seconds", result.readSeconds);
    if (!result.profile.mix.empty())
        writeProfile(json, result.profile);
    json.member("realistic", result.realistic).member("date", result.date);
    json.member("wrong_answer", result.wrongAnswer).key("batches").beginArray();
    for (const BatchTiming& timing : result.batches)
        json.beginObject().member("batch", timing.batch).member("seconds", timing.seconds).endObject();
    json.endArray().endObject();
}

/// The members of a saved object. One of the wrong type is an error, and so is a missing one that has no default.
class SavedObject {
public:
    explicit SavedObject(JsonValue object) : object_(object) {}

    SavedObject object(std::string_view member) const { return SavedObject(need(member, JsonValue::Type::Object)); }
    std::vector<JsonValue> list(std::string_view member) const {
        return need(member, JsonValue::Type::Array).elements();
    }
    bool has(std::string_view member) const { return object_.find(member).has_value(); }

    std::string text(std::string_view member) const {
        return std::string(need(member, JsonValue::Type::String).string().value_or(""));
    }
    bool flag(std::string_view member) const {
        return has(member) && need(member, JsonValue::Type::Boolean).json() == "true";
    }

    /// Never negative.
    template <typename Number>
    Number number(std::string_view member) const {
        const std::string digits = need(member, JsonValue::Type::Number).json();
        const auto value = parseNumber<Number>(digits);
        if (!value || digits.starts_with('-'))
            refuse(member);
        return *value;
    }

    /// The one of `choices` that the member names.
    template <typename Choice, std::size_t Count>
    Choice choice(std::string_view member, const std::array<Choice, Count>& choices) const {
        const std::string spelled = text(member);
        for (const Choice candidate : choices)
            if (name(candidate) == spelled)
                return candidate;
        refuse(member);
    }

    [[noreturn]] static void refuse(std::string_view member) {
        throw Error(Note(PHRASE("core", "These are not saved benchmark results: \"%1\" is missing or wrong."), member));
    }

private:
    JsonValue need(std::string_view member, JsonValue::Type type) const {
        const std::optional<JsonValue> value = object_.find(member);
        if (!value || value->type() != type)
            refuse(member);
        return *value;
    }

    JsonValue object_;
};

BatchTiming readBatchTiming(const SavedObject& saved) {
    const BatchTiming timing{saved.number<std::size_t>("batch"), saved.number<double>("seconds")};
    if (timing.batch == 0 || timing.seconds <= 0)
        SavedObject::refuse("batches");
    return timing;
}

InputProfile readProfile(const SavedObject& saved) {
    InputProfile profile{.tokenReadSeconds = saved.number<double>("token_read_seconds")};
    for (const JsonValue& value : saved.list("mix")) {
        const SavedObject share(value);
        profile.mix.push_back({share.choice("algorithm", allKeyTypes), share.number<unsigned>("bits"),
                               share.number<std::size_t>("records")});
    }
    return profile;
}

BenchResult readBenchResult(const SavedObject& saved) {
    constexpr std::array statuses{BenchStatus::Ok, BenchStatus::Unsupported, BenchStatus::Failed};
    BenchResult result{.device = saved.text("device"),
                       .name = saved.text("name"),
                       .driver = saved.text("driver"),
                       .gpu = saved.flag("gpu"),
                       .keyType = saved.has("algorithm") ? saved.choice("algorithm", allKeyTypes) : KeyType::Rsa,
                       .bits = saved.number<unsigned>("bits"),
                       .keys = saved.number<std::size_t>("keys"),
                       .scheme = saved.choice("scheme", everyScheme),
                       .stage = saved.choice("stage", allStages),
                       .variant = saved.text("variant"),
                       .status = saved.choice("status", statuses),
                       .perSecond = saved.number<double>("per_second"),
                       .min = saved.number<double>("min"),
                       .max = saved.number<double>("max"),
                       .repeats = saved.has("repeats") ? saved.number<unsigned>("repeats") : 0,
                       .pool = saved.has("pool") ? saved.number<std::size_t>("pool") : fullPoolSize,
                       .wrongAnswer = saved.flag("wrong_answer"),
                       .input = saved.has("input") ? saved.text("input") : "",
                       .realistic = saved.flag("realistic"),
                       .date = saved.has("date") ? saved.text("date") : "",
                       .readSeconds = saved.has("read_seconds") ? saved.number<double>("read_seconds") : 0,
                       .profile = saved.has("mix") ? readProfile(saved) : InputProfile()};
    if (saved.has("detail") && !saved.text("detail").empty())
        result.detail = Note("%1", saved.text("detail"));
    if (saved.has("batches"))
        for (const JsonValue& timing : saved.list("batches"))
            result.batches.push_back(readBatchTiming(SavedObject(timing)));
    return result;
}

} // namespace

std::string toJson(const BenchResults& results) {
    JsonWriter json;
    const BenchHost& host = results.host;
    json.beginObject().member("format", benchFormat).key("host").beginObject().member("cpu", host.cpu);
    json.member("cores", host.cores).member("system", host.system).member("version", host.version);
    if (!host.name.empty())
        json.member("name", host.name);
    json.endObject().key("results").beginArray();
    for (const BenchResult& result : results.results)
        writeBenchResult(json, result);
    return json.endArray().endObject().takeLine();
}

BenchResults parseBenchResults(std::string_view json) {
    JsonParser parser;
    const std::optional<JsonValue> document = parser.parse(json);
    if (!document)
        throw Error(parser.problem());
    const SavedObject saved(*document);
    if (const auto format = saved.number<unsigned>("format"); format != benchFormat)
        throw Error(Note(PHRASE("core", "These results are in format %1, and this version of Sigmill reads format %2."),
                         format, benchFormat));
    const SavedObject host = saved.object("host");
    BenchResults results{{host.text("cpu"), host.number<unsigned>("cores"), host.text("system"), host.text("version"),
                          host.has("name") ? host.text("name") : ""}};
    for (const JsonValue& result : saved.list("results"))
        results.results.push_back(readBenchResult(SavedObject(result)));
    return results;
}

} // namespace sigmill
