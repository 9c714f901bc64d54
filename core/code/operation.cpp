// NVIDIA names these instructions but does not define them. tests/core/code checks what is done here against
// the C++ that they were compiled from, for each architecture.

#include "core/code/operation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace lab {
namespace {

constexpr std::uint64_t lowWord = 0xFFFF'FFFFU;

std::uint64_t signExtended(std::uint64_t word) {
    return static_cast<std::uint64_t>(std::int64_t{static_cast<std::int32_t>(word)});
}

/// Bit 4a + 2b + c of the table is the result for those three bits.
std::uint32_t lookedUp(std::uint64_t table, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    std::uint32_t result = 0;
    for (unsigned row = 0; row < 8; ++row) {
        if ((table >> row & 1U) != 0)
            result |= ((row & 4U) != 0 ? a : ~a) & ((row & 2U) != 0 ? b : ~b) & ((row & 1U) != 0 ? c : ~c);
    }
    return result;
}

std::uint32_t permuted(std::uint64_t bytes, std::uint32_t selector) {
    std::uint32_t result = 0;
    for (unsigned place = 0; place < 4; ++place, selector >>= 4U) {
        const std::uint32_t byte = bytes >> (selector & 7U) * 8 & 0xFFU;
        result |= ((selector & 8U) == 0 ? byte : byte >= 0x80 ? 0xFFU : 0) << place * 8;
    }
    return result;
}

std::uint64_t lowBits(std::uint64_t count) {
    return (std::uint64_t{1} << std::min<std::uint64_t>(count, 32)) - 1;
}

} // namespace

Operation::Operation(const SassInstruction& instruction)
    : m_instruction(instruction), m_sum(instruction.opcode.sum) {
    const std::vector<Operand>& operands = instruction.operands;
    auto next = operands.begin();
    const auto takeFlags = [&] {
        while (next != operands.end() && next->kind == Operand::Kind::Predicate && m_flags.size() < 2)
            m_flags.push_back(*next++);
    };
    if (m_sum == Sum::Vote) { // Its last operand is what is voted on.
        for (; operands.end() - next > 1; ++next)
            (next->kind == Operand::Kind::Register ? m_result : m_flags.emplace_back()) = *next;
    } else {
        takeFlags();
        if (!instruction.opcode.setsOnlyPredicates && next != operands.end()) {
            m_result = *next++;
            takeFlags();
        }
    }
    for (; next != operands.end(); ++next)
        (next->kind == Operand::Kind::Predicate ? m_conditions : m_sources).push_back(*next);

    readModifiers();
    if (!hasItsOperands())
        m_sum = Sum::None;
    const std::string first = instruction.modifiers.empty() ? "" : instruction.modifiers.front();
    const bool toFloat = instruction.opcode.sum == Sum::ToFloat;
    if (instruction.opcode.role == Role::Shared || instruction.opcode.sum == Sum::Constant)
        m_resultWords = std::max(1, instruction.accessBytes() / 4);
    else if (instruction.opcode.role == Role::Double || first == "F64" || has(Wide) ||
             (isLong() && !toFloat && instruction.opcode.sum != Sum::Shift) ||
             (instruction.name.starts_with("CS2") && first != "32"))
        m_resultWords = 2;
}

void Operation::readModifiers() {
    const auto bit = [](Modifier modifier) { return 1U << modifier; };
    static const std::map<std::string, std::uint32_t> known{{"U32", bit(U32)},
                                                            {"S32", bit(S32)},
                                                            {"U64", bit(U64)},
                                                            {"S64", bit(S64)},
                                                            {"64", bit(Bits64)},
                                                            {"X", bit(X)},
                                                            {"HI", bit(Hi)},
                                                            {"WIDE", bit(Wide)},
                                                            {"SX32", bit(Sx32)},
                                                            {"L", bit(Left)},
                                                            {"W", bit(Wrap)},
                                                            {"EX", bit(Ex)},
                                                            {"OR", bit(Or)},
                                                            {"XOR", bit(Xor)},
                                                            {"PAND", bit(Pand)},
                                                            {"LT", bit(Less)},
                                                            {"EQ", bit(Equal)},
                                                            {"GT", bit(Greater)},
                                                            {"LE", bit(Less) | bit(Equal)},
                                                            {"GE", bit(Greater) | bit(Equal)},
                                                            {"NE", bit(Less) | bit(Greater)},
                                                            {"SH", bit(Shiftamt)},
                                                            {"ALL", bit(All)},
                                                            {"UP", bit(Up)},
                                                            {"DOWN", bit(Down)},
                                                            {"BFLY", bit(Bfly)},
                                                            {"32", 0},
                                                            {"128", 0},
                                                            {"AND", 0},
                                                            {"ANY", 0},
                                                            {"FTZ", 0},
                                                            {"IADD", 0},
                                                            {"IDX", 0},
                                                            {"LUT", 0},
                                                            {"MMA", 0},
                                                            {"MOV", 0},
                                                            {"NTZ", 0},
                                                            {"R", 0},
                                                            {"RCP", 0},
                                                            {"RP", 0},
                                                            {"SHL", 0},
                                                            {"TRUNC", 0}};
    for (const std::string& modifier : m_instruction.modifiers) {
        if (const auto found = known.find(modifier); found != known.end())
            m_modifiers |= found->second;
        else if (m_sum != Sum::Constant) // Which has its width.
            m_sum = Sum::None;
    }
}

bool Operation::hasItsOperands() const {
    const auto takes = [&](std::size_t sources, std::size_t conditions = 0) {
        return m_sources.size() == sources && m_conditions.size() >= conditions;
    };
    const auto isZero = [&](std::size_t source) {
        return m_sources[source].kind == Operand::Kind::Register && m_sources[source].index == zeroRegister;
    };
    switch (m_sum) {
    case Sum::None:
        return false;
    case Sum::HalfMove:
        return takes(4) && isZero(0) && isZero(1); // 0 × 0 + a constant.
    case Sum::Add:
        return takes(2) || takes(3);
    case Sum::MultiplyAdd:
    case Sum::Shift:
    case Sum::Permute:
    case Sum::SavePredicates:
        return takes(3);
    case Sum::ShiftAdd:
        return takes(has(Hi) && !has(Sx32) ? 4 : 3);
    case Sum::Logic:
        return takes(4);
    case Sum::PredicateLogic:
        return takes(2, 3) && m_flags.size() == 2;
    case Sum::Compare:
        return takes(2, has(Ex) ? 2 : 1) && m_flags.size() == 2;
    case Sum::Select:
        return takes(2, 1);
    case Sum::Extreme:
        return takes(2, 1) || takes(3, 1);
    case Sum::AddExtreme:
        return takes(3, 1);
    case Sum::Extend:
    case Sum::Mask:
        return takes(2);
    case Sum::LoadPredicates:
        return takes(3) && m_instruction.text.find(".B") == std::string::npos;
    case Sum::Shuffle:
        return takes(3);
    case Sum::Vote:
        return takes(0, 1);
        // Of floats, only the steps of an integer division are worked out.
    case Sum::ToFloat:
        return takes(1) && m_instruction.has("RP");
    case Sum::ToInteger:
        return takes(1) && m_instruction.has("TRUNC") && (has(U32) || has(U64));
    default:
        return takes(1);
    }
}

Lanes64 Operation::number(Registers& registers, std::size_t source) const {
    const Operand& operand = m_sources[source];
    Lanes64 values{};
    if (isLong()) {
        values = registers.readWide(operand);
    } else {
        const Lanes32 words = registers.read(operand);
        values = eachLane<Lanes64>([&](unsigned lane) { return words[lane]; });
    }
    const bool extend = !isLong() && !has(U32);
    for (std::uint64_t& value : values) {
        value = operand.negated ? 0 - value : operand.inverted ? ~value : value;
        value = extend ? signExtended(value) : isLong() ? value : value & lowWord;
    }
    return values;
}

Lanes64 Operation::addend(Registers& registers, std::size_t source) const {
    const Operand& operand = m_sources[source];
    const Lanes32 words = registers.read(operand);
    const std::uint32_t flip = operand.negated || operand.inverted ? ~0U : 0;
    return eachLane<Lanes64>(
        [&](unsigned lane) { return std::uint64_t{words[lane] ^ flip} + (operand.negated ? 1 : 0); });
}

LaneMask Operation::condition(Registers& registers, std::size_t index) const {
    return index < m_conditions.size() ? registers.test(m_conditions[index]) : 0;
}

void Operation::give(Registers& registers, const Lanes64& values) const {
    if (m_resultWords == 2)
        registers.writeWide(m_result, values);
    else
        registers.write(m_result, eachLane([&](unsigned lane) { return values[lane]; }));
}

void Operation::giveSum(Registers& registers, const Lanes64& sums) const {
    const LaneMask first = condition(registers, 0);
    const LaneMask second = condition(registers, 1);
    const auto total = eachLane<Lanes64>(
        [&](unsigned lane) { return sums[lane] + inLane(first, lane) + inLane(second, lane); });
    give(registers, total);
    for (std::size_t flag = 0; flag < m_flags.size(); ++flag)
        registers.set(m_flags[flag], lanesWhere([&](unsigned lane) { return total[lane] >> 32U > flag; }));
}

void Operation::skipOver(Registers& registers) const {
    // sinf and cosf take a long way round for an angle past this, which is taken never to happen.
    const bool hugeAngle =
        m_instruction.name == "FSETP" && m_instruction.text.find(", 105615,") != std::string::npos;
    for (const std::vector<Operand>* operands : {&m_sources, &m_conditions}) {
        for (const Operand& operand : *operands)
            registers.addOrigins(hugeAngle ? 0 : registers.originsOf(operand));
    }
    registers.addOrigins(hugeAngle                     ? 0
                         : m_instruction.name == "LDS" ? fromMemory | fromElsewhere
                                                       : fromElsewhere);
    for (int word = 0; word < m_resultWords; ++word)
        registers.write(m_result, {}, word);
    for (const Operand& flag : m_flags)
        registers.set(flag, hugeAngle && m_instruction.modifiers.size() > 1 &&
                                    m_instruction.modifiers[0].starts_with("LT")
                                ? allLanes
                                : 0);
}

void Operation::load(Registers& registers) const {
    const Origins before = registers.origins();
    for (int word = 0; word < m_resultWords; ++word) {
        registers.begin(registers.lanes(), before);
        Lanes32 values = registers.read(m_sources[0], word);
        if (const int bits = 8 * m_instruction.accessBytes(); bits < 32) {
            const bool isSigned = m_instruction.has("S8") || m_instruction.has("S16");
            for (std::uint32_t& value : values)
                value = isSigned ? static_cast<std::int32_t>(value << (32 - bits)) >> (32 - bits)
                                 : value << (32 - bits) >> (32 - bits);
        }
        registers.write(m_result, values, word);
    }
}

void Operation::add(Registers& registers) const {
    Lanes64 sums{};
    for (std::size_t source = 0; source < m_sources.size(); ++source) {
        const Lanes64 values = isLong() ? number(registers, source) : addend(registers, source);
        sums = eachLane<Lanes64>([&](unsigned lane) { return sums[lane] + values[lane]; });
    }
    giveSum(registers, sums);
}

void Operation::multiplyAdd(Registers& registers) const {
    const Lanes64 a = number(registers, 0);
    const Lanes64 b = number(registers, 1);
    if (!has(Wide) && !has(Hi)) {
        const Lanes64 c = addend(registers, 2);
        giveSum(registers,
                eachLane<Lanes64>([&](unsigned lane) { return (a[lane] * b[lane] & lowWord) + c[lane]; }));
        return;
    }
    Lanes64 c = registers.readWide(m_sources[2]);
    for (std::uint64_t& value : c)
        value = m_sources[2].negated ? 0 - value : m_sources[2].inverted ? ~value : value;
    const LaneMask carry = condition(registers, 0);
    const auto sums =
        eachLane<Lanes64>([&](unsigned lane) { return a[lane] * b[lane] + c[lane] + inLane(carry, lane); });
    give(registers, has(Hi) ? eachLane<Lanes64>([&](unsigned lane) { return sums[lane] >> 32U; }) : sums);
    for (const Operand& flag : m_flags)
        registers.set(flag, lanesWhere([&](unsigned lane) { return sums[lane] < a[lane] * b[lane]; }));
}

void Operation::shiftAdd(Registers& registers) const {
    const Operand& shifted = m_sources[0];
    const Lanes32 low = registers.read(shifted);
    const Lanes32 high = m_sources.size() == 4 ? registers.read(m_sources[2]) : Lanes32();
    const Lanes64 b = addend(registers, 1);
    const unsigned by = m_sources.back().number % 32;
    giveSum(registers, eachLane<Lanes64>([&](unsigned lane) {
                const std::uint64_t both =
                    has(Sx32) ? signExtended(low[lane]) : std::uint64_t{high[lane]} << 32U | low[lane];
                const std::uint64_t word = both << by >> (has(Hi) ? 32U : 0U);
                return ((shifted.negated || shifted.inverted ? ~word : word) & lowWord) +
                       (shifted.negated ? 1 : 0) + b[lane];
            }));
}

void Operation::shift(Registers& registers) const {
    const Lanes32 low = registers.read(m_sources[0]);
    const Lanes32 count = registers.read(m_sources[1]);
    const Lanes32 high = registers.read(m_sources[2]);
    const unsigned width = isLong() ? 64 : 32;
    give(registers, eachLane<Lanes64>([&](unsigned lane) {
             const unsigned by = has(Wrap) ? count[lane] % width : std::min(count[lane], width);
             const std::uint64_t both = std::uint64_t{high[lane]} << 32U | low[lane];
             std::uint64_t moved = 0;
             if (!has(Left) && (has(S32) || has(S64)))
                 moved = static_cast<std::int64_t>(both) >> std::min(by, 63U);
             else if (by < 64)
                 moved = has(Left) ? both << by : both >> by;
             return has(Hi) ? moved >> 32U : moved;
         }));
}

void Operation::logic(Registers& registers) const {
    if (m_sum == Sum::PredicateLogic) {
        const std::array in{condition(registers, 0), condition(registers, 1), condition(registers, 2)};
        registers.set(m_flags[0], lookedUp(m_sources[0].number, in[0], in[1], in[2]));
        registers.set(m_flags[1], lookedUp(m_sources[1].number, in[0], in[1], in[2]));
        return;
    }
    const std::array in{registers.read(m_sources[0]), registers.read(m_sources[1]),
                        registers.read(m_sources[2])};
    const LaneMask also = condition(registers, 0);
    const Lanes32 values = eachLane(
        [&](unsigned lane) { return lookedUp(m_sources[3].number, in[0][lane], in[1][lane], in[2][lane]); });
    registers.write(m_result, values);
    for (const Operand& flag : m_flags) {
        const LaneMask some = lanesWhere([&](unsigned lane) { return values[lane] != 0; });
        registers.set(flag, has(Pand) ? some & also : some | also);
    }
}

void Operation::compare(Registers& registers) const {
    const Lanes64 a = number(registers, 0);
    const Lanes64 b = number(registers, 1);
    const std::uint64_t sign = has(U64) ? 0 : std::uint64_t{1} << 63U;
    const LaneMask less = lanesWhere([&](unsigned lane) { return (a[lane] ^ sign) < (b[lane] ^ sign); });
    const LaneMask equal = lanesWhere([&](unsigned lane) { return a[lane] == b[lane]; });
    // Equal high words leave it to what was found for the low ones.
    const LaneMask ifEqual = has(Ex) ? condition(registers, 1) : has(Equal) ? allLanes : 0;
    const LaneMask holds = (has(Less) ? less : 0) | (equal & ifEqual) | (has(Greater) ? ~less & ~equal : 0);
    const LaneMask other = condition(registers, 0);
    const auto joined = [&](LaneMask own) {
        return has(Or) ? own | other : has(Xor) ? own ^ other : own & other;
    };
    registers.set(m_flags[0], joined(holds));
    registers.set(m_flags[1], joined(~holds));
}

void Operation::choose(Registers& registers) const {
    const LaneMask first = condition(registers, 0); // For an extreme, the smaller.
    const std::uint64_t sign = has(U64) ? 0 : std::uint64_t{1} << 63U;
    Lanes64 a = number(registers, 0);
    for (std::size_t source = 1; source < m_sources.size(); ++source) {
        const Lanes64 b = number(registers, source);
        a = eachLane<Lanes64>([&](unsigned lane) {
            if (m_sum == Sum::AddExtreme && source == 1)
                return has(U32) ? (a[lane] + b[lane]) & lowWord : signExtended(a[lane] + b[lane]);
            const bool less = m_sum == Sum::Select || (a[lane] ^ sign) < (b[lane] ^ sign);
            return less == (inLane(first, lane) != 0) ? a[lane] : b[lane];
        });
    }
    give(registers, a);
}

void Operation::rearrange(Registers& registers) const {
    std::array<Lanes64, 3> in{};
    for (std::size_t source = 0; source < m_sources.size(); ++source)
        in.at(source) = number(registers, source);
    give(registers, eachLane<Lanes64>([&](unsigned lane) -> std::uint64_t {
             const auto a = static_cast<std::uint32_t>(in[0][lane]);
             const auto b = static_cast<std::uint32_t>(in[1][lane]);
             const unsigned count = has(Wrap) ? b % 32 : b;
             std::uint32_t reversed = 0;
             switch (m_sum) {
             case Sum::Absolute:
                 return a >> 31U != 0 ? 0 - a : a;
             case Sum::Permute:
                 return permuted(in[2][lane] << 32U | a, b);
             case Sum::Mask:
                 return lowBits(count) << std::min(has(Wrap) ? a % 32 : a, 32U);
             case Sum::CountBits:
                 return std::popcount(a);
             case Sum::FindBit:
                 return a == 0 ? lowWord : has(Shiftamt) ? std::countl_zero(a) : 31 - std::countl_zero(a);
             case Sum::Extend: {
                 const bool negative = !has(U32) && count > 0 && (a >> (std::min(count, 32U) - 1) & 1U) != 0;
                 return negative ? a | ~lowBits(count) : a & lowBits(count);
             }
             case Sum::Reverse:
                 for (unsigned bit = 0; bit < 32; ++bit)
                     reversed |= (a >> bit & 1U) << (31 - bit);
                 return reversed;
             default:
                 return in[0][lane];
             }
         }));
}

void Operation::movePredicates(Registers& registers) const {
    Lanes32 bits = registers.read(m_sources[1]);
    const int first = m_instruction.name.starts_with('U') ? firstUniformPredicate : 0;
    for (unsigned index = 0; index < truePredicate; ++index) {
        const Operand predicate{.kind = Operand::Kind::Predicate, .index = first + static_cast<int>(index)};
        if ((m_sources[2].number >> index & 1U) == 0)
            continue;
        if (m_sum == Sum::LoadPredicates) {
            registers.set(predicate, lanesWhere([&](unsigned lane) { return bits[lane] >> index & 1U; }));
        } else {
            const LaneMask holds = registers.test(predicate);
            bits = eachLane(
                [&](unsigned lane) { return (bits[lane] & ~(1U << index)) | inLane(holds, lane) << index; });
        }
    }
    registers.write(m_result, bits);
}

void Operation::convert(Registers& registers) const {
    const auto bitsOf = [](float value) { return std::bit_cast<std::uint32_t>(value); };
    if (m_sum == Sum::ToFloat) {
        const Lanes64 whole = number(registers, 0);
        give(registers, eachLane<Lanes64>([&](unsigned lane) {
                 const long double exact = has(U64) ? static_cast<long double>(whole[lane])
                                                    : static_cast<std::int64_t>(whole[lane]);
                 const auto near = static_cast<float>(exact);
                 return bitsOf(near < exact ? std::nextafter(near, INFINITY) : near);
             }));
        return;
    }
    const Lanes32 bits = registers.read(m_sources[0]);
    const float most = isLong() ? 0x1.fffffep63F : 0x1.fffffep31F;
    give(registers, eachLane<Lanes64>([&](unsigned lane) -> std::uint64_t {
             const auto value = std::bit_cast<float>(bits[lane]);
             if (m_sum == Sum::Reciprocal)
                 return bitsOf(value == 0 ? INFINITY : 1 / value);
             return value > 0 ? static_cast<std::uint64_t>(std::min(value, most)) : 0;
         }));
}

void Operation::exchange(Registers& registers) const {
    if (m_sum == Sum::Vote) {
        const LaneMask ballot = condition(registers, 0) & registers.lanes();
        registers.write(m_result, eachLane([&](unsigned /*lane*/) { return ballot; }));
        for (const Operand& flag : m_flags)
            registers.set(flag, (has(All) ? ballot == registers.lanes() : ballot != 0) ? allLanes : 0);
        return;
    }
    const std::array in{registers.read(m_sources[0]), registers.read(m_sources[1]),
                        registers.read(m_sources[2])};
    LaneMask inRange = 0;
    registers.write(m_result, eachLane([&](unsigned lane) { // As PTX defines shfl.
                        const unsigned b = in[1][lane] % 32;
                        const unsigned segment = in[2][lane] >> 8U & 31U;
                        const unsigned bound = (lane & segment) | (in[2][lane] & 31U & ~segment);
                        const unsigned from = has(Up)     ? lane - b
                                              : has(Down) ? lane + b
                                              : has(Bfly) ? lane ^ b
                                                          : (lane & segment) | (b & ~segment);
                        const bool there = has(Up) ? lane >= b + bound : from <= bound;
                        inRange |= static_cast<LaneMask>(there) << lane;
                        return in[0][there ? from : lane];
                    }));
    for (const Operand& flag : m_flags)
        registers.set(flag, inRange);
}

Origins Operation::factorsIn(Registers& registers) const {
    const auto varies = [&](std::size_t source) {
        return m_sources[source].kind != Operand::Kind::Number &&
               (m_sources[source].kind != Operand::Kind::Register || m_sources[source].index != zeroRegister);
    };
    if (m_sum == Sum::ToFloat)
        return registers.originsOf(m_sources[0]);
    if (m_sum != Sum::MultiplyAdd || !varies(0) || !varies(1))
        return 0;
    return registers.originsOf(m_sources[0]) | registers.originsOf(m_sources[1]);
}

void Operation::apply(Registers& registers) const {
    switch (m_sum) {
    case Sum::None:
        return skipOver(registers);
    case Sum::HalfMove:
        return registers.write(m_result,
                               eachLane([&](unsigned /*lane*/) { return m_instruction.immediateBits; }));
    case Sum::Move:
    case Sum::Special:
    case Sum::Constant:
        return load(registers);
    case Sum::Add:
        return add(registers);
    case Sum::MultiplyAdd:
        return multiplyAdd(registers);
    case Sum::ShiftAdd:
        return shiftAdd(registers);
    case Sum::Shift:
        return shift(registers);
    case Sum::Logic:
    case Sum::PredicateLogic:
        return logic(registers);
    case Sum::Compare:
        return compare(registers);
    case Sum::Select:
    case Sum::Extreme:
    case Sum::AddExtreme:
        return choose(registers);
    case Sum::SavePredicates:
    case Sum::LoadPredicates:
        return movePredicates(registers);
    case Sum::ToFloat:
    case Sum::Reciprocal:
    case Sum::ToInteger:
        return convert(registers);
    case Sum::Shuffle:
    case Sum::Vote:
        return exchange(registers);
    default:
        return rearrange(registers);
    }
}

} // namespace lab
