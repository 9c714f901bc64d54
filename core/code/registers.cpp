#include "core/code/registers.h"

#include <bit>
#include <cstring>
#include <utility>

namespace lab {

Registers::Registers(const SassKernel& kernel, const KernelLaunch& launch, const WarpPlace& place)
    : m_kernel(kernel), m_launch(launch), m_place(place) {
    m_predicates[truePredicate] = allLanes;
}

LaneMask Registers::livingLanes() const {
    return lanesWhere([&](unsigned lane) {
        return m_place.warp * threadsPerWarp + static_cast<int>(lane) < m_launch.block.count();
    });
}

void Registers::begin(LaneMask lanes, Origins origins) {
    m_lanes = lanes;
    m_read = origins;
}

Lanes32 Registers::readRegister(int index, int word) {
    if (index == zeroRegister || index + word >= registerCount)
        return {};
    m_read |= m_origins[index + word];
    return m_values[index + word];
}

std::uint32_t Registers::constant(int bank, std::uint32_t offset) {
    const auto word = static_cast<int>(offset / 4);
    const unsigned shift = offset % 4 * 8;
    constexpr int ofTheCompiler = 2;
    constexpr int ofTheProgram = 3;
    constexpr int ofAddresses = 4; // Those of __device__ variables.
    if (bank == ofAddresses)
        return word % 2 == 0 ? 0 : 0x0300'0000U + (static_cast<unsigned>(word) << 12U);
    if (bank == ofTheProgram) { // The host sets these, so they are as unknown as loaded data.
        m_read |= fromMemory;
        return 1U << 28U;
    }
    if (bank == ofTheCompiler && offset + 4ULL <= m_kernel.constants.size()) {
        std::uint32_t value = 0;
        std::memcpy(&value, &m_kernel.constants[offset], sizeof value);
        return value;
    }
    if (bank != 0) {
        m_read |= fromElsewhere;
        return 0;
    }
    if (const int argument = word - m_kernel.argumentsAt / 4;
        argument >= 0 && argument < std::ssize(m_launch.argumentWords)) {
        m_read |= Origins{1} << std::min(argument, trackedArgumentWords - 1);
        return m_launch.argumentWords[argument] >> shift;
    }
    // Where the sizes of the block and the grid are.
    const std::array starts = m_kernel.architecture >= 100 ? std::array{0x360, 0x370} : std::array{0x0, 0xc};
    for (const auto& [start, extent] : {std::pair{starts[0], m_launch.block}, {starts[1], m_launch.grid}}) {
        if (const int axis = word - start / 4; axis >= 0 && axis < 3)
            return std::array{extent.x, extent.y, extent.z}[axis];
    }
    m_read |= fromElsewhere;
    return 0;
}

Lanes32 Registers::special(Operand::Special which) {
    using enum Operand::Special;
    const Extent& size = m_launch.block;
    m_read |= which == Other ? fromElsewhere : 0;
    return eachLane([&](unsigned lane) {
        const int thread = m_place.warp * threadsPerWarp + static_cast<int>(lane);
        const std::array values{thread % size.x,
                                thread / size.x % size.y,
                                thread / size.x / size.y,
                                m_place.block.x,
                                m_place.block.y,
                                m_place.block.z,
                                static_cast<int>(lane),
                                0,
                                0};
        return values[static_cast<std::size_t>(which)];
    });
}

Lanes32 Registers::read(const Operand& operand, int word) {
    Lanes32 values{};
    switch (operand.kind) {
    case Operand::Kind::Register:
        return readRegister(operand.index, word);
    case Operand::Kind::Number:
        values.fill(static_cast<std::uint32_t>(operand.number >> (word == 0 ? 0U : 32U)));
        break;
    case Operand::Kind::Constant:
        if (operand.index == zeroRegister && operand.uniform == zeroRegister) {
            values.fill(constant(operand.bank, static_cast<std::uint32_t>(operand.number) + 4 * word));
        } else {
            const Lanes64 offsets = address(operand, false);
            values = eachLane([&](unsigned lane) {
                return constant(operand.bank, static_cast<std::uint32_t>(offsets[lane]) + 4 * word);
            });
        }
        break;
    case Operand::Kind::Special:
        return special(operand.special);
    default:
        m_read |= fromElsewhere;
    }
    return values;
}

Lanes64 Registers::readWide(const Operand& operand) {
    const Lanes32 low = read(operand);
    const Lanes32 high = read(operand, 1);
    return eachLane<Lanes64>([&](unsigned lane) { return std::uint64_t{high[lane]} << 32U | low[lane]; });
}

LaneMask Registers::test(const Operand& predicate) {
    if (predicate.kind != Operand::Kind::Predicate) {
        m_read |= fromElsewhere;
        return 0;
    }
    m_read |= m_predicateOrigins[predicate.index];
    return predicate.inverted ? ~m_predicates[predicate.index] : m_predicates[predicate.index];
}

Lanes64 Registers::address(const Operand& operand, bool global) {
    const auto part = [&](int index, bool wide) {
        const Operand named{.kind = Operand::Kind::Register, .index = index};
        if (wide)
            return readWide(named);
        const Lanes32 low = read(named);
        return eachLane<Lanes64>([&](unsigned lane) { return low[lane]; });
    };
    const Lanes64 own = part(operand.index, global && !operand.narrow);
    const std::uint64_t shared = part(operand.uniform, global)[0] + operand.number;
    return eachLane<Lanes64>([&](unsigned lane) {
        return (own[lane] * operand.scale + shared) & (global ? ~std::uint64_t{0} : 0xFF'FFFFU);
    });
}

Origins Registers::originsOf(const Operand& operand) {
    if (operand.kind == Operand::Kind::Register)
        return m_origins[operand.index];
    if (operand.kind == Operand::Kind::Predicate)
        return m_predicateOrigins[operand.index];
    if (operand.kind != Operand::Kind::Constant)
        return 0;
    const Origins before = std::exchange(m_read, 0);
    read(operand);
    return std::exchange(m_read, before);
}

void Registers::write(const Operand& operand, const Lanes32& values, int word) {
    const int index = operand.index + word;
    if (operand.kind != Operand::Kind::Register || operand.index == zeroRegister || index == zeroRegister ||
        index >= registerCount)
        return;
    if (index >= firstUniformRegister)
        m_values[index].fill(values[m_lanes == 0 ? 0 : std::countr_zero(m_lanes)]);
    else if (m_lanes == allLanes)
        m_values[index] = values;
    else
        m_values[index] = eachLane(
            [&](unsigned lane) { return inLane(m_lanes, lane) != 0 ? values[lane] : m_values[index][lane]; });
    m_origins[index] = m_read;
}

void Registers::writeWide(const Operand& operand, const Lanes64& values) {
    write(operand, eachLane([&](unsigned lane) { return values[lane]; }));
    write(operand, eachLane([&](unsigned lane) { return values[lane] >> 32U; }), 1);
}

void Registers::set(const Operand& predicate, LaneMask values) {
    if (predicate.kind != Operand::Kind::Predicate || predicate.index == truePredicate)
        return;
    LaneMask& held = m_predicates[predicate.index];
    if (predicate.index >= firstUniformPredicate)
        held = (values & m_lanes) != 0 ? allLanes : 0;
    else
        held = (held & ~m_lanes) | (values & m_lanes);
    m_predicateOrigins[predicate.index] = m_read;
}

} // namespace lab
