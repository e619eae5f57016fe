// The entries of a test log.
#pragma once

#include "base/encoding.h"
#include "crypto/hash.h"

namespace sigmill::test {

// A root, an intermediate, and leaves on both.
inline const char* const logCertificates = R"sh(
    openssl req -x509 -newkey rsa:1024 -nodes -keyout root.key -subj /CN=root -out root.pem 2>/dev/null
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-384 -nodes -keyout ca.key -subj /CN=ca -CA root.pem \
        -CAkey root.key -out ca.pem 2>/dev/null
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-384 -nodes -keyout fake.key -subj /CN=ca -out fake.pem 2>/dev/null
    leaf() { openssl req -x509 -key root.key -subj /CN=$1 -CA $2.pem -CAkey $2.key -addext basicConstraints=CA:FALSE \
        "${@:3}" -outform der -out $1.der; }
    leaf a ca -sha384
    leaf b root
    leaf pre ca -addext 1.3.6.1.4.1.11129.2.4.3=critical,ASN1:NULL
    leaf forged fake
    openssl req -new -key root.key -subj /CN=request -outform der -out request.der
    for name in root ca fake; do openssl x509 -in $name.pem -outform der -out $name.der; done
)sh";

inline std::string bigEndian(std::uint64_t number, std::size_t size) {
    std::string bytes;
    while (size-- > 0)
        bytes += static_cast<char>(number >> 8 * size);
    return bytes;
}

inline std::string counted(const std::string& bytes, std::size_t lengthSize) {
    return bigEndian(bytes.size(), lengthSize) + bytes;
}

inline std::string sha256Of(const std::string& bytes) {
    return std::string(asText(digestOf(Hash::Sha256, asBytes(bytes)).view()));
}

struct Logged {
    std::string certificate;
    std::vector<std::string> chain;
    /// Makes it a precertificate's entry.
    std::string loggedPart;
    std::optional<std::uint64_t> index;
    std::string issuerKeyHash;

    std::string timestamped() const {
        const std::string body = loggedPart.empty() ? bigEndian(0, 2) + counted(certificate, 3)
                                                    : bigEndian(1, 2) + issuerKeyHash + counted(loggedPart, 3);
        return bigEndian(1, 8) + body + counted(index ? '\0' + counted(bigEndian(*index, 5), 2) : "", 2);
    }
    std::string submitted() const { return loggedPart.empty() ? "" : counted(certificate, 3); }

    std::string inTile() const {
        std::string hashes;
        for (const std::string& issuer : chain)
            hashes += sha256Of(issuer);
        return timestamped() + submitted() + counted(hashes, 2);
    }
    std::string inJson() const {
        std::string issuers;
        for (const std::string& issuer : chain)
            issuers += counted(issuer, 3);
        return R"({"leaf_input":")" + toBase64(asBytes(bigEndian(0, 2) + timestamped())) + R"(","extra_data":")" +
               toBase64(asBytes(submitted() + counted(issuers, 3))) + "\"}";
    }
};

} // namespace sigmill::test
