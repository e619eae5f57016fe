#pragma once

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

/// Marks a sentence pattern for translation. The context is always "core"; Qt's lupdate needs it spelled out.
#define PHRASE(context, text) text

namespace sigmill {

/// What a note means to a program, which never reads its words.
enum class NoteTag : std::uint8_t {
    /// The remedy is `--column`, `--format log` or `--origin`.
    MapColumns = 1,
    ReadAsLog = 2,
    NameOrigin = 4,
    /// The remedy is the options in its last value, as they are typed.
    UseOptions = 8,
    /// Its first value is the name of a key that is not loaded.
    MissingKey = 16,
    /// Its record stands for a whole file, which `--exclude` would leave out.
    UncoveredFile = 32,
    /// What could not be read of the file may revoke a key, so it is not passed over in a folder of keys.
    MayHideRevocation = 64,
    /// The last two are for remarks alone, so one can share its bit with a tag of errors. A tally's values are a file
    /// and a count, or a count and a number of records. The shares of a run add those up.
    Tally = 64,
    /// It holds for a share, and not for the merged run.
    ShareOnly = 128,
};

/// Something to tell a person: a fixed pattern with %1 to %9, and the values that go there. The command line prints
/// it in English; the window looks the pattern up in its translations. Values may be users' text.
struct Note {
    std::string pattern;
    std::vector<std::string> values;
    std::uint8_t tags = 0;

    Note() = default;
    template <typename... Values>
    explicit Note(const char* phrase, const Values&... arguments) : pattern(phrase), values{valueText(arguments)...} {}

    Note tagged(NoteTag tag) && {
        tags |= static_cast<std::uint8_t>(tag);
        return std::move(*this);
    }
    bool has(NoteTag tag) const { return (tags & static_cast<std::uint8_t>(tag)) != 0; }

    bool empty() const { return pattern.empty(); }
    std::string english() const { return filled(pattern); }
    /// `translation` with the values put in. A value that itself holds "%2" stays as it is.
    std::string filled(std::string_view translation) const;
    bool operator==(const Note&) const = default;

private:
    static std::string valueText(std::string_view text) { return std::string(text); }
    static std::string valueText(std::integral auto number) { return std::to_string(number); }
};

/// A failure that a person can act on.
class Error : public std::runtime_error {
public:
    explicit Error(Note note) : std::runtime_error(note.english()), note_(std::move(note)) {}
    const Note& note() const { return note_; }

private:
    Note note_;
};

/// The request itself is wrong, as with an unknown device. No other device or retry can make it good.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Stands between the patterns of a note and of its cause. Each is translated on its own.
inline constexpr char causeMark = '\x1e';

/// `note`, and then `cause`. Unlike a cause that is put in as a value, this one can still be translated.
Note withCause(Note note, const Note& cause);
Note withCause(Note note, const std::exception& failure);

/// Thrown by long operations once their stop token asks for it.
class Stopped : public std::exception {
public:
    const char* what() const noexcept override { return "stopped"; }
};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Stopped();
}

} // namespace sigmill
