#include "cuda/student/disassembly.h"

#include "core/code/sass.h"
#include "core/code/scan.h"
#include "cuda/student/toolchain.h"

#include <algorithm>

namespace lab {
namespace {

/// Without the sections for debuggers, the scratch folder's name, and the blanks that line the columns up.
std::string condensed(std::string_view listing, const std::string& folder) {
    std::string kept;
    bool wanted = true;
    while (!listing.empty()) {
        std::string_view line = withoutBlanks(takeUntil(listing, "\n"));
        if (line.starts_with(".section\t"))
            wanted = std::ranges::any_of(
                std::array{".text.", ".nv.info", ".nv.constant2.", ".nv.shared."},
                [&](const char* name) { return line.find(name) != std::string_view::npos; });
        if (!wanted || line.empty() || line.starts_with(".align") || line.starts_with("//------"))
            continue;
        while (!line.empty()) {
            const std::string_view part = takeUntil(line, folder + "/");
            std::unique_copy(part.begin(), part.end(), std::back_inserter(kept),
                             [](char a, char b) { return a == ' ' && b == ' '; });
        }
        kept += '\n';
    }
    return kept;
}

} // namespace

Disassembly disassembleCubin(const Scratch& scratch, const std::string& nvdisasm, bool fromPtx) {
    std::string cubin = "program.cubin";
    for (const auto& entry : std::filesystem::directory_iterator(scratch.folder()))
        cubin = entry.path().extension() == ".cubin" ? entry.path().filename().string() : cubin;
    const char* lines = fromPtx ? "--print-line-info-ptx" : "--print-line-info-inline";
    const Exit dump = runStage(scratch, phrase("Disassembling"), 0.2,
                               {{nvdisasm, lines, "--print-instruction-encoding", cubin},
                                {},
                                compilerSeconds,
                                8 * mostListingBytes});
    if (dump.how == Exit::How::TooMuchOutput)
        refuseLongListing();
    if (!dump.succeeded())
        return {{dump.how, dump.status, dump.output.substr(0, 2000)}};
    std::string listing = condensed(dump.output, scratch.folder());
    if (listing.size() > mostListingBytes)
        refuseLongListing();
    return {{}, std::move(listing)};
}

void writeArguments(const Scratch& scratch, const std::string& listing) {
    std::string arguments;
    for (const SassKernel& kernel : readSass(listing)) {
        arguments += kernel.symbol;
        for (const KernelArgument& argument : kernel.arguments)
            arguments += " " + std::to_string(argument.offset) + " " + std::to_string(argument.bytes);
        arguments += "\n";
    }
    scratch.write("arguments.txt", arguments);
}

} // namespace lab
