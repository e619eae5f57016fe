#include "probe/check/reproducer.h"

#include "syntax/number.h"
#include "system/atomic_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace sigmill {
namespace {

/// Version 2 adds `allow`, and is written only with it.
constexpr std::array<std::string_view, 2> reproducerHeadings{"sigmill-reproducer 1", "sigmill-reproducer 2"};
/// For all buffers together: 64 MiB, far beyond those of the driver check.
constexpr std::size_t mostReproducerWords = std::size_t{1} << 24;

constexpr const char* reproducerGuide = R"(
Build reproduce.cl with the options in options.txt, then follow launch.txt:

  buffer NAME WORDS                    A read-write buffer of 32-bit words. It starts as NAME.hex, then zeros.
  launch KERNEL GLOBAL LOCAL ARGUMENT  A one-dimensional launch. Each argument is a buffer or a 32-bit number.
  output NAME                          This buffer must now begin with the words of expected.hex.
  allow WORD                           Any of them may be this number instead: the kernel leaves that record to the host.

actual.hex, if present, is what the device gave instead. To run it all again: sigmill check --replay FOLDER
)";

std::string hexWordLines(std::span<const std::uint32_t> words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i)
        text += fmt::format("{:08x}{}", words[i], i % 8 == 7 || i + 1 == words.size() ? '\n' : ' ');
    return text;
}

std::string launchLine(const Experiment::Launch& launch) {
    std::string line = fmt::format("launch {} {} {}", launch.kernel, launch.globalSize, launch.localSize);
    for (const Experiment::Argument& argument : launch.arguments)
        line += std::visit([](const auto& value) { return fmt::format(" {}", value); }, argument);
    return line + '\n';
}

class ReproducerReader {
public:
    explicit ReproducerReader(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Experiment read() {
        std::istringstream script(text("launch.txt"));
        std::string line;
        std::getline(script, line);
        require(std::ranges::count(reproducerHeadings, line.substr(0, line.find('\r'))) > 0, "launch.txt");
        while (std::getline(script, line))
            require(readStatement(std::istringstream(line)), "launch.txt");
        experiment_.source = text("reproduce.cl");
        experiment_.options = text("options.txt");
        experiment_.options.erase(experiment_.options.find_last_not_of("\r\n") + 1);
        experiment_.expected = words("expected.hex");
        const auto output = experiment_.buffers.find(experiment_.output);
        require(output != experiment_.buffers.end() && !experiment_.launches.empty(), "launch.txt");
        require(!experiment_.expected.empty() && experiment_.expected.size() <= output->second.size(), "expected.hex");
        return experiment_;
    }

private:
    void require(bool condition, const std::string& file) const {
        if (!condition)
            throw Error(
                Note(PHRASE("core", "%1 is not a reproducer that this version can run: %2 is missing or damaged."),
                     folder_.string(), file));
    }

    std::string text(const std::string& file) const {
        std::ifstream stream(folder_ / file);
        require(stream.is_open(), file);
        std::ostringstream content;
        content << stream.rdbuf();
        return std::move(content).str();
    }

    Words words(const std::string& file) const {
        std::istringstream stream(text(file));
        Words values;
        for (std::uint32_t word = 0; stream >> std::hex >> word;)
            values.push_back(word);
        require(stream.eof(), file);
        return values;
    }

    bool readStatement(std::istringstream line) {
        std::string keyword;
        if (!(line >> keyword))
            return true;
        if (keyword == "buffer")
            return readBuffer(line);
        if (keyword == "launch")
            return readLaunch(line);
        if (keyword == "allow")
            return static_cast<bool>(line >> experiment_.allowed.emplace());
        return keyword == "output" && line >> experiment_.output;
    }

    bool readBuffer(std::istream& line) {
        std::string name;
        std::size_t size = 0;
        if (!(line >> name >> size) || name.find('/') != std::string::npos || size == 0 || size > wordsLeft_)
            return false;
        wordsLeft_ -= size;
        Words& buffer = experiment_.buffers[name] = words(name + ".hex");
        require(buffer.size() <= size, name + ".hex");
        buffer.resize(size);
        return true;
    }

    bool readLaunch(std::istream& line) {
        Experiment::Launch& launch = experiment_.launches.emplace_back();
        if (!(line >> launch.kernel >> launch.globalSize >> launch.localSize))
            return false;
        for (std::string word; line >> word;) {
            if (experiment_.buffers.contains(word))
                launch.arguments.emplace_back(word);
            else if (const auto number = parseNumber<std::uint32_t>(word))
                launch.arguments.emplace_back(*number);
            else
                return false;
        }
        return true;
    }

    std::filesystem::path folder_;
    Experiment experiment_;
    std::size_t wordsLeft_ = mostReproducerWords;
};

} // namespace

Reproducer describeExperiment(const Experiment& experiment, const Words& actual) {
    Reproducer files{{"reproduce.cl", experiment.source},
                     {"options.txt", experiment.options + '\n'},
                     {"expected.hex", hexWordLines(experiment.expected)}};
    if (!actual.empty())
        files["actual.hex"] = hexWordLines(actual);
    std::string script = std::string(reproducerHeadings[experiment.allowed ? 1 : 0]) + '\n';
    for (const auto& [name, words] : experiment.buffers) {
        script += fmt::format("buffer {} {}\n", name, words.size());
        const auto zeros = std::find_if(words.rbegin(), words.rend(), [](std::uint32_t word) { return word != 0; });
        files[name + ".hex"] = hexWordLines({words.begin(), zeros.base()});
    }
    for (const Experiment::Launch& launch : experiment.launches)
        script += launchLine(launch);
    script += "output " + experiment.output + '\n';
    files["launch.txt"] = experiment.allowed ? fmt::format("{}allow {}\n", script, *experiment.allowed) : script;
    return files;
}

void addReadme(CheckResult& result, const Device& device, std::uint64_t seed) {
    result.reproducer["README.txt"] = fmt::format(
        "{}\n{}\n\nDevice:    {}\nVendor:    {}\nPlatform:  {}\nDriver:    {}\nFound by:  Sigmill {}, check {}, seed {}\n{}",
        result.title.english(), result.detail.english(), device.name, device.vendor, device.platform, device.driver,
        SIGMILL_VERSION, result.name, seed, reproducerGuide);
}

std::vector<std::filesystem::path> reproducersIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> found;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error))
        if (std::filesystem::exists(entry.path() / "launch.txt", error))
            found.push_back(entry.path());
    std::ranges::sort(found);
    return found.empty() ? std::vector{folder} : found;
}

Experiment readExperiment(const std::filesystem::path& folder) {
    return ReproducerReader(folder).read();
}

std::filesystem::path exportReproducer(const CheckResult& result, const std::filesystem::path& parent) {
    std::string stem = result.name;
    std::ranges::replace(stem, '/', '-');
    std::filesystem::path folder = parent / stem;
    std::error_code error;
    for (int copy = 2; !std::filesystem::create_directories(folder, error) && !error; ++copy)
        folder = parent / fmt::format("{}.{}", stem, copy);
    if (error)
        throw Error(Note(PHRASE("core", "The folder %1 could not be made: %2"), folder.string(), error.message()));
    for (const auto& [name, content] : result.reproducer)
        replaceFile(folder / name, content);
    return folder;
}

} // namespace sigmill
