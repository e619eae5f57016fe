// The field of a curve, over its file's PRIME and field_reduce. Every element is below the prime, in whichever form
// that file holds it, so zero and equality can be read from the words.

INLINE Number field_add(Number a, Number b) {
    return add_modulo(a, b, PRIME);
}

INLINE Number field_subtract(Number a, Number b) {
    return subtract_modulo(a, b, PRIME);
}

INLINE Number field_negate(Number a) {
    return field_subtract(small_number(0), a);
}

INLINE Number reduced_product(Number a, Number b) {
    return field_reduce(whole_product(a, b));
}

DEFINE_CALLED(field_multiply, reduced_product)

#if PTX
CALLED Vector square_call(Vector a) {
    return vector_of(field_reduce(whole_square(number_of(a))));
}
#endif

INLINE Number field_square(Number a) {
#if PTX
    return number_of(square_call(vector_of(a)));
#else
    return field_multiply(a, a);
#endif
}

// The element that a number below the prime stands for.
INLINE Number field_element(Number number) {
#ifdef FIELD_R_SQUARED
    return field_multiply(number, FIELD_R_SQUARED);
#else
    return number;
#endif
}

DEFINE_POWER(raise_element, field_multiply, field_square)

// By Fermat's little theorem. Zero gives zero.
INLINE Number field_invert(Number a) {
    Number exponent = PRIME;
    exponent.word[0] -= 2;
    raise_element(&a, &exponent);
    return a;
}
