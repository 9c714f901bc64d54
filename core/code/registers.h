#pragma once

#include "core/base/launch.h"
#include "core/code/sass.h"

#include <array>
#include <type_traits>

namespace lab {

using Lanes32 = std::array<std::uint32_t, threadsPerWarp>;
using Lanes64 = std::array<std::uint64_t, threadsPerWarp>;
using LaneMask = std::uint32_t;
constexpr LaneMask allLanes = ~LaneMask{0};

/// What a value was worked out from: a bit for each of the first words of the arguments, and these.
using Origins = std::uint64_t;
constexpr Origins fromMemory = Origins{1} << 63U;    ///< Loaded, so that its value is made up.
constexpr Origins fromElsewhere = Origins{1} << 62U; ///< Of an instruction whose result is not worked out.
constexpr int trackedArgumentWords = 62;
constexpr Origins fromArguments = fromElsewhere - 1;

struct WarpPlace {
    Extent block{0, 0, 0};
    int warp = 0; ///< In its block.
};

/// One warp's registers, and all else that an operand can name.
class Registers {
public:
    /// The kernel and the launch must outlive it.
    Registers(const SassKernel& kernel, const KernelLaunch& launch, const WarpPlace& place);

    LaneMask livingLanes() const;

    /// Forgets what has been read. Writes then change only these lanes, and carry these origins.
    void begin(LaneMask lanes, Origins origins);
    /// Of all that has been read since.
    Origins origins() const { return m_read; }
    void addOrigins(Origins origins) { m_read |= origins; }
    LaneMask lanes() const { return m_lanes; }

    /// Without the operand's - or ~. `word` counts on from its register or constant.
    Lanes32 read(const Operand& operand, int word = 0);
    Lanes64 readWide(const Operand& operand);
    LaneMask test(const Operand& predicate);
    Lanes64 address(const Operand& operand, bool global);
    Origins originsOf(const Operand& operand);

    void write(const Operand& operand, const Lanes32& values, int word = 0);
    void writeWide(const Operand& operand, const Lanes64& values);
    void set(const Operand& predicate, LaneMask values);

private:
    Lanes32 readRegister(int index, int word);
    std::uint32_t constant(int bank, std::uint32_t offset);
    Lanes32 special(Operand::Special which);

    const SassKernel& m_kernel;
    const KernelLaunch& m_launch;
    WarpPlace m_place;
    LaneMask m_lanes = allLanes;
    Origins m_read = 0;
    std::vector<Lanes32> m_values = std::vector<Lanes32>(registerCount);
    std::array<Origins, registerCount> m_origins{};
    std::array<LaneMask, predicateCount> m_predicates{};
    std::array<Origins, predicateCount> m_predicateOrigins{};
};

/// Each lane's own `value(lane)`.
template <typename Lanes = Lanes32, typename Value>
Lanes eachLane(const Value& value) {
    Lanes lanes;
    for (unsigned lane = 0; lane < lanes.size(); ++lane)
        lanes[lane] = static_cast<std::remove_reference_t<decltype(lanes[0])>>(value(lane));
    return lanes;
}

template <typename Test>
LaneMask lanesWhere(const Test& test) {
    LaneMask mask = 0;
    for (unsigned lane = 0; lane < threadsPerWarp; ++lane)
        mask |= static_cast<LaneMask>(static_cast<bool>(test(lane))) << lane;
    return mask;
}

inline unsigned inLane(LaneMask mask, unsigned lane) {
    return mask >> lane & 1U;
}

} // namespace lab
