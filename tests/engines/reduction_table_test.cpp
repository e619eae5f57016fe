#include "engines/opencl/rsa/reduction_table.h"

#include "crypto/bignum.h"
#include "crypto/rsa/rsa_family.h"
#include "support/suite.h"

namespace sigmill::test {

class ReductionTableTest : public QObject {
    Q_OBJECT

    KeyRef randomKey(unsigned bits) {
        Bytes modulus = randomNumber((bits + 7) / 8, random_);
        modulus.front() = static_cast<std::uint8_t>(1 << (bits - 1) % 8);
        modulus.back() |= 1;
        return makeRsaKey(modulus, 65537);
    }

    /// What the tensor cores make of the table and a number, lowest byte first. A register of the B operand of
    /// mma.m16n8k32 holds four rows from 4 (lane % 4) on, or 16 further, of column lane / 4. The sums of columns 2w and
    /// 2w + 1 of a strip's two products are the bytes of its word w.
    static BigNum multiply(std::span<const std::uint32_t> table, ByteView number, std::size_t strips) {
        BigNum total;
        for (std::size_t strip = 0; strip < strips; ++strip) {
            std::array<std::uint64_t, 16> sums{};
            for (std::size_t step = 0; step < number.size() / 32; ++step)
                for (std::size_t lane = 0; lane < 32; ++lane)
                    for (std::size_t product = 0; product < 2; ++product, table = table.subspan(2))
                        for (std::size_t row = 0; row < 8; ++row)
                            sums[lane / 8 * 4 + product * 2 + lane / 4 % 2] +=
                                std::uint64_t{table[row / 4] >> row % 4 * 8 & 0xff} *
                                number[32 * step + row / 4 * 16 + lane % 4 * 4 + row % 4];
            for (std::size_t byte = 0; byte < sums.size(); ++byte) {
                BigNum sum(sums[byte]);
                BN_lshift(sum, sum, static_cast<int>(8 * (16 * strip + byte)));
                BN_add(total, total, sum);
            }
        }
        return total;
    }

    std::mt19937_64 random_{std::random_device()()};

private slots:
    void aTableFoldsAHighHalfOntoItsResidue() {
        for (const unsigned bits : {1017U, 1024U, 2047U, 2048U, 3072U, 4096U}) {
            const KeyRef key = randomKey(bits);
            const std::size_t size = key->rsa().size();
            const std::vector<std::uint32_t> table = opencl::makeReductionTable(key->rsa());
            for (const Bytes& high : {randomNumber(size + 32, random_), Bytes(size + 32, 0xff)}) {
                BigNum difference(Bytes(high.rbegin(), high.rend()));
                BN_lshift(difference, difference, static_cast<int>(8 * size));
                BN_mod_sub(difference, difference, multiply(table, high, size / 16), BigNum(key->rsa().modulus()),
                           bigNumContext());
                QVERIFY(BN_is_zero(difference));
            }
        }
    }

    void keysShareATableOnlyIfTheyShareTheModulus() {
        opencl::TableCache cache;
        const KeyRef key = randomKey(1024);
        const KeyRef other = randomKey(1024);
        const opencl::TableRef table = cache.table(key->rsa());
        QVERIFY(*table == opencl::makeReductionTable(key->rsa()));
        QVERIFY(*cache.table(other->rsa()) == opencl::makeReductionTable(other->rsa()));
        QVERIFY(cache.table(makeRsaKey(key->rsa().modulus(), 3)->rsa()) == table);
    }

    void onlyAKeysOwnAttemptsEarnItATable() {
        opencl::TableCache cache;
        const KeyRef busy = randomKey(1024);
        int calls = 1;
        while (!cache.earnsTable(busy->rsa(), 1000))
            QVERIFY(++calls < 1000);
        QVERIFY(calls > 1);
        QVERIFY(!cache.earnsTable(randomKey(1024)->rsa(), 1000));
    }

    void manyKeysPushATableOutButNotFromItsUser() {
        opencl::TableCache cache;
        const KeyRef first = randomKey(1024);
        const opencl::TableRef table = cache.table(first->rsa());
        for (int key = 0; key < 2000; ++key)
            cache.earnsTable(randomKey(1024)->rsa(), 1);
        QCOMPARE(table.use_count(), 1);
        QVERIFY(*cache.table(first->rsa()) == *table);
    }
};

SIGMILL_SUITE(ReductionTableTest);

} // namespace sigmill::test

#include "reduction_table_test.moc"
