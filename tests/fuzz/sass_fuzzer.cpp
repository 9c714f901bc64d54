// The input is a byte that picks the block's size, and then a listing of machine code.

#include "core/explain/explanation.h"
#include "core/explain/likely_launch.h"
#include "core/results/json.h"
#include "tests/fuzz/fuzz.h"

#include <cmath>
#include <fstream>

namespace lab {

extern "C" int fuzzSass(const std::uint8_t* data, std::size_t size) {
    static const CardModel card =
        fitCard(Json::parse(std::ifstream("resources/recordings/calibrate.jsonl")).get<Result>());
    FuzzChoices choices{{data, size}};
    const std::size_t choice = choices.below(256);
    const std::string listing(choices.rest.begin(), choices.rest.end());
    std::vector<SassKernel> kernels;
    try {
        kernels = readSass(listing);
    } catch (const Error&) {
        return 0;
    }
    // Following a warp takes far longer than reading, and the model longer still. Any change draws a new lot.
    const std::size_t lot = std::hash<std::string>()(listing);
    for (const SassKernel& kernel : kernels) {
        const Program program(kernel);
        if (lot % 16 != 0)
            continue;
        const int threads = 1 + static_cast<int>(choice) * 4;
        KernelReading reading{.pass = likelyHotPass(program, blockFor(kernel, threads))};
        reading.traffic = trafficOf(program, reading.pass, 1e6);
        reading.waits = waitsOf(kernel, reading.pass, reading.traffic);
        const KernelChain chain = chainOf(kernel, reading, card.sm, 90);
        requireThat(std::fmod(chain.instructions, static_cast<double>(reading.pass.steps.size())) == 0,
                    "no instruction is lost");
        for (const SassInstruction& instruction : kernel.instructions)
            requireThat(instruction.opcode.role != Role::Unknown || !reading.pass.obstacles.empty(),
                        "an unknown instruction is an obstacle");
        if (lot % 512 != 0)
            continue;
        for (const SpeedPoint& point : explain(kernel, card, {.threads = threads}).points)
            requireThat(std::isfinite(point.gbPerS.value_or(0)) && point.instructionsPerCycle > 0 &&
                            point.instructionsPerCycle < 4.5,
                        "a speed is one that an SM can have");
    }
    return 0;
}

} // namespace lab
