#include "files/archive_content.h"

#include <algorithm>

namespace sigmill {

ArchiveContent::ArchiveContent(Reopen reopen, const ArchiveMemory& memory)
    : reopen_(std::move(reopen)), memory_(memory), isSpooled_(!reopen_) {}

std::size_t ArchiveContent::sizeToKeep(std::uint64_t size) const {
    // Enough to recognise a member by, even if it is compressed itself.
    constexpr std::size_t start = 3 * Source::headSize;
    constexpr std::size_t tiny = 4096;
    const std::size_t share = memory_.keptBytes;
    const std::size_t most = keptSize_ < share       ? std::max(share - keptSize_, std::min(start, share))
                             : keptSize_ < 2 * share ? std::min(start, share)
                             : keptSize_ < 3 * share && size <= tiny ? tiny
                                                                     : 0;
    return std::min<std::uint64_t>(size, most);
}

std::size_t ArchiveContent::add(ArchiveReader& reader, std::uint64_t statedSize, bool isWanted) {
    // A tar entry has a header and padding, and often an extended header too.
    passCost_ += statedSize + 5 * ArchiveReader::headerCost;
    Data data{entries_++, std::string(isWanted ? sizeToKeep(statedSize) : 0, '\0'), restSize_};
    reader.require(reader.read(data.kept) == data.kept.size());
    keptSize_ += data.kept.size();
    std::uint64_t size = data.kept.size();
    if (isSpooled_ || size == statedSize) {
        while (const std::size_t count = reader.read(skipped_)) {
            size += count;
            reader.require(size <= statedSize);
            if (isWanted && isSpooled_)
                spool_.append({skipped_.data(), count});
        }
        reader.require(size == statedSize);
    }
    if (isWanted) {
        data.restEnd = restSize_ += statedSize - data.kept.size();
        data_.push_back(std::move(data));
    }
    return data_.size() - 1;
}

void ArchiveContent::readAt(std::size_t data, std::uint64_t offset, std::span<char> buffer) {
    const Data& wanted = data_[data];
    if (offset < wanted.kept.size()) {
        buffer = buffer.subspan(wanted.kept.copy(buffer.data(), buffer.size(), offset));
        offset = wanted.kept.size();
    }
    for (offset += wanted.restStart - wanted.kept.size(); !buffer.empty();) {
        if (isSpooled_)
            return spool_.readAt(offset, buffer);
        const std::uint64_t number = offset / memory_.blockBytes;
        Block block = cached(number);
        if (block = block ? block : inflate(number); !block)
            continue;
        const std::size_t count = std::string_view(block.get(), blockSize(number))
                                      .copy(buffer.data(), buffer.size(), offset % memory_.blockBytes);
        buffer = buffer.subspan(count);
        offset += count;
    }
}

std::size_t ArchiveContent::blockSize(std::uint64_t number) const {
    return std::min<std::uint64_t>(memory_.blockBytes, restSize_ - number * memory_.blockBytes);
}

ArchiveContent::Block ArchiveContent::cached(std::uint64_t number) const {
    const std::scoped_lock lock(caching_);
    const auto found =
        std::find_if(cache_.rbegin(), cache_.rend(), [&](const auto& one) { return one.first == number; });
    return found != cache_.rend() ? found->second : nullptr;
}

/// Null once the rest is in the spool.
ArchiveContent::Block ArchiveContent::inflate(std::uint64_t number) {
    // Certificates take up to five: for the formats, the CRLs, the issuers, the signers and the verdicts.
    constexpr std::uint64_t mostPasses = 8;
    const std::scoped_lock lock(inflating_);
    Block block = cached(number);
    if (block || isSpooled_)
        return block;
    if (!failure_.empty())
        throw Error(failure_);
    try {
        if (spent_ > mostPasses * passCost_) {
            passes_.clear();
            std::vector<char> piece(memory_.blockBytes);
            for (Pass pass = takePassBefore(0); spool_.size() < restSize_; spool_.append(piece)) {
                piece.resize(blockSize(spool_.size() / memory_.blockBytes));
                read(pass, spool_.size(), piece);
            }
            isSpooled_ = true;
            return nullptr;
        }
        Pass pass = takePassBefore(number * memory_.blockBytes);
        // Workers ask out of turn, so the blocks just before this one are likely to be next.
        const std::uint64_t earliest = number - std::min<std::uint64_t>(number, memory_.blocks / 3);
        for (std::uint64_t next = std::max(pass.inRest / memory_.blockBytes, earliest); next <= number; ++next) {
            block.reset(new char[blockSize(next)]);
            read(pass, next * memory_.blockBytes, {block.get(), blockSize(next)});
            const std::scoped_lock adding(caching_);
            if (cache_.size() == memory_.blocks)
                cache_.pop_front();
            cache_.emplace_back(next, block);
        }
        spent_ += pass.reader->takeCost();
        passes_.push_back(std::move(pass));
        return block;
    } catch (const Error& error) {
        failure_ = error.note();
        throw;
    }
}

/// The nearest, or a new one. Some are kept, since readers of several formats or archives take turns.
ArchiveContent::Pass ArchiveContent::takePassBefore(std::uint64_t offset) {
    constexpr std::size_t mostAtOnce = 3;
    const auto nearest =
        std::ranges::min_element(passes_, {}, [offset](const Pass& pass) { return offset - pass.inRest; });
    if (nearest != passes_.end() && nearest->inRest <= offset) {
        Pass pass = std::move(*nearest);
        passes_.erase(nearest);
        return pass;
    }
    if (passes_.size() == mostAtOnce)
        passes_.pop_front();
    // It may read a zip file's whole directory.
    spent_ += entries_ * ArchiveReader::headerCost;
    return {reopen_()};
}

void ArchiveContent::read(Pass& pass, std::uint64_t offset, std::span<char> buffer) {
    ArchiveReader& reader = *pass.reader;
    const auto take = [&](std::span<char> into, std::uint64_t most) {
        into = into.first(std::min<std::uint64_t>(into.size(), most));
        reader.require(reader.read(into) == into.size());
        pass.inEntry += into.size();
        return into.size();
    };
    for (pass.inRest = offset; !buffer.empty();) {
        const Data& data = *std::ranges::upper_bound(data_, pass.inRest, {}, &Data::restEnd);
        for (; pass.entries <= data.entry; ++pass.entries, pass.inEntry = 0)
            reader.advance();
        for (const std::uint64_t start = data.kept.size() + pass.inRest - data.restStart; pass.inEntry < start;)
            take(skipped_, start - pass.inEntry);
        const std::size_t count = take(buffer, data.restEnd - pass.inRest);
        buffer = buffer.subspan(count);
        pass.inRest += count;
        if (pass.inRest == data.restEnd)
            reader.require(reader.read(skipped_) == 0);
    }
}

Note ArchiveContent::failure() const {
    const std::scoped_lock lock(inflating_);
    return failure_;
}

} // namespace sigmill
