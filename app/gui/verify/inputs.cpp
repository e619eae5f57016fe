#include "verify/inputs.h"

#include "look/settings.h"
#include "look/text.h"
#include "syntax/token_search.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

QString headingsKey(const Preview& preview) {
    QStringList names;
    for (const std::string& name : preview.table ? preview.table->names : std::vector<std::string>())
        names << QString::fromStdString(name);
    return names.join('\t');
}

// The setting maps headings to a list of roles, each followed by its heading. Two further roles hold the rest.
constexpr const char* templateRole = "--message";
constexpr const char* keptRole = "--fields";

TableMapping rememberedMapping(const QString& headings) {
    const QStringList stored = windowSettings().value(columnsSetting).toMap().value(headings).toStringList();
    TableMapping mapping;
    for (qsizetype index = 0; index + 1 < stored.size(); index += 2) {
        std::string value = stored[index + 1].toStdString();
        if (stored[index] == templateRole || stored[index] == keptRole)
            (stored[index] == keptRole ? mapping.keptColumn : mapping.messageTemplate) = std::move(value);
        else
            mapping.columns.push_back({stored[index].toStdString(), std::move(value)});
    }
    return mapping;
}

/// A token that a mail or a terminal has wrapped is joined again.
std::string unwrapped(const QString& text) {
    const std::string given = text.trimmed().toStdString();
    std::string joined(bareToken(given));
    std::erase_if(joined, [](char letter) { return letter == '\n' || letter == '\r' || letter == ' '; });
    return (joined.starts_with("eyJ") && splitToken(joined).payloadEnd != 0 ? joined : given) + '\n';
}

} // namespace

bool Inputs::paste(const QString& text, Source::Use use) {
    auto file = std::make_shared<const MemoryFile>(toPath(Ui::tr("Pasted text")), unwrapped(text));
    const Survey seen = survey(file->path());
    if (seen.role == Survey::Role::Unknown && (use != Source::Use::Keys || text.trimmed().isEmpty()))
        return false;
    if (borrowed_)
        replace({});
    // A certificate is the key for signatures that have none yet.
    const bool lacksKeys = preview_.needsKeys && preview_.keyFiles.empty();
    if (use == Source::Use::Keys || seen.role == Survey::Role::Keys || (seen.format == "x509" && lacksKeys)) {
        if (pasted_.keys)
            remove(pasted_.keys->path());
        pasted_.keys = std::make_shared<const MemoryFile>(toPath(Ui::tr("Pasted key")), unwrapped(text));
        add({pasted_.keys->path()}, Source::Use::Keys);
        return true;
    }
    std::vector<Source> kept;
    for (const Source& source : sources_)
        if (source.use == Source::Use::Keys ||
            std::ranges::count(preview_.keyFiles, source.path, &SortedSource::path) > 0)
            kept.push_back({source.path, Source::Use::Keys});
    replace(std::move(kept));
    pasted_.signatures = std::move(file);
    answered_ = {pasted_.signatures->path()};
    add(answered_, Source::Use::Signatures);
    return true;
}

void Inputs::add(const Paths& paths, Source::Use use) {
    if (borrowed_)
        replace({});
    added_ = true;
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
    // What was given up for some files must not carry over to others.
    reading_ = {};
    keptColumn_.clear();
    mappedHeadings_ = QString();
    borrowed_ = false;
    look();
    Q_EMIT replaced();
}

void Inputs::borrow(const Request& request) {
    borrowed_ = true;
    pasted_ = request.pasted;
    keptColumn_ = request.keptColumn;
    added_ = false;
    sources_.clear();
    for (const std::filesystem::path& path : request.keys)
        sources_.push_back({path, Source::Use::Keys});
    for (const std::filesystem::path& path : request.signatures)
        sources_.push_back({path, Source::Use::Signatures});
    preview_ = {};
    mappedHeadings_.reset();
    setReading(request.reading);
}

void Inputs::mapColumns(const TableMapping& mapping) {
    QStringList stored{templateRole, QString::fromStdString(mapping.messageTemplate), keptRole,
                       QString::fromStdString(mapping.keptColumn)};
    for (const auto& [role, heading] : mapping.columns)
        stored << QString::fromStdString(role) << QString::fromStdString(heading);
    QVariantMap all = windowSettings().value(columnsSetting).toMap();
    all[headingsKey(preview_)] = stored;
    windowSettings().setValue(columnsSetting, all);
    apply(mapping);
}

void Inputs::apply(const TableMapping& mapping) {
    reading_.columns = mapping.columns;
    reading_.messageTemplate = mapping.messageTemplate;
    keptColumn_ = mapping.keptColumn;
    look();
}

void Inputs::setReading(ReadOptions reading) {
    reading_ = std::move(reading);
    look();
}

void Inputs::look() {
    for (std::shared_ptr<const MemoryFile>* file : {&pasted_.signatures, &pasted_.keys})
        if (*file && std::ranges::count(sources_, (*file)->path(), &Source::path) == 0)
            file->reset();
    worker_.compute(std::bind_front(gui::preview, sources_, reading_), [this](Preview found, const Outcome& outcome) {
        if (!outcome.error.empty())
            found.problems.push_back(outcome.error);
        takePreview(std::move(found));
    });
    Q_EMIT changed();
}

/// Whether a file now counts as keys for its content alone, although it may be meant for checking: it was among the
/// signatures, or there are keys already. Anyone can put a key into a download.
bool Inputs::guessesAtKeys(const Preview& next) const {
    const auto isIn = [](const std::vector<SortedSource>& files, const SortedSource& file) {
        return std::ranges::count(files, file.path, &SortedSource::path) > 0;
    };
    std::size_t guessed = 0;
    for (const SortedSource& file : next.keyFiles)
        if (!isIn(preview_.keyFiles, file) && std::ranges::count(sources_, Source{file.path}) > 0) {
            if (isIn(preview_.signatureFiles, file))
                return true;
            ++guessed;
        }
    return guessed > 0 && guessed < next.keyFiles.size();
}

void Inputs::takePreview(Preview preview) {
    // Pasted text is judged alone, and gives way to files.
    if (pasted_.signatures && preview.signatureFiles.size() > 1)
        return remove(std::filesystem::path(pasted_.signatures->path()));
    const bool mayAnswer = std::exchange(added_, false) && !guessesAtKeys(preview);
    preview_ = std::move(preview);
    const Paths signatures = pathsOf(preview_.signatureFiles);
    if (!preview_.foundBeside.empty()) {
        answered_ = signatures;
        // What was found joins the sources, and stays away once the user removes it.
        for (Source& source : sources_)
            if (source.use == Source::Use::Undecided && std::ranges::count(signatures, source.path) > 0)
                source.use = Source::Use::Signatures;
        for (const std::filesystem::path& found : preview_.foundBeside)
            sources_.push_back({found, Source::Use::Signatures});
    }
    const QString headings = headingsKey(preview_);
    const bool isNew = std::exchange(mappedHeadings_, headings).value_or(headings) != headings;
    if (const TableMapping remembered = rememberedMapping(headings);
        isNew && !(remembered.empty() && mapping().empty()))
        apply(remembered);
    else
        Q_EMIT changed();
    if (mayAnswer && !signatures.empty() && signatures == answered_)
        Q_EMIT answerWanted();
    if (isNew && preview_.table && !preview_.table->understood && mapping().empty() && preview_.records.empty())
        Q_EMIT headingsUnknown();
}

Request Inputs::request() const {
    const auto hasNamesAndDates = [](const SortedSource& file) {
        return file.format == "x509" || file.format == "zone" || file.format == "cms" || file.format == "jwt" ||
               file.format == "log" || file.format.starts_with("ct-");
    };
    Request request{
        {.signatures = pathsOf(preview_.signatureFiles), .keys = pathsOf(preview_.keyFiles), .reading = reading_}};
    request.reading.keepFields = std::ranges::any_of(preview_.signatureFiles, hasNamesAndDates);
    request.reading.keysFromInput = reading_.keysFromInput && request.keys.empty();
    request.reading.now = std::time(nullptr);
    request.keptColumn = keptColumn_;
    request.pasted = pasted_;
    return request;
}

// A set is stored as a list of strings, each a digit for the use and then the path.
std::vector<std::vector<Source>> recentInputs() {
    std::vector<std::vector<Source>> sets;
    for (const QVariant& stored : windowSettings().value(recentInputsSetting).toList()) {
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
    QVariantList sets = windowSettings().value(recentInputsSetting).toList();
    sets.removeIf([&](const QVariant& stored) { return stored.toStringList() == entries; });
    sets.prepend(entries);
    windowSettings().setValue(recentInputsSetting, sets.mid(0, maxRecent));
}

QString namesOf(const Paths& paths) {
    QStringList names;
    for (std::size_t index = 0; index < std::min<std::size_t>(paths.size(), 3); ++index)
        names << fileName(paths[index]);
    return names.join(", ") + (paths.size() > 3 ? QStringLiteral(", …") : QString());
}

} // namespace sigmill::gui
