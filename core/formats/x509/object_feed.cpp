#include "formats/x509/object_feed.h"

#include "syntax/refusal.h"

namespace sigmill {

std::shared_ptr<const ObjectRun> ObjectFeed::next(std::size_t wanted, std::size_t fileCount,
                                                  const std::stop_token& stop) {
    constexpr std::size_t fullRun = std::size_t{4} << 20;
    auto run = std::make_shared<ObjectRun>();
    while (file_ < fileCount &&
           (run->items_.empty() || (run->items_.size() < wanted && run->text_.size() + run->heldBytes_ < fullRun))) {
        if (stop.stop_requested())
            throw Stopped();
        try {
            if (takeObject(*run, stop))
                continue;
            if (ordinal_ == firstOfFile_)
                throw Error(Note(PHRASE("core", "It holds no certificate, CRL or request in PEM or DER.")));
        } catch (const Error& error) {
            findings_.fail(aboutFile(files_[file_].name(), error.note()));
        }
        scanner_.reset();
        window_.reset();
        files_[file_++].close();
    }
    return run->items_.empty() ? nullptr : run;
}

void ObjectFeed::open(const std::stop_token& stop) {
    Source& file = files_[file_];
    firstOfFile_ = ordinal_;
    std::error_code unreadable;
    if (!repeats_ || (file.path() != "-" && std::filesystem::is_regular_file(file.path(), unreadable))) {
        window_.emplace(file, stop);
    } else {
        const auto [content, isNew] = held_.try_emplace(file_);
        if (isNew)
            content->second = file.readAll(stop);
        window_.emplace(content->second);
    }
    scanner_.emplace(*window_);
}

bool ObjectFeed::takeObject(ObjectRun& run, const std::stop_token& stop) {
    const Source& file = files_[file_];
    const std::uint64_t before = scanner_ ? file.consumed() : 0;
    if (!scanner_)
        open(stop);
    const auto object = scanner_ ? scanner_->next() : std::nullopt;
    run.fileBytes_ += file.consumed() - before;
    if (!object)
        return false;
    if (object->form == EncodedObject::Form::CutOff)
        findings_.fail(aboutFile(file.name(), Note(PHRASE("core", "It ends within its last record."))));
    run.items_.push_back({object->form, object->line, ordinal_, &file, run.text_.size(), object->label.size(),
                          object->body.size(), object->held});
    ordinal_ += object->form == EncodedObject::Form::Text ? 0 : 1;
    if (object->held)
        run.heldBytes_ += object->held->size();
    else
        run.text_.append(object->label).append(object->body);
    return true;
}

} // namespace sigmill
