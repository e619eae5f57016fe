#include "formats/x509/openssl_path.h"

#include "crypto/der_writing.h"
#include "syntax/asn1/x509_extensions.h"

#include <openssl/err.h>
#include <openssl/x509v3.h>

#include <algorithm>
#include <ctime>

namespace sigmill {
namespace {

using PathContext = OpenSslHandle<X509_STORE_CTX, X509_STORE_CTX_free>;

void freeCertificateStack(STACK_OF(X509) * stack) {
    sk_X509_free(stack);
}

void freeCrlStack(STACK_OF(X509_CRL) * stack) {
    sk_X509_CRL_free(stack);
}

/// A CA's certificate for its own next key is exempt from these within a path (RFC 5280, 6.1.3 (b) and (d) (2)), and
/// each certificate below it is held to them.
bool isExemptAsRollover(X509* certificate, int error) {
    constexpr std::uint32_t flags = EXFLAG_SI | EXFLAG_CA;
    return (X509_get_extension_flags(certificate) & flags) == flags &&
           (error == X509_V_ERR_PERMITTED_VIOLATION || error == X509_V_ERR_EXCLUDED_VIOLATION ||
            error == X509_V_ERR_NO_EXPLICIT_POLICY);
}

/// The path of a CRL's signer has a context with a parent, and nothing is excused there.
template <bool isIntermediate>
int excuse(int isFine, X509_STORE_CTX* context) {
    const int error = X509_STORE_CTX_get_error(context);
    const bool isRollover = isIntermediate && X509_STORE_CTX_get_error_depth(context) == 0 &&
                            isExemptAsRollover(X509_STORE_CTX_get0_cert(context), error);
    const bool isExcused = isRollover || error == X509_V_ERR_CRL_SIGNATURE_FAILURE;
    return isExcused && X509_STORE_CTX_get0_parent_ctx(context) == nullptr ? 1 : isFine;
}

int noteCrl(X509_STORE_CTX* context, X509_CRL* crl) {
    static const X509_STORE_CTX_check_crl_fn checkCrl = [] {
        const PathContext plain(X509_STORE_CTX_new());
        requireOpenSsl(plain && X509_STORE_CTX_init(plain.get(), nullptr, nullptr, nullptr) == 1);
        return X509_STORE_CTX_get_check_crl(plain.get());
    }();
    auto* answer = static_cast<PathAnswer*>(X509_STORE_CTX_get_app_data(context));
    answer->crls.emplace_back(crl, X509_STORE_CTX_get0_current_issuer(context));
    return checkCrl(context, crl);
}

/// OpenSSL builds the path anew, by names alone. If that fails or gives another, this finds the link that it refuses.
void compareChains(const PathQuestion& question, const X509_STORE_CTX* context, PathAnswer& answer) {
    const STACK_OF(X509)* chain = X509_STORE_CTX_get0_chain(context);
    for (std::size_t depth = 1; depth < question.path.size(); ++depth) {
        if (sk_X509_value(chain, static_cast<int>(depth)) == question.path[depth])
            continue;
        const int link = X509_check_issued(question.path[depth], question.path[depth - 1]);
        answer.depth = depth;
        answer.error = link != X509_V_OK           ? link
                       : answer.error != X509_V_OK ? answer.error
                                                   : X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT;
        return;
    }
}

} // namespace

PathAnswer validatePath(const PathQuestion& question) {
    const OpenSslHandle<X509_STORE, X509_STORE_free> anchors(X509_STORE_new());
    const OpenSslHandle<STACK_OF(X509), freeCertificateStack> others(sk_X509_new_null());
    const OpenSslHandle<STACK_OF(X509_CRL), freeCrlStack> crls(sk_X509_CRL_new_null());
    const PathContext context(X509_STORE_CTX_new_ex(openSslLibrary(), nullptr));
    requireOpenSsl(anchors && others && crls && context &&
                   X509_STORE_add_cert(anchors.get(), question.path.back()) == 1);
    for (const auto list : {std::span(question.path).subspan(1), std::span(question.crlSigners)})
        for (X509* certificate : list)
            requireOpenSsl(sk_X509_push(others.get(), certificate) > 0);
    for (X509_CRL* crl : question.crls)
        requireOpenSsl(sk_X509_CRL_push(crls.get(), crl) > 0);

    PathAnswer answer;
    // A base and a delta for each reason at most, so that the callback allocates nothing.
    answer.crls.reserve(20);
    X509_STORE_set_check_crl(anchors.get(), noteCrl);
    requireOpenSsl(X509_STORE_CTX_init(context.get(), anchors.get(), question.path.front(), others.get()) == 1 &&
                   X509_STORE_CTX_set_app_data(context.get(), &answer) == 1);
    X509_STORE_CTX_set0_crls(context.get(), crls.get());
    X509_STORE_CTX_set_verify_cb(context.get(), question.isIntermediate ? excuse<true> : excuse<false>);
    // The path of a CRL's signer gets a context of its own, which does check signatures and periods.
    X509_STORE_CTX_set_verify(context.get(), [](X509_STORE_CTX*) { return 1; });
    X509_VERIFY_PARAM* parameters = X509_STORE_CTX_get0_param(context.get());
    X509_VERIFY_PARAM_set_time(parameters, static_cast<std::time_t>(question.time));
    requireOpenSsl(X509_VERIFY_PARAM_add0_policy(parameters, OBJ_nid2obj(NID_any_policy)) == 1);
    X509_VERIFY_PARAM_set_flags(parameters, X509_V_FLAG_PARTIAL_CHAIN | X509_V_FLAG_POLICY_CHECK);
    if (!question.crls.empty())
        X509_VERIFY_PARAM_set_flags(parameters,
                                    X509_V_FLAG_CRL_CHECK | X509_V_FLAG_EXTENDED_CRL_SUPPORT | X509_V_FLAG_USE_DELTAS);

    if (askOpenSsl([&] { return X509_verify_cert(context.get()); }) != OpenSslAnswer::Yes) {
        answer.error = std::max(X509_STORE_CTX_get_error(context.get()), X509_V_ERR_UNSPECIFIED);
        answer.depth = static_cast<std::size_t>(std::max(X509_STORE_CTX_get_error_depth(context.get()), 0));
    }
    compareChains(question, context.get(), answer);
    ERR_clear_error();
    return answer;
}

OpenSslCertificate anchorForBareKey(ByteView subjectPublicKeyInfo, const X509Object& issued) {
    using namespace std::string_view_literals;
    constexpr auto sequence = static_cast<std::uint8_t>(DerTag::Sequence);
    constexpr auto anyAlgorithm = "\x30\x05\x06\x03\x2b\x65\x70"sv;
    constexpr auto always = "\x30\x22\x18\x0f"
                            "00010101000000Z\x18\x0f"
                            "99991231235959Z"sv;
    // CA:TRUE, and every address and AS number (RFC 3779).
    constexpr auto extensions = "\xa3\x56\x30\x54"
                                "\x30\x0c\x06\x03\x55\x1d\x13\x04\x05\x30\x03\x01\x01\xff"
                                "\x30\x24\x06\x08\x2b\x06\x01\x05\x05\x07\x01\x07\x04\x18\x30\x16"
                                "\x30\x09\x04\x02\x00\x01\x30\x03\x03\x01\x00"
                                "\x30\x09\x04\x02\x00\x02\x30\x03\x03\x01\x00"
                                "\x30\x1e\x06\x08\x2b\x06\x01\x05\x05\x07\x01\x08\x04\x12\x30\x10"
                                "\xa0\x0e\x30\x0c\x30\x0a\x02\x01\x00\x02\x05\x00\xff\xff\xff\xff"sv;
    // An authorityKeyIdentifier may name the issuer's own issuer and serial number.
    const Bytes name = derElement(sequence, issued.issuer);
    ByteView ownIssuer = name;
    ByteView serial = asBytes("\x01");
    const ByteView keyId = findExtension(issued, ExtensionId::AuthorityKeyId).value_or(ByteView());
    for (DerReader fields(contentIfTagged(keyId, DerTag::Sequence)); !fields.atEnd();) {
        const DerElement field = fields.take();
        if (const ByteView named = contentIfTagged(field.content, DerTag{0xa4});
            field.tag == DerTag::Explicit1 && !named.empty())
            ownIssuer = named;
        else if (field.tag == DerTag::Implicit2)
            serial = field.content;
    }
    std::string fields = "\xa0\x03\x02\x01\x02";
    const Bytes number = derElement(static_cast<std::uint8_t>(DerTag::Integer), serial);
    for (const std::string_view field : {asText(number), anyAlgorithm, asText(ownIssuer), always, asText(name),
                                         asText(subjectPublicKeyInfo), extensions})
        fields += field;
    const std::string noSignature = std::string(anyAlgorithm).append("\x03\x01\x00"sv);
    return decodeCertificate(derElement(sequence, derElement(sequence, asBytes(fields)), asBytes(noSignature)));
}

} // namespace sigmill
