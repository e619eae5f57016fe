// Points of -x^2 + y^2 = 1 + d x^2 y^2. A Point is (X / Z, Y / Z) with T = X Y / Z, in field elements; an Entry is an
// affine point as a table holds it.
//
// As d is no square, the formulas hold for all points of the curve, whatever their order, and Z is never 0.

typedef struct {
    Number x, y, z, t;
} Point;

// y + x, y - x and 2 d x y
#define ENTRY_NUMBERS 3
// RFC 8032's encoding
#define KEY_WORDS WORDS

typedef struct {
    Number part[3];
} Entry;

INLINE Entry affine_entry(Number x, Number y) {
    const Entry entry = {
        {field_add(y, x), field_subtract(y, x), field_multiply(field_multiply(x, y), field_add(CURVE_D, CURVE_D))}};
    return entry;
}

// RFC 8032, 5.1.3. The host has made sure that y is below p and that x exists.
INLINE Entry load_key(global const uint* key) {
    Number y = load_number(key);
    const uint sign = y.word[7] >> 31;
    y.word[7] &= 0x7fffffff;
    const Number yy = field_multiply(y, y);
    const Number u = field_subtract(yy, FIELD_ONE), v = field_add(field_multiply(yy, CURVE_D), FIELD_ONE);
    Number x = field_multiply(u, v), exponent = ROOT_EXPONENT;
    raise_element(&x, &exponent);
    x = field_multiply(x, u);
    x = choose(equal(field_multiply(v, field_multiply(x, x)), u), x, field_multiply(x, ROOT_OF_MINUS_ONE));
    return affine_entry(choose((x.word[0] & 1) == sign, x, field_negate(x)), y);
}

INLINE Entry negated_if(bool negative, Entry entry) {
    const Entry result = {{choose(negative, entry.part[1], entry.part[0]),
                           choose(negative, entry.part[0], entry.part[1]),
                           choose(negative, field_negate(entry.part[2]), entry.part[2])}};
    return result;
}

INLINE Point point_of(Entry entry) {
    const Number x = field_subtract(entry.part[0], entry.part[1]), y = field_add(entry.part[0], entry.part[1]);
    const Point point = {field_add(x, x), field_add(y, y), small_number(4), field_multiply(x, y)};
    return point;
}

INLINE Point neutral_point(void) {
    const Point point = {small_number(0), FIELD_ONE, FIELD_ONE, small_number(0)};
    return point;
}

// X, Y and Z, with x = X / Z and y = Y / Z.
INLINE Entry projective(Point a) {
    const Entry entry = {{a.x, a.y, a.z}};
    return entry;
}

// RFC 8032, 5.1.4, with b's share worked out beforehand: 7 products.
INLINE Point point_add(Point a, Entry b) {
    const Number minus = field_multiply(field_subtract(a.y, a.x), b.part[1]);
    const Number plus = field_multiply(field_add(a.y, a.x), b.part[0]);
    const Number c = field_multiply(a.t, b.part[2]), d = field_add(a.z, a.z);
    const Number e = field_subtract(plus, minus), f = field_subtract(d, c);
    const Number g = field_add(d, c), h = field_add(plus, minus);
    const Point sum = {field_multiply(e, f), field_multiply(g, h), field_multiply(f, g), field_multiply(e, h)};
    return sum;
}

// Doubles `count` times, by the same section: 3 products and 4 squares each. Only the last needs its T.
CALLED void double_point(Point* point, uint count) {
    Point a = *point;
    Number e = a.t, h = FIELD_ONE;
    ROLLED
    for (; count != 0; --count) {
        const Number xx = field_square(a.x), yy = field_square(a.y), zz = field_square(a.z);
        h = field_add(xx, yy);
        e = field_subtract(h, field_square(field_add(a.x, a.y)));
        const Number g = field_subtract(xx, yy), f = field_add(field_add(zz, zz), g);
        a.x = field_multiply(e, f);
        a.y = field_multiply(g, h);
        a.z = field_multiply(f, g);
    }
    a.t = field_multiply(e, h);
    *point = a;
}
