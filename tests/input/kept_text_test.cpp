#include "base/encoding.h"
#include "model/batch.h"
#include "support/suite.h"

namespace sigmill::test {

class KeptTextTest : public QObject {
    Q_OBJECT

private slots:
    void blocksOfTokensGoOnBeingReadInPlace() {
        constexpr std::size_t messageSize = 600;
        const std::string token = std::string(messageSize, 'm') + '.' + toBase64Url(Bytes(256, 1));
        Batch batch;
        for (int block = 0; block < 4; ++block, batch.clear()) {
            std::string_view text = token;
            const std::span<char> lent = batch.text().lend(token.size());
            QCOMPARE(lent.empty(), block == 0);
            if (!lent.empty())
                text = {lent.data(), token.copy(lent.data(), lent.size())};
            const std::uint32_t key = batch.addKey(makeRsaKey(Bytes(256, 0xff), 3U));
            QVERIFY(batch.addAsText(key, {}, text.substr(messageSize + 1), asBytes(text.substr(0, messageSize))));
            QCOMPARE(batch.text().view(batch.textOf(0)->message), text.substr(0, messageSize));
        }
    }
};

SIGMILL_SUITE(KeptTextTest);

} // namespace sigmill::test

#include "kept_text_test.moc"
