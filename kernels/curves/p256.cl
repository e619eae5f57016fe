// P-256 (FIPS 186-5): p = 2^256 - 2^224 + 2^192 + 2^96 - 1. A field element x is held as x R mod p, with R = 2^256.
//
// The lowest 96 bits of p are all ones, so Montgomery's quotient for them is those bits themselves, and its product
// with p takes only additions. Only the lower half of a product is reduced so: v stays below 2^256 and ends at most p.
// The upper half is below p, so their sum is below 2p.

constant uint prime_words[WORDS] = {~0u, ~0u, ~0u, 0, 0, 0, 1, ~0u};
#define PRIME constant_number(prime_words)
constant uint field_one_words[WORDS] = {1, 0, 0, ~0u, ~0u, ~0u, 0xfffffffe, 0};
#define FIELD_ONE constant_number(field_one_words)
constant uint field_r_squared_words[WORDS] = {3, 0, ~0u, 0xfffffffb, 0xfffffffe, ~0u, 0xfffffffd, 4};
#define FIELD_R_SQUARED constant_number(field_r_squared_words)
constant uint order_words[WORDS] = {0xfc632551, 0xf3b9cac2, 0xa7179e84, 0xbce6faad, ~0u, ~0u, 0, ~0u};
#define ORDER constant_number(order_words)
#define ORDER_NEGATIVE_INVERSE 0xee00bc4fu

// (v + q p) / 2^(32 words), where q is v's lowest two or three words. That is v's other words, and q (p + 1) moved
// down, where (p + 1) / 2^96 = 1 + 2^96 (2^64 - 2^32 + 1).
INLINE Number divide_out(Number v, int words) {
    const uint q[4] = {words == 3 ? v.word[0] : 0, v.word[words - 2], v.word[words - 1], 0};
    Number addend = {{q[0], q[1], q[2], q[0], q[1], q[2], 0, 0}};
    uint carry;
    ADD_WORDS(3, addend.word + 5, q, carry);
    SUBTRACT_WORDS(4, addend.word + 4, q, carry);
    EACH(j, 0, 8) v.word[j] = j + words < 8 ? v.word[j + words] : 0;
    // With two words, q stands one word up, which puts its product where it belongs.
    add_to(&v, addend);
    return v;
}

INLINE Number field_reduce(Product product) {
    const Number lower = divide_out(divide_out(divide_out(number_at(product.word), 3), 3), 2);
    return add_modulo(number_at(product.word + 8), lower, PRIME);
}
