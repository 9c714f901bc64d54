#include "core/explain/traffic.h"

#include <algorithm>
#include <bit>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>

namespace lab {
namespace {

constexpr int sectorsPerBurst = bytesPerBurst / bytesPerSector;
constexpr int sectorsPerStrip = sectorsPerBurst * burstsPerStrip;

/// Warps that ask at once for lines this close together get them at about the same time.
constexpr int bytesInStep = 512;

/// One access's bytes of one sector.
struct Touch {
    std::uint64_t sector = 0;
    int visit = 0; ///< Which warp, in which of its passes.
    int step = 0;
    std::uint32_t bytes = 0; ///< A bit for each.

    auto operator<=>(const Touch&) const = default;
};

void addTouches(std::vector<Touch>& touches, const Lanes64& addresses, LaneMask lanes, int width, int visit,
                int step) {
    const auto first = std::ssize(touches);
    for (unsigned lane = 0; lane < threadsPerWarp; ++lane) {
        if (inLane(lanes, lane) == 0)
            continue;
        const std::uint64_t sector = addresses[lane] / bytesPerSector;
        auto same = std::find_if(touches.begin() + first, touches.end(),
                                 [&](const Touch& one) { return one.sector == sector; });
        if (same == touches.end())
            same = touches.insert(same, {sector, visit, step});
        same->bytes |=
            static_cast<std::uint32_t>(((std::uint64_t{1} << width) - 1) << addresses[lane] % bytesPerSector);
    }
}

std::optional<std::int64_t> strideOf(const Lanes64& addresses, LaneMask lanes) {
    const auto stride = static_cast<std::int64_t>(addresses[1] - addresses[0]);
    const LaneMask even = lanesWhere([&](unsigned lane) {
        return addresses[lane] == addresses[0] + lane * static_cast<std::uint64_t>(stride);
    });
    return (even & lanes) == allLanes ? std::optional(stride) : std::nullopt;
}

/// Each of 32 banks gives one word in a turn.
int bankRoundsOf(const Lanes64& addresses, LaneMask lanes, int width) {
    std::array<std::set<std::uint64_t>, threadsPerWarp> banks;
    std::size_t rounds = 1;
    for (unsigned lane = 0; lane < threadsPerWarp; ++lane) {
        for (int part = 0; inLane(lanes, lane) != 0 && part < (width + 3) / 4; ++part) {
            const std::uint64_t word = addresses[lane] / 4 + part;
            banks[word % banks.size()].insert(word);
            rounds = std::max(rounds, banks[word % banks.size()].size());
        }
    }
    return static_cast<int>(rounds);
}

class TrafficCount {
public:
    TrafficCount(const Program& program, const HotPass& pass)
        : m_program(program), m_pass(pass), m_stepsOf(program.operations.size()) {
        for (int step = 0; step < std::ssize(pass.steps); ++step)
            m_stepsOf[pass.steps[step].instruction].push_back(step);
    }

    Traffic count(double cacheBytes) {
        followMainWarp(cacheBytes);
        describeAccesses();
        followNeighbours();
        std::sort(m_touches.begin(), m_touches.end());
        // Indices wrap around where a stride has been guessed too long.
        std::erase_if(m_comesBack, [&](int step) {
            return std::abs(m_traffic.accesses[step].laneStrideBytes.value_or(0)) >= bytesPerPage;
        });
        findScalars();
        for (auto first = m_touches.begin(); first != m_touches.end();) {
            const auto end = std::find_if(first, m_touches.end(), [&](const Touch& one) {
                return one.sector / sectorsPerStrip != first->sector / sectorsPerStrip;
            });
            countStrip({first, end});
            first = end;
        }
        judge();
        return std::move(m_traffic);
    }

private:
    /// Sums over all the visits.
    struct Tally {
        double bytes = 0;
        double bytesAgain = 0;
        double sectors = 0;
        double sharedSectors = 0;
    };

    const SassInstruction& instructionAt(int step) const {
        return m_program.kernel.instructions[m_pass.steps[step].instruction];
    }
    bool stores(int step) const { return instructionAt(step).opcode.role == Role::Store; }
    int passesEach() const { return m_pass.isLoop ? 2 : 1; }
    void object(Obstacle::Kind kind, int step) {
        if (m_traffic.obstacles.empty())
            m_traffic.obstacles.push_back({kind, step < 0 ? -1 : m_pass.steps[step].instruction});
    }

    /// Notes the pass's own addresses, and then goes on for long enough to see a loop come back to one.
    void followMainWarp(double cacheBytes) {
        constexpr std::size_t furtherSteps = 20'000;
        WarpWalk warp(m_program, m_pass.launch, m_pass.place);
        m_timesBefore.assign(m_stepsOf.size(), 0);
        std::map<int, std::vector<std::uint64_t>> seen; // The first thread's addresses, by step.
        for (std::size_t at = 0; at < m_pass.stepsBefore + m_pass.steps.size() + furtherSteps; ++at) {
            const std::optional<WarpStep> step = warp.next();
            if (!step)
                break;
            if (at < m_pass.stepsBefore) {
                ++m_timesBefore[step->instruction];
                continue;
            }
            const auto place = static_cast<int>((at - m_pass.stepsBefore) % m_pass.steps.size());
            const SassInstruction& instruction = instructionAt(place);
            if (step->instruction != m_pass.steps[place].instruction)
                break;
            const bool first = at < m_pass.stepsBefore + m_pass.steps.size();
            if (first && (instruction.name == "LDS" || instruction.name == "STS") &&
                (step->origins & fromElsewhere) == 0)
                m_traffic.bankRounds[place] =
                    bankRoundsOf(warp.addresses(), step->lanes, instruction.accessBytes());
            if (!goesToMemory(instruction.opcode.role) || step->lanes == 0)
                continue;
            seen[place].push_back(warp.addresses()[std::countr_zero(step->lanes)]);
            if (first)
                m_own.emplace(place, (step->origins & fromElsewhere) == 0
                                         ? warp.addresses()
                                         : eachLane<Lanes64>([&](unsigned lane) {
                                               return (std::uint64_t{32} * place + lane) *
                                                      instruction.accessBytes();
                                           }));
        }
        for (auto& [step, addresses] : seen) {
            std::sort(addresses.begin(), addresses.end());
            const auto different =
                static_cast<std::size_t>(std::unique(addresses.begin(), addresses.end()) - addresses.begin());
            if (4 * different < 3 * addresses.size())
                m_comesBack.insert(step);
        }
        for (const auto& [step, addresses] : m_own) {
            const auto [least, most] = std::minmax_element(addresses.begin(), addresses.end());
            const bool scattered = !strideOf(addresses, allLanes) && m_pass.steps[step].lanes == allLanes;
            const std::vector<std::uint64_t>& later = seen[step];
            const std::uint64_t reach = std::max(*most - *least, later.back() - later.front());
            // A table that data indexes, and that fits in the cache.
            if ((m_pass.steps[step].origins & fromMemory) != 0 && (scattered || later.size() > 8) &&
                static_cast<double>(reach) < 2 * cacheBytes)
                m_comesBack.insert(step);
        }
    }

    void describeAccesses() {
        std::unordered_map<std::uint64_t, int> sectorLoaders;
        std::unordered_map<std::uint64_t, std::uint32_t> loadedBytes;
        std::unordered_map<std::uint64_t, std::pair<int, int>>
            pages; // The first to load each, and its lines so far.
        for (const auto& [step, addresses] : m_own) {
            const LaneMask lanes = m_pass.steps[step].lanes;
            const int width = instructionAt(step).accessBytes();
            std::vector<Touch> touches;
            addTouches(touches, addresses, lanes, width, 0, step);
            std::set<std::uint64_t> lines;
            std::map<std::uint64_t, std::set<std::uint64_t>> newLines; // By page.
            int after = -1;
            int bytesAgain = 0;
            for (const Touch& touch : touches) {
                const std::uint64_t address = touch.sector * bytesPerSector;
                lines.insert(address / bytesPerLine);
                if (stores(step))
                    continue;
                bytesAgain += std::popcount(touch.bytes & loadedBytes[touch.sector]);
                loadedBytes[touch.sector] |= touch.bytes;
                const auto [loader, isNew] = sectorLoaders.emplace(touch.sector, step);
                if (isNew)
                    newLines[address / bytesPerPage].insert(address / bytesPerLine);
                else
                    after = std::max(after, loader->second);
            }
            Access& access =
                m_traffic.accesses[step] = {.bytes = bytesOfAccess(addresses, lanes, width),
                                            .freshBytes = bytesOfAccess(addresses, lanes, width) - bytesAgain,
                                            .sectors = static_cast<int>(touches.size()),
                                            .followed = (m_pass.steps[step].origins & fromElsewhere) == 0,
                                            .laneStrideBytes = strideOf(addresses, lanes),
                                            .footprint = {.cacheLines = static_cast<int>(lines.size()),
                                                          .pages = static_cast<int>(newLines.size()),
                                                          .read = {}},
                                            .after = newLines.empty() ? after : -1};
            int linesOfPages = 0;
            for (const auto& [page, fresh] : newLines) {
                auto& [firstStep, linesSoFar] = pages.try_emplace(page, step, 0).first->second;
                linesSoFar =
                    std::min<int>(bytesPerPage / bytesPerLine, linesSoFar + static_cast<int>(fresh.size()));
                linesOfPages += linesSoFar;
                access.footprint.firstPage = firstStep;
            }
            if (access.laneStrideBytes.value_or(0) != 0)
                access.footprint.warpsPerPage = static_cast<int>(std::max<std::int64_t>(
                    1, bytesInStep / threadsPerWarp / std::abs(*access.laneStrideBytes)));
            access.footprint.linesPerPage =
                newLines.empty() ? 1
                                 : static_cast<double>(linesOfPages) / static_cast<double>(newLines.size());
        }
    }

    /// Enough blocks side by side to fill a strip with single bytes, as many from the next row, and one far
    /// off, which may come back to the same data.
    std::vector<WarpPlace> neighbours() const {
        const KernelLaunch& launch = m_pass.launch;
        const Extent& own = m_pass.place.block;
        const int beside = std::clamp(bytesPerBurst * burstsPerStrip / launch.block.x, 2, 16);
        std::vector<Extent> blocks;
        for (int y = own.y; y < std::min(own.y + 2, launch.grid.y); ++y) {
            for (int x = own.x; x < std::min(own.x + beside, launch.grid.x); ++x)
                blocks.push_back({x, y, own.z});
        }
        constexpr std::size_t mostWork = 200'000;
        const std::size_t workEach =
            m_pass.stepsBefore + passesEach() * (m_pass.steps.size() + 32 * m_own.size());
        const std::size_t most = std::max<std::size_t>(2, std::bit_floor(mostWork / (workEach + 1)));
        std::vector<WarpPlace> places;
        for (const Extent& block : blocks) {
            for (int warp = 0; warp < launch.warpsPerBlock() && places.size() < most; ++warp)
                places.push_back({block, warp});
        }
        return places;
    }

    /// Another warp's steps are matched with the pass's by how often their instruction has come up.
    void follow(const WarpPlace& place) {
        constexpr std::size_t slack = 256;
        WarpWalk warp(m_program, m_pass.launch, place);
        std::vector<std::size_t> times(m_stepsOf.size());
        for (std::size_t left = m_pass.stepsBefore + passesEach() * m_pass.steps.size() + slack; left > 0;
             --left) {
            const std::optional<WarpStep> step = warp.next();
            if (!step)
                break;
            const std::vector<int>& own = m_stepsOf[step->instruction];
            const std::size_t time = times[step->instruction]++ - m_timesBefore[step->instruction];
            if (time >= passesEach() * own.size() || !m_own.contains(own[time % own.size()]))
                continue;
            const int at = own[time % own.size()];
            addTouches(m_touches, warp.addresses(), step->lanes, instructionAt(at).accessBytes(),
                       m_visits + static_cast<int>(time / own.size()), at);
        }
        m_visits += passesEach();
    }

    void followNeighbours() {
        for (const WarpPlace& place : neighbours())
            follow(place);
        if (m_pass.isLoop)
            return;
        // A short-lived warp cannot come back to its data, but one of a block far off may.
        WarpPlace far = m_pass.place;
        far.block.x += 4096;
        WarpWalk warp(m_program, m_pass.launch, far);
        for (int at = 0; at < std::ssize(m_pass.steps); ++at) {
            const std::optional<WarpStep> step = warp.next();
            if (!step || step->instruction != m_pass.steps[at].instruction)
                break;
            if (const auto own = m_own.find(at);
                own != m_own.end() && step->lanes != 0 && own->second == warp.addresses())
                m_comesBack.insert(at);
        }
    }

    void findScalars() {
        std::map<int, std::set<std::uint64_t>> sectors;
        for (const Touch& touch : m_touches) {
            if (std::set<std::uint64_t>& own = sectors[touch.step]; own.size() < 2)
                own.insert(touch.sector);
        }
        for (auto& [step, access] : m_traffic.accesses) {
            access.alwaysCached = !stores(step) && sectors[step].size() == 1 && m_comesBack.contains(step);
            access.footprint.pages = access.alwaysCached ? 0 : access.footprint.pages;
        }
        std::erase_if(m_touches, [&](const Touch& one) { return m_traffic.accesses[one.step].alwaysCached; });
    }

    /// Charges a strip to the accesses that are the first of their visit to want each of its sectors.
    void countStrip(std::span<const Touch> touches) {
        std::array<std::vector<int>, 2> payers; // For reading, and for writing.
        std::array<unsigned, 2> bursts{};
        int writtenSectors = 0;
        while (!touches.empty()) {
            const auto count = static_cast<std::size_t>(
                std::find_if(touches.begin(), touches.end(),
                             [&](const Touch& one) { return one.sector != touches[0].sector; }) -
                touches.begin());
            const unsigned burst = 1U << touches[0].sector % sectorsPerStrip / sectorsPerBurst;
            std::array<std::uint32_t, 2> named{};
            std::array<int, 2> lastVisit{-1, -1};
            for (const Touch& touch : touches.first(count)) {
                const std::size_t way = stores(touch.step) ? 1 : 0;
                const bool sameVisit = std::exchange(lastVisit[way], touch.visit) == touch.visit;
                Tally& tally = m_tallies[touch.step];
                tally.bytes += std::popcount(touch.bytes);
                // A thread that reloads its own element is served by the SM's cache, which the model knows.
                const int after = m_traffic.accesses[touch.step].after;
                tally.bytesAgain += sameVisit && after >= 0 && m_own[after] == m_own[touch.step]
                                        ? 0
                                        : std::popcount(touch.bytes & named[way]);
                tally.sectors += 1;
                tally.sharedSectors += !sameVisit && named[way] != 0 ? 1 : 0;
                named[way] |= touch.bytes;
                bursts[way] |= burst;
                if (!sameVisit)
                    payers[way].push_back(touch.step);
            }
            writtenSectors += named[1] != 0 ? 1 : 0;
            // A sector that is only partly written has to be read first.
            if (named[0] == 0 && named[1] != ~0U) {
                bursts[0] |= burst;
                payers[0].push_back(touches[0].step);
            }
            touches = touches.subspan(count);
        }
        // Writing goes by sectors, so that every other sector of a strip costs about as much as half of it.
        const std::array wanted{std::popcount(bursts[0]), std::max(std::min(2, std::popcount(bursts[1])),
                                                                   (writtenSectors + 1) / sectorsPerBurst)};
        for (const std::size_t way : {0, 1}) {
            for (const int step : payers[way]) {
                Footprint& footprint = m_traffic.accesses[step].footprint;
                (way == 0 ? footprint.read : footprint.written)[wanted[way] - 1] +=
                    1.0 / static_cast<double>(payers[way].size()) / m_visits;
            }
        }
    }

    void judge() {
        double ownBytes = 0;
        double allBytes = 0;
        double again = 0;
        std::pair<double, int> worst{0, -1};
        for (auto& [step, access] : m_traffic.accesses) {
            if (access.alwaysCached)
                continue;
            const Tally& tally = m_tallies[step];
            const bool shared = tally.sharedSectors > 0.3 * tally.sectors;
            access.fetchedByOthers = shared && access.sectors == 1 && access.bytes <= bytesPerSector / 2;
            if (shared && !access.isCoalesced() && tally.bytesAgain < 0.3 * tally.bytes)
                object(Obstacle::Kind::SharedSectors, step);
            const double repeated = m_comesBack.contains(step) ? tally.bytes : tally.bytesAgain;
            // However few its bytes, a load that is read again holds up its warp for a time that is not
            // known.
            const double weight = repeated > 0.3 * tally.bytes && !stores(step)
                                      ? std::max(repeated, 1.0 * bytesPerLine * m_visits)
                                      : repeated;
            ownBytes += access.bytes;
            allBytes += tally.bytes;
            again += weight;
            worst = std::max(worst, {weight, step});
        }
        if (again > 0.1 * allBytes)
            object(Obstacle::Kind::Reuse, worst.second);
        if (std::abs(allBytes / m_visits - ownBytes) > 0.1 * ownBytes)
            object(Obstacle::Kind::UnequalWarps, -1);
    }

    const Program& m_program;
    const HotPass& m_pass;
    std::vector<std::vector<int>> m_stepsOf; ///< By instruction.
    std::vector<std::size_t> m_timesBefore;  ///< That each instruction ran before the pass.
    std::map<int, Lanes64> m_own;            ///< The addresses of the pass itself, by step.
    std::set<int> m_comesBack;
    std::vector<Touch> m_touches;
    std::map<int, Tally> m_tallies;
    int m_visits = 0;
    Traffic m_traffic;
};

} // namespace

Traffic trafficOf(const Program& program, const HotPass& pass, double cacheBytes) {
    return TrafficCount(program, pass).count(cacheBytes);
}

} // namespace lab
