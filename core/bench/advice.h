// Which machine to rent or buy for a volume and a deadline.
#pragma once

#include <optional>
#include <span>

namespace sigmill {

struct Need {
    /// The signatures of one job.
    double volume = 1e9;
    /// In seconds.
    double deadline = 3600;
    /// 0 for a single job.
    double jobsAYear = 0;

    /// The deadline, or the time until the next job if that is shorter.
    double allowedSeconds() const;
};

struct Price {
    std::optional<double> hourly;
    std::optional<double> purchase;
};

/// A machine with one of its devices.
struct Offer {
    /// Signatures a second. 0 if it cannot do the work.
    double rate = 0;
    bool gpu = false;
    Price price;

    bool isEnoughFor(const Need& need) const { return rate * need.allowedSeconds() >= need.volume; }
};

/// Of a single job, or else of a year.
struct Cost {
    double amount = 0;
    bool bought = false;
};

/// The cheaper of renting and buying. Each job pays for every hour that it begins, and where the job recurs a purchase
/// is spread over three years. None without a price or a rate.
std::optional<Cost> costOf(const Offer& offer, const Need& need);

/// Of those that are enough and have a price. The quicker wins a tie. Null if there is none.
const Offer* cheapestOffer(std::span<const Offer> offers, const Need& need);

/// The volume of a job above which a GPU is the better choice, for as long as any machine is enough.
struct GpuThreshold {
    /// None if there is no such volume.
    std::optional<double> volume;
    /// A GPU and a CPU have prices, and only offers with a price count. Otherwise a GPU wins only where no CPU meets
    /// the deadline.
    bool byPrice = false;
};
GpuThreshold gpuThreshold(std::span<const Offer> offers, Need need);

} // namespace sigmill
