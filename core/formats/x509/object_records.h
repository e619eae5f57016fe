#pragma once

#include "formats/x509/breach.h"
#include "formats/x509/issuer_chooser.h"
#include "input/record_builder.h"

namespace sigmill {

/// What that time makes of a certificate or CRL. Throws Error if its period cannot be read.
Reason timelinessOf(const X509Object& object, std::optional<std::int64_t> time);

/// The same with a sentence on its period.
Breach untimelinessOf(const X509Object& object, std::optional<std::int64_t> time);

/// Adds the record of a certificate, CRL or request, with its fields, and its name as the id unless one is given.
/// Without a `judge` it is history: only its signature counts, and its period under `ReadOptions::at`.
void addX509Record(const X509Object& object, std::uint64_t line, IssuerChooser& issuers, RecordBuilder& records,
                   ObjectRules* judge = nullptr, std::string id = {});

/// For each object, the key that counts under which OpenSSL accepts its signature, or null. Throws only Stopped.
std::vector<KeyRef> signersOf(std::span<const X509Object* const> objects, const IssuerKeys& keys,
                              const ReadOptions& options, const std::stop_token& stop);

} // namespace sigmill
