// Includes point one way. The suite runs in the source folder.
#include "support/suite.h"

#include <fstream>
#include <map>
#include <set>

namespace sigmill::test {

class LayersTest : public QObject {
    Q_OBJECT

    /// Paths are relative to core/.
    struct Include {
        std::filesystem::path from;
        std::filesystem::path to;

        std::string text() const { return from.string() + " includes " + to.string(); }
    };

    std::vector<Include> includes_;

private slots:
    void initTestCase() {
        const std::set<std::filesystem::path> exempt{
            // A table of families or formats names the sub-folders that build on its own folder.
            "crypto/family.cpp",
            "crypto/public_key.h",
            "formats/format_table.cpp",
        };
        constexpr std::string_view directive = "#include \"";
        for (const auto& entry : std::filesystem::recursive_directory_iterator("core")) {
            const auto path = entry.path().lexically_relative("core");
            if (!entry.is_regular_file() || exempt.contains(path))
                continue;
            std::ifstream file(entry.path());
            for (std::string line; std::getline(file, line);)
                if (line.starts_with(directive) && line.find('/') != std::string::npos)
                    includes_.push_back({path, line.substr(directive.size(), line.rfind('"') - directive.size())});
        }
        QVERIFY(includes_.size() > 100);
    }

    void noLayerIncludesALaterOne() {
        // The public headers lie in include/sigmill.
        const QStringList layers{"base",     "system", "crypto",  "model",   "files",   "syntax",
                                 "keys",     "input",  "formats", "output",  "engines", "probe",
                                 "pipeline", "run",    "bench",   "sigmill", "include", "library"};
        for (const Include& include : includes_) {
            const auto to = layers.indexOf(include.to.begin()->string().c_str());
            QVERIFY2(to >= 0 && to <= layers.indexOf(include.from.begin()->string().c_str()), include.text().c_str());
        }
    }

    void noFoldersIncludeEachOther() {
        std::map<std::filesystem::path, std::set<std::filesystem::path>> reached;
        for (const Include& include : includes_)
            reached[include.from.parent_path()].insert(include.to.parent_path());
        // Warshall's transitive closure.
        for (const auto& [via, onward] : reached)
            for (auto& [folder, targets] : reached)
                if (folder != via && targets.contains(via))
                    targets.insert(onward.begin(), onward.end());
        std::set<std::string> cycles;
        for (const Include& include : includes_) {
            const auto from = include.from.parent_path();
            const auto to = include.to.parent_path();
            if (from != to && reached[to].contains(from))
                cycles.insert(include.text());
        }
        for (const std::string& include : cycles)
            qWarning("%s", include.c_str());
        QVERIFY(cycles.empty());
    }
};

SIGMILL_SUITE(LayersTest);

} // namespace sigmill::test

#include "layers_test.moc"
