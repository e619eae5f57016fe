#include "base/note.h"
#include "support/suite.h"

namespace sigmill::test {

class NoteTest : public QObject {
    Q_OBJECT

private slots:
    void aTranslationMayReorderAndRepeatValues() {
        const Note note("%1 of %2", -3, std::string("many"));
        QCOMPARE(note.english(), "-3 of many");
        QCOMPARE(note.filled("%2: %1, %1"), "many: -3, -3");
    }

    void valuesStayText() { QCOMPARE(Note("%1 and %2", "%2", "%1").english(), "%2 and %1"); }

    void aPercentSignWithoutAValueStays() { QCOMPARE(Note("%0 %2 %% %1%", 5).english(), "%0 %2 %% 5%"); }

    void aCauseKeepsItsOwnPatternAndValues() {
        const Note note = withCause(Note("%1 or %2:", "a", "b"), withCause(Note("No."), Note("Not %1.", "c")));
        QCOMPARE(note.english(), "a or b: No. Not c.");
        QCOMPARE(note.filled(std::string("%2 oder %1:") + causeMark + "Nein." + causeMark + "Nicht %1."),
                 "b oder a: Nein. Nicht c.");
    }

    void anErrorKeepsItsNoteForTranslation() {
        const Error error(Note("No file %1.", "a"));
        QCOMPARE(error.what(), "No file a.");
        QCOMPARE(error.note().pattern, "No file %1.");
    }
};

SIGMILL_SUITE(NoteTest);

} // namespace sigmill::test

#include "note_test.moc"
