#include "core/code/sass.h"
#include "core/code/scan.h"

#include <algorithm>
#include <array>

namespace lab {
namespace {

/// R7, URZ or, with the letter P, P3 and UPT.
std::optional<int> takeRegister(std::string_view& text, char letter = 'R') {
    const bool predicate = letter == 'P';
    const int last = predicate ? truePredicate : zeroRegister;
    std::string_view rest = text;
    const bool uniform = skip(rest, "U");
    if (!skip(rest, {&letter, 1}))
        return std::nullopt;
    const auto number = skip(rest, predicate ? "T" : "Z") ? last : takeNumber(rest).value_or(registerCount);
    if (number > static_cast<unsigned>(last))
        return std::nullopt;
    text = rest;
    const auto index = static_cast<int>(number);
    return index + (uniform && index != last ? last + 1 : 0);
}

/// What stands between square brackets, such as R2.64+UR4+-0x10.
bool readTerms(std::string_view terms, Operand& operand) {
    while (!terms.empty()) {
        std::string_view term = takeUntil(terms, "+");
        if (const auto index = takeRegister(term)) {
            (*index >= firstUniformRegister ? operand.uniform : operand.index) = *index;
            operand.narrow = skip(term, ".U32") || operand.narrow;
            operand.scale = skip(term, ".X") ? takeCount(term) : operand.scale;
            skip(term, ".64");
        } else {
            const bool negative = skip(term, "-");
            const std::uint64_t number = takeNumber(term).value_or(0);
            operand.number = negative ? 0 - number : number;
        }
        if (!term.empty())
            return false;
    }
    return true;
}

Operand::Special specialNamed(std::string_view name) {
    // A block's rank in its cluster is 0, because there are no clusters here.
    constexpr std::array names{"SR_TID.X",   "SR_TID.Y",   "SR_TID.Z",  "SR_CTAID.X",
                               "SR_CTAID.Y", "SR_CTAID.Z", "SR_LANEID", "SRZ"};
    return static_cast<Operand::Special>(
        std::find(names.begin(), names.end(), name == "SR_CgaCtaId" ? "SRZ" : name) - names.begin());
}

Operand readOperand(std::string_view text) {
    using Kind = Operand::Kind;
    Operand operand;
    operand.negated = skip(text, "-");
    operand.inverted = skip(text, "~") || skip(text, "!");
    skip(text, "|");
    if (skip(text, "desc["))
        takeUntil(text, "]");
    if (skip(text, "c[")) {
        operand.bank = takeCount(text);
        operand.kind =
            skip(text, "][") && readTerms(takeUntil(text, "]"), operand) ? Kind::Constant : Kind::Other;
    } else if (skip(text, "[")) {
        operand.kind = readTerms(takeUntil(text, "]"), operand) ? Kind::Address : Kind::Other;
    } else if (text.starts_with("SR")) {
        operand.kind = Kind::Special;
        operand.special = specialNamed(text);
    } else if (const auto index = takeRegister(text)) {
        operand.kind = Kind::Register;
        operand.kept = text.find(".reuse") != std::string_view::npos;
        operand.index = *index;
    } else if (const auto predicate = takeRegister(text, 'P')) {
        operand.kind = Kind::Predicate;
        operand.index = *predicate;
    } else if (text.starts_with("0x") || skip(text, "SB")) { // A decimal number is a float.
        const std::uint64_t number = takeNumber(text).value_or(0);
        operand = {.kind = Kind::Number, .number = operand.negated ? 0 - number : number};
    }
    return operand;
}

} // namespace

bool SassInstruction::has(std::string_view modifier) const {
    return std::find(modifiers.begin(), modifiers.end(), modifier) != modifiers.end();
}

int SassInstruction::accessBytes() const {
    return has("256")                 ? 32
           : has("128")               ? 16
           : has("64")                ? 8
           : has("U16") || has("S16") ? 2
           : has("U8") || has("S8")   ? 1
                                      : 4;
}

SassInstruction readSassInstruction(std::string_view text) {
    constexpr std::size_t mostCharacters = 400;
    constexpr std::size_t mostParts = 12;
    text = withoutBlanks(text).substr(0, mostCharacters);
    SassInstruction instruction{.text = std::string(text)};
    if (skip(text, "@"))
        instruction.guard = readOperand(takeUntil(text, " "));
    std::string_view name = takeUntil(text, " ");
    instruction.name = takeUntil(name, ".");
    while (!name.empty() && instruction.modifiers.size() < mostParts)
        instruction.modifiers.emplace_back(takeUntil(name, "."));
    if (instruction.guard.kind == Operand::Kind::Predicate)
        instruction.opcode = opcodeNamed(instruction.name);
    std::string_view operands = takeUntil(text, "`(");
    instruction.label = takeUntil(text, ")");
    while (!withoutBlanks(operands).empty() && instruction.operands.size() < mostParts)
        instruction.operands.push_back(readOperand(withoutBlanks(takeUntil(operands, ","))));
    return instruction;
}

} // namespace lab
