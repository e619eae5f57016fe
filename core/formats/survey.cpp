#include "formats/survey.h"

#include "formats/recognition.h"

namespace sigmill {
namespace {

Survey surveyFile(const ListedFile& file, const std::stop_token& stop) {
    if (!file.size)
        return {.problem =
                    Note(PHRASE("core", "%1 is a pipe or a device, which can be read only once."), file.path.string())};
    try {
        Source source(file.path);
        const Sample sample = sampleOf(source, stop);
        if (const Format* format = recognise(sample))
            return {format->holdsKeys ? Survey::Role::Either : Survey::Role::Signatures, std::string(format->name)};
        if (isFolderLike(sample))
            return {Survey::Role::Signatures};
        return holdsOnlyKeys(sample) ? Survey{Survey::Role::Keys} : Survey{.problem = whyUnrecognised(sample)};
    } catch (const Error& unreadable) {
        return {.problem = unreadable.note()};
    }
}

} // namespace

Survey survey(const std::filesystem::path& path, const std::stop_token& stop) {
    constexpr std::size_t mostFiles = 200;
    try {
        Survey whole;
        for (const ListedFile& file : listInputFiles({path}, mostFiles)) {
            Survey one = file.isSigned ? Survey() : surveyFile(file, stop);
            if (!file.inFolder)
                return one;
            if (one.role != Survey::Role::Unknown)
                whole.role =
                    whole.role == Survey::Role::Unknown || whole.role == one.role ? one.role : Survey::Role::Either;
            if (whole.format.empty())
                whole.format = one.format;
        }
        if (whole.role == Survey::Role::Unknown)
            whole.problem = Note(PHRASE("core", "No keys or signatures were found in the folder %1."), path.string());
        return whole;
    } catch (const Error& unreadable) {
        return {.problem = unreadable.note()};
    }
}

} // namespace sigmill
