// One key in each of the encodings that files and cells hold. They throw BadKey, Refusal or Error.
#pragma once

#include "keys/key_file.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/asn1/x509.h"

#include <openssl/types.h>

namespace sigmill {

/// From the content of a SubjectPublicKeyInfo.
RestrictedKey keyFromKeyInfo(ByteView keyInfo);

/// The public half of what one of OpenSSL's decoders returned, which may be null. Frees it.
KeyRef publicKeyOf(EVP_PKEY* decoded);

/// The key of a certificate or request, named by its common name, its subject and its key identifier.
void readSubjectKey(const X509Object& object, ListedKey& listed);

/// SPKI, PKCS#1, PKCS#8, a certificate or a request, told apart by content. A CRL leaves the key null.
void readDerKey(ByteView der, ListedKey& listed);

/// Throws unless an object that is no certificate, CRL or request is a key, usable or not, or a key's parameters.
void requireKey(const EncodedObject& object);

/// PEM; DER, a Windows blob or a curve's point in base64 or hex; an OpenSSH line; or GNUnet's encoding in base32.
void readKeyText(std::string_view text, ListedKey& listed);

/// A line of a `.pub`, `authorized_keys` or `known_hosts` file. Returns false if it names no type of key.
bool readSshLine(std::string_view line, ListedKey& listed);

/// Lists the principals and options that stand before a key on its line.
void listAllowedSigner(std::string_view prefix, const KeyRef& key, KeyFile& file);

/// The public key in SSH's wire format.
KeyRef keyFromSshBlob(ByteView blob);

/// The body of an OPENSSH PRIVATE KEY block. Returns false for anything else.
bool readSshPrivateKey(ByteView body, ListedKey& listed);

/// The PUBLICKEYBLOB or PRIVATEKEYBLOB of Windows' CryptoAPI.
void readWindowsBlob(ByteView blob, ListedKey& listed);

/// be16(len n) | be16(len e) | n | e. Null if the lengths do not add up.
KeyRef keyFromGnunet(ByteView encoding);

/// A denomination of GNU Taler, also named by its hash.
void readDenomination(std::uint32_t ageMask, ByteView encoding, ListedKey& listed);

/// A row of a key table or an object like one. `cell` gives the text under a column's name, or nothing.
using KeyCells = std::function<std::string_view(std::string_view column)>;
void readKeyRow(const KeyCells& cell, ListedKey& listed);

} // namespace sigmill
