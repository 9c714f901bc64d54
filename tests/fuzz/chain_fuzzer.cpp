// The input is two bytes that pick the warps, the ILP and the queues, and then a chain's text.

#include "core/model/simulator.h"
#include "tests/fuzz/fuzz.h"

#include <algorithm>

namespace lab {
namespace {

/// Empty if the text is refused.
Chain chainOrRefusal(const std::string& text) {
    try {
        return parseChain(text);
    } catch (const ChainError& error) {
        requireThat(error.line() >= 1 && error.line() <= 1 + std::count(text.begin(), text.end(), '\n'),
                    "a mistake is on one of the text's lines");
        return {};
    }
}

std::string inCapitalsWithCrlf(const std::string& text) {
    std::string changed;
    for (const char c : text) {
        if (c == '\n')
            changed += '\r';
        changed += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return changed;
}

/// Follows the first passes, with its own record of when each result is there.
void checkIssues(const Chain& chain, const Sm& sm, int warps, int ilp) {
    Simulator simulator(chain, sm, warps, ilp);
    const std::size_t perPass = chain.size() * ilp;
    std::vector<std::size_t> issued(warps);
    std::vector<Cycle> doneAt(perPass * warps);
    Cycle last = 0;
    for (int step = 0; step < 600; ++step) {
        const Issue issue = simulator.next();
        const std::size_t place = issued.at(issue.warp)++ % perPass;
        const std::span<Cycle> own = std::span(doneAt).subspan(issue.warp * perPass, perPass);
        requireThat(issue.at >= last && issue.doneAt > issue.at, "time runs forwards");
        requireThat(static_cast<std::size_t>(issue.instruction) == place / ilp, "a warp issues in order");
        for (const int input : chain[issue.instruction].inputs) {
            requireThat(issue.at >= own[static_cast<std::size_t>(input) * ilp + place % ilp],
                        "nothing issues before its inputs are there");
        }
        own[place] = issue.doneAt;
        last = issue.at;
    }
}

} // namespace

extern "C" int fuzzChain(const std::uint8_t* data, std::size_t size) {
    FuzzChoices choices{{data, size}};
    const int warps = 1 + static_cast<int>(choices.below(mostModelWarps));
    const int setting = static_cast<int>(choices.below(std::size_t{2} * mostIlp));
    const std::string text(choices.rest.begin(), choices.rest.end());

    const Chain chain = chainOrRefusal(text);
    if (const std::string changed = inCapitalsWithCrlf(text); changed.size() <= mostChainBytes)
        requireThat(chainOrRefusal(changed) == chain, "letter case and line endings change nothing");
    if (chain.empty())
        return 0;
    requireThat(std::ssize(chain) <= mostInstructions, "a chain keeps to its limit");
    for (int index = 1; index < std::ssize(chain); ++index) {
        for (const int input : chain[index].inputs)
            requireThat(input >= 0 && input < index, "only the first instruction needs the pass before");
    }
    checkIssues(chain,
                {.queueing = setting % 2 == 1,
                 .memory = {.spreadShare = 0.2, .spreadShape = {-1, 1}, .queueCycles = 50}},
                warps, 1 + setting / 2);
    return 0;
}

} // namespace lab
