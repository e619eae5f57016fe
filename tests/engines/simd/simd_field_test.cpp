// The lanes' field arithmetic against OpenSSL's big numbers, at the ends of the ranges that its types allow.
#include "crypto/bignum.h"
#include "engines/simd/curves/equations.h"
#include "engines/simd/plain_lanes.h"
#include "support/suite.h"

#include <random>

namespace sigmill::test {
namespace {

template <unsigned limbBits, const lanes::Constant& prime>
class FieldTrial {
public:
    FieldTrial() {
        BN_lebin2bn(reinterpret_cast<const std::uint8_t*>(prime.words), sizeof prime.words, p_);
        BN_set_bit(r_, limbBits * F::limbCount);
    }

    void products() {
        const auto factors = numbers<widest>();
        for (const auto& left : factors) {
            typename F::Element result;
            F::square(result.limbs, left.limbs);
            expectProduct(result, left, left);
            for (const auto& right : factors) {
                F::multiply(result.limbs, left.limbs, right.limbs);
                expectProduct(result, left, right);
            }
        }
    }

    void sums() {
        const auto terms = numbers<2 * lanes::whole>();
        for (const auto& left : terms) {
            for (const auto& right : terms) {
                BigNum expected;
                BN_lshift(expected, valueOf(right), 2);
                BN_sub(expected, valueOf(left), expected);
                const auto difference = left - twice(twice(right));
                expect(carried(difference), expected);
                BN_set_negative(expected, BN_is_negative(expected) == 0);
                expect(carried(twice(twice(right)) + negatedWhere(~Vector{}, left)), expected);
                if constexpr (settles) {
                    expect(settled(twice(twice(right)) - left), expected);
                    BN_lshift(expected, expected, 2);
                    expect(settled(twice(twice(twice(twice(right)) - left))), expected);
                }
            }
        }
    }

    void forms() {
        for (const auto& number : numbers<F::resting>()) {
            const auto reduced = canonical(number);
            expect(reduced, valueOf(number));
            Vector words[F::wordCount];
            F::toWords(reduced, words);
            expect(F::fromWords(words), valueOf(number));
            QCOMPARE(congruent(number, F::zero())[1] != 0, BN_is_zero(valueOf(reduced)) == 1);
        }
        const auto last = numbers<lanes::whole>().back();
        expect(inverse(typename F::Element(last)) * last * F::outOfForm(), BigNum(1));
    }

private:
    using F = lanes::Field<PlainLanes<limbBits>, prime>;
    using Vector = typename F::Vector;
    static constexpr int widest = F::headroom * lanes::whole;
    /// The fields whose formulas need `settled` to reduce.
    static constexpr bool settles = std::ranges::equal(prime.words, lanes::p256Prime.words) ||
                                    std::ranges::equal(prime.words, lanes::ed25519Prime.words);

    BigNum limit(int high) const {
        BigNum result;
        BN_mul(result, p_, BigNum(static_cast<std::uint64_t>(high)), bigNumContext());
        BN_div_word(result, lanes::whole);
        return result;
    }

    /// Around 0, p and the limit, with limbs of all ones, of all zeros and of both, and at random.
    template <int high>
    std::vector<lanes::Number<F, high>> numbers() {
        std::vector<lanes::Number<F, high>> result;
        const BigNum end = limit(high);
        const auto add = [&](const BigNum& value) {
            if (BN_is_negative(value) == 1 || BN_cmp(value, end) >= 0)
                return;
            auto& number = result.emplace_back();
            for (std::size_t i = 0; i < F::limbCount; ++i) {
                number.limbs[i] = Vector{};
                for (unsigned bit = 0; bit < limbBits; ++bit)
                    number.limbs[i] |= std::uint64_t{BN_is_bit_set(value, static_cast<int>(i * limbBits + bit)) == 1}
                                       << bit;
            }
        };
        const auto addAround = [&](const BigNum& centre) {
            BigNum value;
            BN_sub(value, centre, BN_value_one());
            for (int step = 0; step < 3; ++step, BN_add_word(value, 1))
                add(value);
        };
        addAround(BigNum());
        addAround(p_);
        addAround(end);
        for (const int bits : {static_cast<int>(F::bits), BN_num_bits(end) - 1}) {
            BigNum power;
            BN_set_bit(power, bits);
            addAround(power);
        }
        for (int round = 0; round < 8; ++round) {
            BigNum value;
            for (std::size_t i = 0; i < F::limbCount; ++i) {
                BN_lshift(value, value, limbBits);
                BN_add_word(value, (round < 5 ? 0 - random_() % 2 : random_()) & F::limbMask);
            }
            BN_mask_bits(value, BN_num_bits(end) - 1);
            add(value);
        }
        return result;
    }

    template <int high>
    static BigNum valueOf(const lanes::Number<F, high>& number) {
        BigNum value;
        for (std::size_t i = F::limbCount; i-- > 0;) {
            BN_lshift(value, value, limbBits);
            BN_add_word(value, number.limbs[i][1]);
        }
        return value;
    }

    bool areCongruent(const BigNum& left, const BigNum& right) const {
        BigNum difference;
        BN_mod_sub(difference, left, right, p_, bigNumContext());
        return BN_is_zero(difference) == 1;
    }

    template <int high>
    void expect(const lanes::Number<F, high>& number, const BigNum& expected) const {
        QVERIFY(areCongruent(valueOf(number), expected));
        QVERIFY(BN_cmp(valueOf(number), limit(high)) < 0);
        for (const Vector& limb : number.limbs)
            QVERIFY(limb[1] <= F::limbMask);
    }

    /// result * R = left * right + q * p, for a q from 0 to below R.
    void expectProduct(const auto& result, const auto& left, const auto& right) const {
        BigNum product;
        BigNum multiple;
        BigNum quotient;
        BigNum remainder;
        BN_mul(product, valueOf(left), valueOf(right), bigNumContext());
        BN_mul(multiple, valueOf(result), r_, bigNumContext());
        BN_sub(multiple, multiple, product);
        BN_div(quotient, remainder, multiple, p_, bigNumContext());
        QVERIFY(BN_is_zero(remainder) == 1 && BN_is_negative(quotient) == 0 && BN_cmp(quotient, r_) < 0);
    }

    BigNum p_;
    BigNum r_;
    std::mt19937_64 random_{limbBits};
};

template <unsigned limbBits>
void inEveryField(const auto& trial) {
    trial(FieldTrial<limbBits, lanes::p256Prime>());
    trial(FieldTrial<limbBits, lanes::p256Order>());
    trial(FieldTrial<limbBits, lanes::p384Prime>());
    trial(FieldTrial<limbBits, lanes::p384Order>());
    trial(FieldTrial<limbBits, lanes::ed25519Prime>());
    trial(FieldTrial<limbBits, lanes::ed25519Order>());
}

void withEitherMultiplier(const auto& trial) {
    inEveryField<52>(trial);
    inEveryField<29>(trial);
}

} // namespace

class SimdFieldTest : public QObject {
    Q_OBJECT

private slots:
    void noColumnOfAProductOverflows() {
        withEitherMultiplier([](auto field) { field.products(); });
    }

    void sumsStayInTheirRanges() {
        withEitherMultiplier([](auto field) { field.sums(); });
    }

    void canonicalFormsAndInversesAreRight() {
        withEitherMultiplier([](auto field) { field.forms(); });
    }
};

SIGMILL_SUITE(SimdFieldTest);

} // namespace sigmill::test

#include "simd_field_test.moc"
