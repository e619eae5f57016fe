// The square of NUMBER_WORDS full words, column by column. A column's sum has three words: there are fewer than 2^7
// products in it.

INLINE void square(uint* product, const uint* x) {
    uint carried[2] = {0, 0};
    UNROLLED
    for (int k = 0; k < PRODUCT_WORDS; ++k) {
        uint column[3] = {0, 0, 0};
        Chain chain;
        UNROLLED
        for (int i = 0; i < NUMBER_WORDS; ++i) {
            if (i < k - i && k - i < NUMBER_WORDS) {
                chain_multiply(&chain, true, column, x[i], x[k - i]);
                column[2] = chain_carry(&chain, column[2]);
            }
        }
        uint doubled[3] = {column[0] << 1, funnel(column[1], column[0], 31), funnel(column[2], column[1], 31)};
        if (k % 2 == 0) {
            chain_multiply(&chain, true, doubled, x[k / 2], x[k / 2]);
            doubled[2] = chain_carry(&chain, doubled[2]);
        }
        product[k] = chain_add(&chain, true, doubled[0], carried[0]);
        carried[0] = chain_add(&chain, false, doubled[1], carried[1]);
        carried[1] = chain_carry(&chain, doubled[2]);
    }
}
