// P-384 (FIPS 186-5): p = 2^384 - c, with c = 2^128 + 2^96 - 2^32 + 1. A field element is held as itself, below p.
//
// What lies above 2^384 is folded down twice, as a multiple of c. The first fold leaves less than 2^513, in 17 words.
// The second adds less than 2^258 to less than 2^384, which is below 2p. Each fold subtracts last, so it never borrows.

constant uint prime_words[WORDS] = {~0u, 0, 0, ~0u, 0xfffffffe, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u};
#define PRIME constant_number(prime_words)
#define FIELD_ONE small_number(1)
constant uint order_words[WORDS] = {0xccc52973, 0xecec196a, 0x48b0a77a, 0x581a0db2, 0xf4372ddf, 0xc7634d81,
                                    ~0u,        ~0u,        ~0u,        ~0u,        ~0u,        ~0u};
#define ORDER constant_number(order_words)
#define ORDER_NEGATIVE_INVERSE 0xe88fdc45u

INLINE Number field_reduce(Product product) {
    uint sum[17], high[16], carry;
    EACH(j, 0, 17) sum[j] = j < 12 ? product.word[j] : 0;
    EACH(j, 0, 16) high[j] = j < 12 ? product.word[12 + j] : 0;
    ADD_WORDS(12, sum, high, sum[12]);
    ADD_WORDS(12, sum + 3, high, sum[15]);
    ADD_WORDS(12, sum + 4, high, sum[16]);
    SUBTRACT_WORDS(16, sum + 1, high, carry);

    Number folded;
    EACH(j, 0, 12) high[j] = folded.word[j] = j < 5 ? sum[12 + j] : 0;
    ADD_WORDS(5, folded.word + 3, high, folded.word[8]);
    ADD_WORDS(5, folded.word + 4, high, carry);
    SUBTRACT_WORDS(8, folded.word + 1, high, carry);
    return add_modulo(number_at(sum), folded, PRIME);
}
