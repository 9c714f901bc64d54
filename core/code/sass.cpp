#include "core/code/sass.h"

#include "core/code/scan.h"
#include "core/protocol/kernel_report.h"

#include <algorithm>
#include <cxxabi.h>
#include <map>
#include <memory>

namespace lab {
namespace {

/// They are in the instruction's second word, from bit 41: the stall, a bit to yield, and the scoreboards.
Control controlOf(std::uint64_t secondWord) {
    const auto bits = static_cast<unsigned>(secondWord >> 41U);
    return {static_cast<int>(bits & 15U), static_cast<int>(bits >> 5U & 7U),
            static_cast<int>(bits >> 8U & 7U), bits >> 11U & 63U};
}

[[noreturn]] void refuseListing(const Phrase& why) {
    throw Error(Fault::BadInput, why, phrase("Give a file with only the kernels that you want explained."));
}

class ListingReader {
public:
    void take(std::string_view line) {
        if (skip(line, ".section")) {
            if (line.starts_with(' ') || line.starts_with('\t'))
                beginSection(withoutBlanks(takeUntil(line, ",")));
        } else if (skip(line, ".target") || skip(line, ".headerflags")) {
            takeUntil(line, line.find("sm_") == std::string_view::npos ? "EF_CUDA_SM" : "sm_");
            m_architecture = std::max(m_architecture, takeCount(line));
        } else if (m_section == Section::Code) {
            takeCode(line);
        } else if (m_section == Section::Attributes) {
            takeAttribute(line);
        } else if (m_section == Section::Constants) {
            takeConstants(line);
        } else if (m_section == Section::Shared && skip(line, ".zero")) {
            line = withoutBlanks(line);
            m_function->kernel.sharedBytes =
                std::min(1 << 24, m_function->kernel.sharedBytes + takeCount(line));
        }
    }

    std::vector<SassKernel> finish() {
        std::vector<SassKernel> kernels;
        for (auto& [symbol, function] : m_functions) {
            if (function.isKernel && !function.kernel.instructions.empty())
                kernels.push_back(finished(symbol, std::move(function)));
        }
        if (kernels.size() > mostKernels)
            refuseListing(phrase("There are more than %1 kernels.", mostKernels));
        std::stable_sort(kernels.begin(), kernels.end(), [](const SassKernel& a, const SassKernel& b) {
            return std::pair(a.file, a.instructions.front().line) <
                   std::pair(b.file, b.instructions.front().line);
        });
        return kernels;
    }

private:
    enum class Section { Other, Code, Attributes, Constants, Shared };
    struct Function {
        SassKernel kernel;
        bool isKernel = false;
        std::size_t encoded = 0;
        std::map<std::string, int, std::less<>> labels;
    };

    void beginSection(std::string_view name) {
        m_section = skip(name, ".text.")           ? Section::Code
                    : skip(name, ".nv.info")       ? Section::Attributes
                    : skip(name, ".nv.constant2.") ? Section::Constants
                    : skip(name, ".nv.shared.")    ? Section::Shared
                                                   : Section::Other;
        if (m_section == Section::Attributes)
            skip(name, ".");
        m_function = &m_functions[std::string(m_section == Section::Other ? "" : name)];
        m_line = 0;
        m_places.clear();
    }

    /// An attribute is a comment with its name, two values that say its form, and then its own.
    void takeAttribute(std::string_view line) {
        if (skip(line, "//----- nvinfo : EIATTR_")) {
            m_attribute = line;
            m_values.clear();
        }
        if (!skip(line, "/*"))
            return;
        takeUntil(line, "*/");
        line = withoutBlanks(line);
        line = withoutBlanks(line.substr(std::min(line.size(), line.find_first_of(" \t"))));
        if (skip(line, "index@("))
            m_indexed = takeUntil(line, ")");
        std::uint64_t value = 0; // Bytes are listed from the lowest.
        for (unsigned shift = 0; shift < 32 && !line.empty(); shift += 8, skip(line, ", "))
            value |= takeNumber(line).value_or(0) << shift;
        m_values.push_back(static_cast<int>(value & 0x7FFF'FFFFU));

        SassKernel& kernel = m_function->kernel;
        const std::size_t count = m_values.size();
        constexpr int mostArgumentBytes = 32'768;
        if (m_attribute == "REGCOUNT" && count == 4)
            m_functions[m_indexed].kernel.registers = std::min(m_values[3], zeroRegister);
        else if (m_attribute == "PARAM_CBANK" && count == 4)
            kernel.argumentsAt = m_values[3] % mostArgumentBytes;
        else if (m_attribute == "KPARAM_INFO" && count == 6)
            kernel.arguments.push_back({m_values[4] % mostArgumentBytes, m_values[5] >> 18});
        else if ((m_attribute == "MAX_THREADS" || m_attribute == "REQNTID") && count >= 3 && count <= 5)
            kernel.mostThreads =
                std::min(1024, (count == 3 ? 1 : kernel.mostThreads) * std::min(m_values.back(), 1024));
    }

    void takeConstants(std::string_view line) {
        if (!skip(line, "/*"))
            return;
        std::vector<std::uint8_t>& constants = m_function->kernel.constants;
        const bool follows = takeCount(line, 16) == std::ssize(constants);
        // Anything but bytes is an address that is not known yet, and nothing after that is read.
        for (takeUntil(line, ".byte\t"); follows && !line.empty(); takeUntil(line, ", "))
            constants.push_back(static_cast<std::uint8_t>(takeCount(line)));
    }

    void takeCode(std::string_view line) {
        std::vector<SassInstruction>& instructions = m_function->kernel.instructions;
        if (skip(line, "//## File \"")) {
            const std::string_view path = takeUntil(line, "\", line ");
            m_places.emplace_back(path.substr(path.find_last_of("/\\") + 1), takeCount(line));
        } else if (skip(line, "/* ")) {
            if (const auto word = takeNumber(line); word && m_function->encoded + 1 == instructions.size())
                instructions[m_function->encoded++].control = controlOf(*word);
        } else if (skip(line, "/*")) {
            takeInstruction(line);
        } else if (line.ends_with(':')) {
            m_function->labels.emplace(line.substr(0, line.size() - 1), instructions.size());
        } else if (line.find("STO_CUDA_ENTRY") != std::string_view::npos) {
            m_function->isKernel = true;
        }
    }

    void takeInstruction(std::string_view line) {
        SassKernel& kernel = m_function->kernel;
        if (kernel.instructions.size() == mostKernelInstructions)
            refuseListing(phrase("A kernel has more than %1 instructions.", mostKernelInstructions));
        // Places are listed from the innermost inlined call out to the kernel.
        if (kernel.file.empty() && !m_places.empty())
            kernel.file = m_places.back().first;
        const auto own = std::find_if(m_places.begin(), m_places.end(),
                                      [&](const auto& place) { return place.first == kernel.file; });
        m_line = own == m_places.end() ? m_line : own->second;
        m_places.clear();

        const int offset = takeCount(line, 16);
        skip(line, "*/");
        SassInstruction& instruction =
            kernel.instructions.emplace_back(readSassInstruction(takeUntil(line, ";")));
        takeUntil(line, "/* ");
        instruction.immediateBits = static_cast<std::uint32_t>(takeNumber(line).value_or(0) >> 32U);
        instruction.offset = offset;
        instruction.line = m_line;
    }

    SassKernel finished(const std::string& symbol, Function function) const {
        SassKernel& kernel = function.kernel;
        if (m_architecture < 70 || function.encoded != kernel.instructions.size()) {
            throw Error(Fault::BadInput,
                        phrase("The machine code is from before compute capability 7.0, or is not whole."),
                        phrase("Give the source, or build it for a newer card."));
        }
        kernel.symbol = symbol;
        kernel.name = plainKernelName(symbol);
        kernel.architecture = m_architecture;
        // From sm_90 the section includes what the system reserves for each block.
        if (m_architecture >= 90)
            kernel.sharedBytes = std::max(0, kernel.sharedBytes - 1024);
        std::sort(kernel.arguments.begin(), kernel.arguments.end(),
                  [](const KernelArgument& a, const KernelArgument& b) { return a.offset < b.offset; });
        for (SassInstruction& instruction : kernel.instructions) {
            const auto label = function.labels.find(instruction.label);
            if (label != function.labels.end() && label->second < std::ssize(kernel.instructions))
                instruction.target = label->second;
        }
        return std::move(kernel);
    }

    std::map<std::string, Function> m_functions;
    Function* m_function = nullptr;
    Section m_section = Section::Other;
    int m_architecture = 0;
    std::string m_attribute;
    std::string m_indexed;
    std::vector<int> m_values;
    std::vector<std::pair<std::string_view, int>> m_places;
    int m_line = 0;
};

} // namespace

void refuseLongListing() {
    refuseListing(phrase("The listing of the machine code is longer than %1 MiB.", mostListingBytes >> 20U));
}

std::vector<SassKernel> readSass(std::string_view listing) {
    if (listing.size() > mostListingBytes)
        refuseLongListing();
    ListingReader reader;
    while (!listing.empty())
        reader.take(withoutBlanks(takeUntil(listing, "\n")));
    return reader.finish();
}

std::string plainKernelName(const std::string& symbol) {
    constexpr std::size_t mostCharacters = 200;
    constexpr std::size_t mostMangled = 4096;
    const bool mangled = symbol.starts_with("_Z") && symbol.size() <= mostMangled;
    const std::unique_ptr<char, decltype(&std::free)> plain(
        mangled ? abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr) : nullptr, std::free);
    std::string_view name = plain ? plain.get() : symbol.c_str();
    skip(name, "void ");
    skip(name, "(anonymous namespace)::");
    for (int depth = name.ends_with(')') ? 0 : -1; depth >= 0 && !name.empty(); name.remove_suffix(1)) {
        depth += name.back() == ')' ? 1 : name.back() == '(' ? -1 : 0;
        depth = depth == 0 ? -1 : depth;
    }
    return std::string(name.substr(0, mostCharacters));
}

} // namespace lab
