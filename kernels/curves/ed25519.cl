// edwards25519 (RFC 8032, 5.1): p = 2^255 - 19. A field element is held as itself, below p.
//
// A product's upper half is folded down as a multiple of 38, which leaves less than 39 * 2^256. What then lies above
// 2^255 is below 78, and is folded down as a multiple of 19. That leaves less than 2^255 + 1482, which is below 2p.

constant uint prime_words[WORDS] = {0xffffffed, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u, 0x7fffffff};
#define PRIME constant_number(prime_words)
#define FIELD_ONE small_number(1)
constant uint curve_d_words[WORDS] = {0x135978a3, 0x75eb4dca, 0x4141d8ab, 0x00700a4d,
                                      0x7779e898, 0x8cc74079, 0x2b6ffe73, 0x52036cee};
#define CURVE_D constant_number(curve_d_words)
constant uint root_of_minus_one_words[WORDS] = {0x4a0ea0b0, 0xc4ee1b27, 0xad2fe478, 0x2f431806,
                                                0x3dfbd7a7, 0x2b4d0099, 0x4fc1df0b, 0x2b832480};
#define ROOT_OF_MINUS_ONE constant_number(root_of_minus_one_words)
// (p - 5) / 8
constant uint root_exponent_words[WORDS] = {0xfffffffd, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u, 0x0fffffff};
#define ROOT_EXPONENT constant_number(root_exponent_words)
constant uint order_words[WORDS] = {0x5cf5d3ed, 0x5812631a, 0xa2f79cd6, 0x14def9de, 0, 0, 0, 0x10000000};
#define ORDER constant_number(order_words)
#define ORDER_NEGATIVE_INVERSE 0x12547e1bu
// 2^512 mod L
constant uint order_r_squared_words[WORDS] = {0x449c0f01, 0xa40611e3, 0x68859347, 0xd00e1ba7,
                                              0x17f5be65, 0xceec73d2, 0x7c309a3d, 0x0399411b};
#define ORDER_R_SQUARED constant_number(order_r_squared_words)

INLINE Number field_reduce(Product product) {
    uint top = 0;
#if PTX
    SplitSum split = {{0}, {0}};
    EACH(j, 0, 8) split.even[j] = product.word[j];
    EACH(side, 0, 2) {
        uint left[4], right[4];
        EACH(j, 0, 4) left[j] = product.word[8 + side + 2 * j], right[j] = 38;
        uint* words = side ? split.odd : split.even;
        words[8] = add_products(4, words, left, right);
    }
    ADD_WORDS(8, split.even + 1, split.odd, top);
    Number sum = number_at(split.even);
    top = split.even[8];
#else
    Number sum;
    EACH(j, 0, 8) sum.word[j] = multiply_adding(product.word[8 + j], 38, product.word[j], &top);
#endif
    top = funnel(top, sum.word[7], 31);
    sum.word[7] &= 0x7fffffff;
    add_to(&sum, small_number(multiply_low(top, 19)));
    return reduce_once(0, sum, PRIME);
}
