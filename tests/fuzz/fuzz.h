#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>

// Each file here defines one entry point, which CMakeLists.txt links as libFuzzer's. An exception that a
// target lets out is a finding too.

namespace lab {

/// Ends the run, so that libFuzzer keeps the input.
inline void requireThat(bool holds, const char* property) {
    if (holds)
        return;
    std::fprintf(stderr, "Broken property: %s\n", property);
    std::abort();
}

/// The front of an input, as choices.
struct FuzzChoices {
    std::span<const std::uint8_t> rest;

    /// One byte's worth, and 0 once the input is used up.
    unsigned below(std::size_t count) {
        if (rest.empty())
            return 0;
        const auto choice = static_cast<unsigned>(rest.front() % count);
        rest = rest.subspan(1);
        return choice;
    }
};

} // namespace lab
