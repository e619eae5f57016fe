#include "formats/x509/issuer_search.h"

#include "keys/foreign_formats.h"
#include "syntax/asn1/der.h"

namespace sigmill {
namespace {

/// What cannot be read is passed over here, and becomes an error when its turn comes as a record.
template <typename Take>
void forEachX509(const ObjectRun& run, const Take& take) {
    Bytes storage;
    for (const ObjectRun::Item& item : run.items()) {
        try {
            if (const auto object = decodeX509(run[item], storage); object && object->kind != X509Object::Kind::Request)
                take(*object);
        } catch (const Error&) {
            continue;
        }
    }
}

} // namespace

std::optional<X509Object> decodeX509(const EncodedObject& encoded, Bytes& storage) {
    const bool isKey = encoded.label.ends_with("KEY") || encoded.label.ends_with("PARAMETERS");
    if (encoded.form == EncodedObject::Form::Text ||
        (isKey && !(fromPastedBase64(encoded.body, storage) && startsAsX509(storage))))
        return std::nullopt;
    refuseForeignBlock(encoded.label);
    const ByteView der = encoded.der(storage);
    if (!startsAsX509(der)) {
        refuseForeignSignedObject(asText(der));
        if (encoded.label.empty())
            return std::nullopt;
    }
    // OpenSSL keeps its trust settings after the certificate.
    return parseX509(encoded.label == "TRUSTED CERTIFICATE" ? DerReader(der).take().whole : der);
}

ReaderWork IssuerSearch::next(const Request& request) {
    constexpr std::size_t objectsAtOnce = 1024;
    while (!issuers_) {
        auto run = feed_.next(objectsAtOnce, feed_.fileCount(), request.stop);
        if (run)
            return [this, run = std::move(run), running = countAsRunning()](RecordBuilder&) mutable {
                const auto untilDone = std::move(running);
                knowsNames_ ? collectKeys(*run) : noteIssuers(*run);
            };
        endPass(request.stop);
    }
    return {};
}

void IssuerSearch::noteIssuers(const ObjectRun& run) {
    // Neighbours mostly share their issuer, so only names with new bytes are made canonical.
    NameTable seen;
    forEachX509(run, [&](const X509Object& object) {
        const std::uint32_t known = seen.size();
        seen.add(NameKind::Subject, asText(object.issuer));
        seen.add(NameKind::KeyId, asText(object.authorityKeyId));
        if (seen.size() == known)
            return;
        const std::string name = canonicalName(object.issuer);
        const std::scoped_lock lock(mutex_);
        named_.add(NameKind::Subject, name);
        if (!object.authorityKeyId.empty())
            named_.add(NameKind::KeyId, asText(object.authorityKeyId));
    });
}

void IssuerSearch::collectKeys(const ObjectRun& run) {
    forEachX509(run, [&](const X509Object& object) {
        if (object.kind != X509Object::Kind::Certificate ||
            !(named_.find(NameKind::KeyId, asText(object.subjectKeyId)) ||
              named_.find(NameKind::Subject, canonicalName(object.subject))))
            return;
        Found found;
        try {
            readSubjectKey(object, found.listed);
        } catch (const Error& error) {
            found.unusable = {.reason = reasonOf(error), .why = error.note()};
        }
        std::string identity;
        for (const ByteView part : {object.subject, object.subjectKeyId, object.keyInfo})
            identity += asText(digestOf(Hash::Sha256, part).view());
        const std::scoped_lock lock(mutex_);
        found_.try_emplace(std::move(identity), std::move(found));
    });
}

/// Counts one more running task until the result is destroyed, whether the task ran, threw or was dropped.
std::shared_ptr<void> IssuerSearch::countAsRunning() {
    const std::scoped_lock lock(mutex_);
    ++running_;
    return {this, [](IssuerSearch* search) {
                const std::scoped_lock ending(search->mutex_);
                --search->running_;
                search->idle_.notify_all();
            }};
}

void IssuerSearch::endPass(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    idle_.wait(lock, [this] { return running_ == 0; });
    if (stop.stop_requested())
        throw Stopped();
    feed_.rewind();
    if (!std::exchange(knowsNames_, true))
        return;
    KeySetBuilder keys;
    for (; !found_.empty(); found_.erase(found_.begin())) {
        auto& [listed, unusable] = found_.begin()->second;
        if (listed.key)
            keys.add(std::move(listed.key), listed.names, listed.restriction);
        else
            keys.passOver(std::move(unusable), listed.names);
    }
    named_ = {};
    issuers_ = std::move(keys).finish();
}

} // namespace sigmill
