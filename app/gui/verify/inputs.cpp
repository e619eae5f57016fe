#include "verify/inputs.h"

#include "look/settings.h"
#include "look/text.h"

#include <algorithm>

namespace sigmill::gui {

void Inputs::add(const Paths& paths, Source::Use use) {
    for (const std::filesystem::path& given : paths) {
        std::error_code error;
        const std::filesystem::path path = given == "-" ? given : std::filesystem::absolute(given, error);
        // A file may be named both as keys and as signatures. Otherwise its latest use counts.
        std::erase_if(sources_, [&](const Source& known) {
            return known.path == path &&
                   (known.use == use || known.use == Source::Use::Undecided || use == Source::Use::Undecided);
        });
        sources_.push_back({path, use});
    }
    look();
}

void Inputs::remove(const std::filesystem::path& path) {
    std::erase_if(sources_, [&](const Source& source) { return source.path == path; });
    look();
}

void Inputs::replace(std::vector<Source> sources) {
    sources_ = std::move(sources);
    preview_ = {};
    look();
}

void Inputs::setReading(ReadOptions reading) {
    reading_ = std::move(reading);
    look();
}

void Inputs::look() {
    auto found = std::make_shared<Preview>();
    worker_.start([found, sources = sources_, reading = reading_](
                      const Worker::Link& link) { *found = gui::preview(sources, reading, link.stop()); },
                  [this, found](const Outcome& outcome) {
                      preview_ = std::move(*found);
                      if (!outcome.error.empty())
                          preview_.problems.push_back(outcome.error);
                      Q_EMIT changed();
                  });
    Q_EMIT changed();
}

Request Inputs::request() const {
    return {.keys = pathsOf(preview_.keyFiles), .signatures = pathsOf(preview_.signatureFiles), .reading = reading_};
}

// A set is stored as a list of strings, each a digit for the use and then the path.
std::vector<std::vector<Source>> recentInputs() {
    std::vector<std::vector<Source>> sets;
    for (const QVariant& stored : setting(Setting::RecentInputs).toList()) {
        std::vector<Source>& sources = sets.emplace_back();
        for (const QString& entry : stored.toStringList())
            sources.push_back({toPath(entry.mid(1)), static_cast<Source::Use>(entry.left(1).toInt())});
    }
    return sets;
}

void rememberInputs(const std::vector<Source>& sources) {
    constexpr qsizetype maxRecent = 8;
    QStringList entries;
    for (const Source& source : sources)
        entries << QString::number(static_cast<int>(source.use)) + fromPath(source.path);
    QVariantList sets = setting(Setting::RecentInputs).toList();
    sets.removeIf([&](const QVariant& stored) { return stored.toStringList() == entries; });
    sets.prepend(entries);
    remember(Setting::RecentInputs, sets.mid(0, maxRecent));
}

QString namesOf(const Paths& paths) {
    QStringList names;
    for (std::size_t index = 0; index < std::min<std::size_t>(paths.size(), 3); ++index)
        names << fileName(paths[index]);
    return names.join(", ") + (paths.size() > 3 ? QStringLiteral(", …") : QString());
}

} // namespace sigmill::gui
