// Numbers of WORDS 32-bit words, lowest first, and their products of twice that length, which hold any product whole.
// Sums and differences modulo m take operands below m and leave a result below m, so equal residues have equal words.

typedef struct {
    uint word[WORDS];
} __attribute__((aligned(16))) Number;

typedef struct {
    uint word[2 * WORDS];
} Product;

// Compiled once, however often it is used. Inlined products take three times as long to build and are no faster:
// NVIDIA's assembler interleaves their carry chains until it runs out of flags. Such a function takes structures by
// pointer, and copies them before it passes them on: compilers that descend from clang move a structure byte by byte
// where it goes straight from a pointer into a call.
#define CALLED static __attribute__((noinline))

#define BITS (32 * WORDS)

INLINE Number small_number(uint value) {
    Number number;
    EACH(j, 0, WORDS) number.word[j] = j == 0 ? value : 0;
    return number;
}

// Constants are never compound literals, which NVIDIA's compiler (driver 580) can end up reading from address 0.
INLINE Number constant_number(constant uint* words) {
    Number number;
    EACH(j, 0, WORDS) number.word[j] = words[j];
    return number;
}

INLINE Number number_at(const uint* words) {
    Number number;
    EACH(j, 0, WORDS) number.word[j] = words[j];
    return number;
}

INLINE bool equal(Number a, Number b) {
    uint difference = 0;
    EACH(j, 0, WORDS) difference |= a.word[j] ^ b.word[j];
    return difference == 0;
}

INLINE bool is_zero(Number a) {
    return equal(a, small_number(0));
}

INLINE Number choose(bool condition, Number then, Number otherwise) {
    EACH(j, 0, WORDS) then.word[j] = condition ? then.word[j] : otherwise.word[j];
    return then;
}

// Gives back the carry.
INLINE uint add_to(Number* a, Number b) {
    uint carry;
    ADD_WORDS(WORDS, a->word, b.word, carry);
    return carry;
}

// Gives back the borrow, as 0 or all ones.
INLINE uint subtract_from(Number* a, Number b) {
    uint borrow;
    SUBTRACT_WORDS(WORDS, a->word, b.word, borrow);
    return borrow;
}

// carry:a mod m, for carry:a below 2m.
INLINE Number reduce_once(uint carry, Number a, Number m) {
    Number less = a;
    return choose((int)(subtract_from(&less, m) + carry) < 0, a, less);
}

INLINE Number add_modulo(Number a, Number b, Number m) {
    const uint carry = add_to(&a, b);
    return reduce_once(carry, a, m);
}

INLINE Number subtract_modulo(Number a, Number b, Number m) {
    const uint borrow = subtract_from(&a, b);
    EACH(j, 0, WORDS) m.word[j] &= borrow;
    add_to(&a, m);
    return a;
}

#if PTX

// Word products that start at an even word and at an odd one are summed apart, so that each fills an aligned pair of
// registers. Word j of `odd` weighs as word j + 1 of `even`.
typedef struct {
    uint even[2 * WORDS], odd[2 * WORDS];
} SplitSum;

// Adds a[j] b at word i + j, for every j from `from` on. Rows must come in the order of i. Then the chain that holds
// a's top word ends in a pair with at most a carry in it, and cannot carry out. The other carries into a word still 0.
INLINE void add_row(SplitSum* sum, Number a, int from, uint b, int i) {
    EACH(side, 0, 2) {
        const int first = from + side, count = (WORDS + 1 - first) / 2;
        uint left[WORDS], right[WORDS];
        EACH(j, 0, WORDS / 2) left[j] = j < count ? a.word[first + 2 * j] : 0, right[j] = b;
        uint* words = (i + first) % 2 ? sum->odd + i + first - 1 : sum->even + i + first;
        const uint carry = add_products(count, words, left, right);
        if (first % 2 == 0 && i > 0)
            words[2 * count] = carry;
    }
}

INLINE void add_above_lowest(uint* a, const uint* b) {
    uint carry;
#if WORDS == 8
    ADD_WORDS(15, a + 1, b, carry);
#else
    ADD_WORDS(23, a + 1, b, carry);
#endif
}

INLINE Product joined(SplitSum sum) {
    Product product;
    EACH(j, 0, 2 * WORDS) product.word[j] = sum.even[j];
    add_above_lowest(product.word, sum.odd);
    return product;
}

INLINE Product whole_product(Number a, Number b) {
    SplitSum sum = {{0}, {0}};
    EACH(i, 0, WORDS) add_row(&sum, a, 0, b.word[i], i);
    return joined(sum);
}

// Twice the products of different words, which start at word 1, and the words' own squares.
INLINE Product whole_square(Number a) {
    SplitSum sum = {{0}, {0}};
    EACH(i, 0, WORDS - 1) add_row(&sum, a, i + 1, a.word[i], i);
    Product square = joined(sum);
    add_above_lowest(square.word, square.word + 1);
    Number again = a;
    add_products(WORDS, square.word, a.word, again.word);
    return square;
}

#else

INLINE Product whole_product(Number a, Number b) {
    Product product = {{0}};
#ifdef PAIRED_WORDS
    ulong sum[WORDS] = {0};
    EACH(i, 0, WORDS / 2) {
        Wide link = 0;
        EACH(j, 0, WORDS / 2) {
            link = (Wide)pair_at(a.word, 2 * j, WORDS) * pair_at(b.word, 2 * i, WORDS) + sum[i + j] + (link >> 64);
            sum[i + j] = (ulong)link;
        }
        sum[i + WORDS / 2] = (ulong)(link >> 64);
    }
    EACH(j, 0, 2 * WORDS) product.word[j] = (uint)(sum[j / 2] >> (j % 2 * 32));
#else
    EACH(i, 0, WORDS) {
        uint high = 0;
        EACH(j, 0, WORDS) product.word[i + j] = multiply_adding(a.word[j], b.word[i], product.word[i + j], &high);
        product.word[i + WORDS] = high;
    }
#endif
    return product;
}

#endif

// Defines name(a, b) as a call of operation(a, b). A GPU passes vectors in registers, but no structure. A
// processor has too few registers for either.
#if UNROLL || PTX

#if WORDS == 8
typedef uint8 Vector;
#else
typedef uint16 Vector;
#endif

typedef union {
    Vector vector;
    uint word[sizeof(Vector) / 4];
} VectorWords;

INLINE Vector vector_of(Number number) {
    VectorWords words;
    EACH(j, 0, (int)sizeof(Vector) / 4) words.word[j] = j < WORDS ? number.word[j] : 0;
    return words.vector;
}

INLINE Number number_of(Vector vector) {
    VectorWords words;
    words.vector = vector;
    return number_at(words.word);
}

#define DEFINE_CALLED(name, operation)                                                                                 \
    CALLED Vector name##_call(Vector a, Vector b) {                                                                    \
        return vector_of(operation(number_of(a), number_of(b)));                                                       \
    }                                                                                                                  \
    INLINE Number name(Number a, Number b) {                                                                           \
        return number_of(name##_call(vector_of(a), vector_of(b)));                                                     \
    }

#else

#define DEFINE_CALLED(name, operation)                                                                                 \
    CALLED void name##_call(Number* result, const Number* a, const Number* b) {                                        \
        *result = operation(number_at(a->word), number_at(b->word));                                                   \
    }                                                                                                                  \
    INLINE Number name(Number a, Number b) {                                                                           \
        Number result;                                                                                                 \
        name##_call(&result, &a, &b);                                                                                  \
        return result;                                                                                                 \
    }

#endif

// Defines name(&x, &exponent), which raises x to an exponent above 0, four bits at a time.
#define DEFINE_POWER(name, multiply, square)                                                                           \
    CALLED void name(Number* x, const Number* exponent) {                                                              \
        Number powers[15], result = *x;                                                                                \
        powers[0] = result;                                                                                            \
        ROLLED                                                                                                         \
        for (int j = 1; j < 15; ++j)                                                                                   \
            powers[j] = multiply(number_at(powers[j - 1].word), result);                                               \
        bool started = false;                                                                                          \
        ROLLED                                                                                                         \
        for (int at = BITS - 4; at >= 0; at -= 4) {                                                                    \
            const uint digit = (exponent->word[at / 32] >> (at % 32)) & 15;                                            \
            ROLLED                                                                                                     \
            for (int j = 0; started && j < 4; ++j)                                                                     \
                result = square(result);                                                                               \
            if (digit == 0)                                                                                            \
                continue;                                                                                              \
            if (started)                                                                                               \
                result = multiply(result, number_at(powers[digit - 1].word));                                          \
            else                                                                                                       \
                result = powers[digit - 1];                                                                            \
            started = true;                                                                                            \
        }                                                                                                              \
        *x = result;                                                                                                   \
    }
