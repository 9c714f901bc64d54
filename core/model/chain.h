#pragma once

#include "core/base/failure.h"

#include <array>
#include <vector>

// The scheduler model's input: what one thread does, again and again. docs/model.md gives the syntax.

namespace lab {

constexpr int bytesPerSector = 32;
/// DRAM is read in bursts of two sectors, and a channel's share of the addresses is a strip of four bursts.
constexpr int bytesPerBurst = 64;
constexpr int burstsPerStrip = 4;
/// Lines of one page come from the same place, and so are early or late together.
constexpr int bytesPerPage = 4096;

/// Counts of strips, by how many of their bursts are wanted, from one to four. Warps that share a strip each
/// count a part of it.
using Strips = std::array<double, burstsPerStrip>;

/// What one warp's load or store asks of the memory.
struct Footprint {
    int cacheLines = 1;
    int pages = 1;           ///< That it reads from. With none, all its sectors are in the SM's cache.
    int firstPage = -1;      ///< Loads of a pass that have the same number share their luck.
    double linesPerPage = 1; ///< With those of the earlier loads that share the page.
    int warpsPerPage = 1;    ///< Neighbours in a block, which share their luck while they keep in step.
    Strips read{0, 1, 0, 0};
    Strips written{};

    bool operator==(const Footprint&) const = default;
};

/// A part of a scheduler that some instructions keep busy for more than their turn.
enum class Pipe { None, Float, Multiply, Integer, Double, Special, Memory };
constexpr std::size_t pipes = 7;

struct Instruction {
    int line = 0;
    std::string operation; ///< In capitals, such as LDG.
    bool isLoad = false;   ///< An asynchronous copy is a load that is waited for passes later.
    bool isStore = false;
    Footprint footprint;
    int cycles = 0; ///< Its latency; 0 takes the SM's.
    /// The instructions whose latest results it needs. Those that do not come before it are of the last pass.
    std::vector<int> inputs;

    // Only machine code has these.
    int count = 1;       ///< A run of arithmetic can be one entry, to save time.
    int stallCycles = 0; ///< Until the warp may issue again.
    Pipe pipe = Pipe::None;
    double pipeCycles = 0;

    bool operator==(const Instruction&) const = default;
};

using Chain = std::vector<Instruction>;

constexpr int mostInstructions = 256;
constexpr std::size_t mostChainBytes = 16'384;

/// A mistake in a chain's text. Its message names the line.
class ChainError : public Error {
public:
    ChainError(int line, const Phrase& problem, const Phrase& nextStep);

    /// Counted from 1.
    int line() const { return m_line; }

private:
    int m_line;
};

/// Throws ChainError.
Chain parseChain(std::string_view text);

} // namespace lab
