#pragma once

#include "cuda/student/scratch.h"

namespace lab {

struct Disassembly {
    Exit exit; ///< Its output is kept only if it failed.
    std::string listing;
};

/// Of the one cubin in the folder, with the lines of its PTX or of its source. Throws Error(BadInput) if the
/// listing is too long.
Disassembly disassembleCubin(const Scratch& scratch, const std::string& nvdisasm, bool fromPtx);

/// What carried/stopwatch.cpp needs to know of a listing's kernels, as it reads it.
void writeArguments(const Scratch& scratch, const std::string& listing);

} // namespace lab
