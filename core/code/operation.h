#pragma once

#include "core/code/registers.h"

namespace lab {

/// An instruction that only works on registers, with its operands sorted for doing it many times.
class Operation {
public:
    explicit Operation(const SassInstruction& instruction);

    /// Where the result is not worked out, it is marked as from elsewhere.
    void apply(Registers& registers) const;
    /// The arguments that it multiplies by something that varies, or divides by.
    Origins factorsIn(Registers& registers) const;

private:
    enum Modifier : std::uint8_t {
        U32,
        S32,
        U64,
        S64,
        Bits64,
        X,
        Hi,
        Wide,
        Sx32,
        Left,
        Wrap,
        Ex,
        Or,
        Xor,
        Pand,
        Less,
        Equal,
        Greater,
        Shiftamt,
        All,
        Up,
        Down,
        Bfly,
        ModifierCount
    };
    bool has(Modifier modifier) const { return (m_modifiers >> modifier & 1U) != 0; }
    bool isLong() const { return has(U64) || has(S64) || has(Bits64); }
    void readModifiers();
    bool hasItsOperands() const;

    /// With 32 or 64 bits, as the instruction has, and with the sign extended unless it is unsigned.
    Lanes64 number(Registers& registers, std::size_t source) const;
    /// As an adder takes it: a subtracted value is inverted, and 1 is carried into it.
    Lanes64 addend(Registers& registers, std::size_t source) const;
    LaneMask condition(Registers& registers, std::size_t index) const;
    void give(Registers& registers, const Lanes64& values) const;
    void giveSum(Registers& registers, const Lanes64& sums) const;

    void skipOver(Registers& registers) const;
    void load(Registers& registers) const;
    void add(Registers& registers) const;
    void multiplyAdd(Registers& registers) const;
    void shiftAdd(Registers& registers) const;
    void shift(Registers& registers) const;
    void logic(Registers& registers) const;
    void compare(Registers& registers) const;
    void choose(Registers& registers) const;
    void rearrange(Registers& registers) const;
    void movePredicates(Registers& registers) const;
    void convert(Registers& registers) const;
    void exchange(Registers& registers) const;

    const SassInstruction& m_instruction;
    Sum m_sum;
    std::uint32_t m_modifiers = 0;
    int m_resultWords = 1;
    Operand m_result;
    std::vector<Operand> m_flags; ///< The predicates that it sets.
    std::vector<Operand> m_sources;
    std::vector<Operand> m_conditions; ///< The predicates that it reads.
};

} // namespace lab
