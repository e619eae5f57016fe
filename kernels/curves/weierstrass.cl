// Points of y^2 = x^3 - 3x + b, a group of prime order. A Point is (X / ZZ, Y / ZZZ) with ZZ^3 = ZZZ^2, in field
// elements; an Entry is an affine point as a table holds it.
//
// The sum of a point and itself or its opposite is outside the formula, and leaves ZZ = 0. Every later sum or double
// multiplies ZZ, so it stays 0 to the end, where the record is handed to the host. Doubling has no exception.

typedef struct {
    Number x, y, zz, zzz;
} Point;

// x and y
#define ENTRY_NUMBERS 2
// x and y, big-endian
#define KEY_WORDS (2 * WORDS)

typedef struct {
    Number part[3];
} Entry;

INLINE Entry affine_entry(Number x, Number y) {
    const Entry entry = {{x, y}};
    return entry;
}

INLINE Entry load_key(global const uint* key) {
    return affine_entry(field_element(load_big_endian(key)), field_element(load_big_endian(key + WORDS)));
}

INLINE Entry negated_if(bool negative, Entry entry) {
    Number opposite = PRIME;
    subtract_from(&opposite, entry.part[1]); // no point has y = 0
    entry.part[1] = choose(negative, opposite, entry.part[1]);
    return entry;
}

INLINE Point point_of(Entry entry) {
    const Point point = {entry.part[0], entry.part[1], FIELD_ONE, FIELD_ONE};
    return point;
}

INLINE Point neutral_point(void) {
    const Number zero = small_number(0);
    const Point point = {zero, zero, zero, zero};
    return point;
}

// X, Y and Z, with x = X / Z and y = Y / Z.
INLINE Entry projective(Point a) {
    const Entry entry = {{field_multiply(a.x, a.zzz), field_multiply(a.y, a.zz), field_multiply(a.zz, a.zzz)}};
    return entry;
}

// "madd-2008-s" of the Explicit-Formulas Database: 8 products and 2 squares.
INLINE Point point_add(Point a, Entry b) {
    const Number p = field_subtract(field_multiply(b.part[0], a.zz), a.x);
    const Number r = field_subtract(field_multiply(b.part[1], a.zzz), a.y);
    const Number pp = field_square(p), ppp = field_multiply(p, pp), q = field_multiply(a.x, pp);
    a.zz = field_multiply(a.zz, pp);
    a.zzz = field_multiply(a.zzz, ppp);
    a.y = field_multiply(a.y, ppp);
    a.x = field_subtract(field_subtract(field_subtract(field_square(r), ppp), q), q);
    a.y = field_subtract(field_multiply(r, field_subtract(q, a.x)), a.y);
    return a;
}

// Doubles `count` times, by "dbl-2008-s-1" with a = -3: 7 products and 2 squares each.
CALLED void double_point(Point* point, uint count) {
    Point a = *point;
    ROLLED
    for (; count != 0; --count) {
        const Number third = field_multiply(field_subtract(a.x, a.zz), field_add(a.x, a.zz));
        const Number m = field_add(field_add(third, third), third);
        const Number u = field_add(a.y, a.y), v = field_square(u);
        const Number w = field_multiply(u, v), s = field_multiply(a.x, v);
        a.zz = field_multiply(a.zz, v);
        a.zzz = field_multiply(a.zzz, w);
        a.y = field_multiply(a.y, w);
        a.x = field_subtract(field_subtract(field_square(m), s), s);
        a.y = field_subtract(field_multiply(m, field_subtract(s, a.x)), a.y);
    }
    *point = a;
}
