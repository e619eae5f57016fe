// Montgomery's product modulo the group's ORDER n, with R = 2^BITS.
//
// One factor is below n and the other below R, so with the multiple of n that is added the sum is below 2nR. Its
// upper half and one more bit are then below 2n.

INLINE Number montgomery_product(Number a, Number b) {
    const Number order = ORDER;
    Product sum = whole_product(a, b);
    uint carry = 0;
    EACH(i, 0, WORDS) {
        const uint quotient = multiply_low(sum.word[i], ORDER_NEGATIVE_INVERSE);
        uint high = 0;
        EACH(j, 0, WORDS) sum.word[i + j] = multiply_adding(quotient, order.word[j], sum.word[i + j], &high);
        sum.word[i + WORDS] = add_carrying(sum.word[i + WORDS], high, &carry);
    }
    return reduce_once(carry, number_at(sum.word + WORDS), order);
}

// a b / R mod n
DEFINE_CALLED(scalar_multiply, montgomery_product)
