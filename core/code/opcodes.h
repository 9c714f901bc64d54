#pragma once

#include <cstdint>
#include <string_view>

namespace lab {

/// What an instruction is to the model.
enum class Role : std::uint8_t {
    Unknown,
    Float,
    Multiply, ///< Of integers.
    Integer,
    Uniform, ///< Done once for the warp.
    Double,
    Special, ///< Transcendental functions and conversions.
    Constant,
    Shared, ///< Shared memory and shuffles.
    Load,
    Store,
    AsyncCopy,
    AsyncCommit,
    AsyncWait,
    Branch,
    Call,
    Return,
    Exit,
    Idle, ///< It takes a turn, and changes no register.
    // The model does not cover these.
    Barrier,
    Atomic,
    Tensor,
    Local,
    Texture,
    BulkCopy,
    CacheControl,
    Sleep,
    Jump,
};

/// The instructions whose results are worked out, which are those that addresses and loops are made of.
enum class Sum : std::uint8_t {
    None,
    Move,
    HalfMove,
    Special,
    Constant,
    Add,
    MultiplyAdd,
    ShiftAdd,
    Shift,
    Logic,
    PredicateLogic,
    Compare,
    Select,
    Extreme,
    AddExtreme,
    Absolute,
    Permute,
    Extend,
    Mask,
    CountBits,
    FindBit,
    Reverse,
    SavePredicates,
    LoadPredicates,
    ToFloat,
    Reciprocal,
    ToInteger,
    Shuffle,
    Vote,
};

struct Opcode {
    Role role = Role::Unknown;
    Sum sum = Sum::None;
    bool setsOnlyPredicates = false;
};

/// By its name without modifiers, such as LDG.
Opcode opcodeNamed(std::string_view name);

} // namespace lab
