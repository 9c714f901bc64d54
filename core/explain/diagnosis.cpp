#include "core/explain/diagnosis.h"

#include <array>
#include <charconv>

namespace lab {

const SassInstruction& instructionOf(const SassKernel& kernel, const KernelReading& reading, int step) {
    return kernel.instructions[reading.pass.steps[step].instruction];
}

Hold holdOf(const SassKernel& kernel, const KernelReading& reading) {
    Hold hold;
    std::optional<Hold> dependent;
    std::optional<Hold> first;   // The first thing that stands between a wait and a later load.
    std::optional<Hold> between; // What has come since the last load.
    for (int step = 0; step < std::ssize(reading.pass.steps); ++step) {
        const SassInstruction& instruction = instructionOf(kernel, reading, step);
        const Role role = instruction.opcode.role;
        const auto access = reading.traffic.accesses.find(step);
        const bool moves = access != reading.traffic.accesses.end() && !access->second.alwaysCached;
        if (hold.loads > 0 && !between && !reading.waits.loadsBack[step].empty())
            between = {Hold::Kind::Registers, hold.line};
        if (between && between->kind != Hold::Kind::MayAlias && moves && role == Role::Store)
            between = {Hold::Kind::MayAlias, instruction.line};
        if (between && between->kind == Hold::Kind::Registers && (role == Role::Branch || role == Role::Exit))
            between = {Hold::Kind::ExitTest, instruction.line};
        if (!moves || role == Role::Store)
            continue;
        if ((reading.pass.steps[step].origins & fromMemory) != 0 && !dependent)
            dependent = {Hold::Kind::Dependent, instruction.line};
        // A load of read-only data could have been moved past the store.
        if (between && between->kind == Hold::Kind::MayAlias && instruction.has("CONSTANT"))
            between = {Hold::Kind::Registers, instruction.line};
        if (between && !first && role == Role::Load)
            first = between;
        between.reset();
        hold = {Hold::Kind::AllInFlight, hold.loads == 0 ? instruction.line : hold.line, hold.loads + 1};
    }
    const bool held = first && reading.waits.mostLoadsInFlight < hold.loads;
    const Hold cause = dependent.value_or(held ? *first : hold);
    return {cause.kind, cause.line, hold.loads};
}

std::optional<int> worstAccess(const KernelReading& reading) {
    std::optional<int> worst;
    int most = 0;
    for (const auto& [step, access] : reading.traffic.accesses) {
        if (const int waste = access.sectors - access.sectorsNeeded();
            !access.isCoalesced() && waste > most) {
            most = waste;
            worst = step;
        }
    }
    return worst;
}

std::string roundedText(double value) {
    std::array<char, 400> text{};
    const int decimals = value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : 3;
    std::string digits(
        text.data(), std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed, decimals).ptr);
    while (digits.find('.') != std::string::npos && (digits.back() == '0' || digits.back() == '.'))
        digits.pop_back();
    return digits;
}

} // namespace lab
