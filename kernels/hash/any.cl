// Hashes a message with the hash that a tile names. `out` has room for MAX_HASH_WORDS words.

INLINE void hash_message(uint hash, const uint* message, uint bytes, uint* out) {
    if (hash == SHA1)
        sha1(message, bytes, out);
    else if (hash <= SHA256)
        sha256(hash, message, bytes, out);
    else if (hash <= SHA512_256)
        sha512(hash, message, bytes, out);
    else
        sha3(hash, message, bytes, out);
}
