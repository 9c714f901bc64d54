#pragma once

#include "core/code/opcodes.h"

#include <cstdint>
#include <string>
#include <vector>

// A module's machine code, as `nvdisasm --print-line-info-inline --print-instruction-encoding` lists it.

namespace lab {

constexpr std::size_t mostKernelInstructions = 50'000;
constexpr std::size_t mostKernels = 200;

// Uniform registers and predicates are numbered after the others.
constexpr int zeroRegister = 255;
constexpr int firstUniformRegister = 256;
constexpr int registerCount = 512;
constexpr int truePredicate = 7;
constexpr int firstUniformPredicate = 8;
constexpr int predicateCount = 16;

struct Operand {
    enum class Kind : std::uint8_t { Register, Predicate, Number, Constant, Address, Special, Other };
    enum class Special : std::uint8_t {
        ThreadX,
        ThreadY,
        ThreadZ,
        BlockX,
        BlockY,
        BlockZ,
        Lane,
        Zero,
        Other
    };

    Kind kind = Kind::Other;
    Special special = Special::Other;
    bool negated = false;
    bool inverted = false; ///< With ~, or for a predicate with !.
    bool narrow = false;   ///< The register of an address has 32 bits.
    bool kept = false;     ///< With .reuse: the next instruction need not read it again.
    int index = zeroRegister;
    int uniform = zeroRegister; ///< What an address adds to that register.
    int scale = 1;
    int bank = 0;
    std::uint64_t number = 0; ///< For a constant or an address, the offset.
};

constexpr int scoreboards = 6;
constexpr int noScoreboard = 7;

/// What the compiler tells the scheduler. NVIDIA does not document these bits.
struct Control {
    int stallCycles = 0;
    int resultScoreboard = noScoreboard;  ///< Counts the instruction until its result is there.
    int operandScoreboard = noScoreboard; ///< Counts it until it has read its operands.
    unsigned waitMask = 0;                ///< The scoreboards that must be clear before it issues.
};

struct SassInstruction {
    int offset = 0;
    std::string text;
    std::string name; ///< Without the modifiers.
    std::vector<std::string> modifiers;
    Opcode opcode;
    Operand guard{.kind = Operand::Kind::Predicate, .index = truePredicate};
    std::vector<Operand> operands;
    std::string label; ///< What it branches to or calls.
    int target = -1;   ///< The index of that label's instruction, if that is in this kernel.
    Control control;
    std::uint32_t immediateBits = 0;
    int line = 0; ///< In the kernel's file, or 0.

    bool has(std::string_view modifier) const;
    /// Of one thread's load or store.
    int accessBytes() const;
};

struct KernelArgument {
    int offset = 0;
    int bytes = 0;
};

struct SassKernel {
    std::string symbol;
    std::string name;     ///< "sum<4>" for a template's instance, without its parameters.
    std::string file;     ///< Without its folder. Empty if there is no line information.
    int architecture = 0; ///< 90 for sm_90.
    int registers = 0;
    int sharedBytes = 0;
    int mostThreads = 0; ///< From __launch_bounds__, or 0.
    int argumentsAt = 0; ///< In constant bank 0.
    std::vector<KernelArgument> arguments;
    std::vector<std::uint8_t> constants; ///< The compiler's own, in bank 2.
    std::vector<SassInstruction> instructions;
};

/// In the order of their source. Throws Error(BadInput) past a limit, and for code from before sm_70 or
/// without its encodings.
std::vector<SassKernel> readSass(std::string_view listing);

[[noreturn]] void refuseLongListing();

/// One instruction's text, without its offset and its semicolon.
SassInstruction readSassInstruction(std::string_view text);

/// "chase" for _Z5chasePKj.
std::string plainKernelName(const std::string& symbol);

} // namespace lab
