#include "engines/odd_records.h"

#include <algorithm>
#include <fstream>

namespace sigmill::test {
namespace {

/// s + n, which gives the same block, if it has the same length. Otherwise n itself.
Bytes beyondModulus(Bytes signature, ByteView modulus) {
    unsigned carry = 0;
    for (std::size_t at = signature.size(); at-- > 0; carry >>= 8)
        signature[at] = static_cast<std::uint8_t>(carry += 0U + signature[at] + modulus[at]);
    return carry == 0 ? signature : Bytes(modulus.begin(), modulus.end());
}

} // namespace

const PublicKey& OddRecords::Signer::key() const {
    return *std::visit([](const auto& one) { return one.key(); }, pair);
}

OddRecords::OddRecords(std::uint64_t seed) : random_(seed) {
    // The shorter ones leave part of their size class empty, and have room for s + n.
    for (const unsigned bits : {2048U, 2041U, 1993U, 2001U})
        signers_.push_back({"rsa" + std::to_string(bits), TestKey(bits, 65537, bits)});
    signers_.push_back({"p256", CurveTestKeyFamily(Curve::P256, 1).key(0)});
    signers_.push_back({"p384", CurveTestKeyFamily(Curve::P384, 1).key(0)});
    signers_.push_back({"ed25519", CurveTestKeyFamily(Curve::Ed25519, 1).key(0)});
}

void OddRecords::writeKeys(const std::filesystem::path& folder) const {
    create_directories(folder);
    for (const Signer& signer : signers_)
        std::ofstream(folder / (signer.name + ".der")) << asText(signer.key().spki());
}

const OddRecords::Signer& OddRecords::drawSigner() {
    return signers_[random_() % (random_() % 2 == 0 ? signers_.size() : 4)];
}

/// Mostly short, and now and then longer than a device takes.
std::string OddRecords::filler() {
    const std::size_t most = oneOf<std::size_t>({150, 700, 700, 3000, 20'000});
    return toHex(randomBytes(most / 2, random_)).substr(0, random_() % most);
}

Bytes OddRecords::sign(const Signer& signer, const Algorithm& algorithm, std::string_view message) {
    const Digest digest = digestOf(algorithm.hash, asBytes(message));
    const auto* rsa = std::get_if<TestKey>(&signer.pair);
    Bytes signature = rsa != nullptr
                          ? rsa->sign(algorithm, digest.view(), random_)
                          : std::get<CurveTestKey>(signer.pair)
                                .sign(signsHash(algorithm.scheme) ? digest.view() : asBytes(message), random_);
    switch (random_() % 40) {
    case 0:
        return rsa != nullptr ? beyondModulus(signature, signer.key().rsa().modulus()) : Bytes(signature.size(), 0xff);
    case 1:
        return Bytes(signature.size(), 0);
    case 2:
        return joined(Bytes{0}, signature);
    default:
        return signature;
    }
}

std::string OddRecords::token() {
    const Signer& signer = drawSigner();
    const PublicKey& key = signer.key();
    Algorithm algorithm;
    std::string alg;
    if (key.family() == Family::Rsa) {
        const Hash hash = oneOf({Hash::Sha256, Hash::Sha256, Hash::Sha256, Hash::Sha256, Hash::Sha384, Hash::Sha512});
        algorithm = {signer.name == "rsa2041" ? Scheme::Pss : Scheme::Pkcs1, hash, hash, saltDigest};
        alg = algorithm.scheme == Scheme::Pss ? "PS" : "RS";
    } else {
        algorithm = usualAlgorithm(key.curve().curve);
        alg = "ES";
    }
    alg = key.family() == Family::Eddsa ? "EdDSA" : alg + std::to_string(8 * digestSize(algorithm.hash));
    if (random_() % 40 == 0)
        alg = oneOf({"none", "HS256", "RS256", "ES256"});
    const std::string kid = random_() % 20 == 0 ? oneOf({"", R"(,"kid":"absent")", R"(,"kid":"rsa2048")"})
                                                : R"(,"kid":")" + signer.name + '"';
    const std::string jti = R"("jti":")" + std::to_string(random_()) + "\",";
    const std::string claims = '{' +
                               oneOf<std::string>({jti, jti, jti + R"("aud":["a",{"b":null}],)", R"("jti":7,)", ""}) +
                               R"("note":"???)" + filler() + "\"}";
    const auto spell = [this](ByteView bytes) { return random_() % 30 == 0 ? toBase64(bytes) : toBase64Url(bytes); };
    const std::string signedText =
        toBase64Url(asBytes(R"({"alg":")" + alg + '"' + kid + '}')) + '.' +
        (random_() % 30 == 0 ? perhapsDamaged(spell(asBytes(claims)) + oneOf({"B", "!", ".", ""}))
                             : spell(asBytes(claims)));
    return perhapsDamaged(signedText + '.' + spell(sign(signer, algorithm, signedText)));
}

std::array<std::string, 5> OddRecords::row() {
    const Signer& signer = drawSigner();
    const PublicKey& key = signer.key();
    const Hash hash = key.family() == Family::Rsa && random_() % 4 != 0
                          ? Hash::Sha256
                          : oneOf({Hash::Sha1, Hash::Sha256, Hash::Sha384, Hash::Sha512});
    const Scheme scheme = key.family() != Family::Rsa ? usualAlgorithm(key.curve().curve).scheme
                          : signer.name == "rsa2041"  ? Scheme::Pss
                                                      : Scheme::Pkcs1;
    const std::string message = filler();
    const Bytes signature = sign(signer, {scheme, hash, hash}, message);
    const std::string base64 = toBase64(signature);
    const std::string cell = oneOf<std::string>(
        {base64, base64, base64, base64, toBase64Url(signature), toHex(signature), ' ' + base64,
         // Hex of half the length has as many characters as base64 of the right one.
         random_() % 4 == 0 ? toHex(signature).substr(0, toBase64Url(signature).size() - 1) + 'A' : base64});
    return {random_() % 20 == 0 ? "" : signer.name, std::string(name(scheme)),
            scheme == Scheme::Eddsa ? "" : std::string(name(hash)), random_() % 20 == 0 ? message + '!' : message,
            perhapsDamaged(cell)};
}

std::string OddRecords::perhapsDamaged(std::string text) {
    if (text.size() < 4 || random_() % 6 != 0)
        return text;
    const std::size_t near = oneOf({std::size_t{2}, text.find('.'), text.rfind('.'), text.size() - 1, text.size() - 1,
                                    static_cast<std::size_t>(random_() % text.size())});
    const std::size_t at = std::min(near + random_() % 5 - 2, text.size() - 1);
    const char letter = oneOf({'A', 'B', 'g', '_', '-', '+', '/', '=', '.', '~', ' ', '@', '{', '\xc3'});
    switch (random_() % 4) {
    case 0:
        return text.insert(at + 1, 1, letter);
    case 1:
        return text.erase(at, 1);
    default:
        return text.replace(at, 1, 1, letter);
    }
}

} // namespace sigmill::test
