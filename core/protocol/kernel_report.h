#pragma once

#include "core/protocol/report.h"

// Any kernels, on their way to the worker to be compiled, disassembled and timed. core/explain/ reads what
// comes back.

namespace lab {

/// Of the file and its headers together.
constexpr std::size_t mostKernelFileBytes = std::size_t{2} << 20U;
constexpr std::size_t mostKernelHeaders = 100;
constexpr std::size_t mostListingBytes = std::size_t{16} << 20U;

enum class KernelFormat { Cuda, Ptx, Cubin };

/// "cu", "ptx" or "cubin", as its files end.
std::string formatName(KernelFormat format);

struct KernelRequest {
    KernelFormat format = KernelFormat::Cuda;
    std::string code;                           ///< A cubin is in hexadecimal.
    std::map<std::string, std::string> headers; ///< By their paths from the file's folder.
    std::string computeCapability;              ///< To build for, without a device.
    std::optional<int> device;
    std::string calibratedCard; ///< A device of another name is calibrated.
    bool run = false;           ///< It is a whole program, to be run on the device.
    int seconds = usualProgramSeconds;

    bool operator==(const KernelRequest&) const = default;
};

struct KernelReport {
    KernelRequest request;
    Source source = Source::Gpu;
    std::optional<Device> device;
    Exit compiler; ///< Or the disassembler, if that is what failed.
    std::string listing;
    std::optional<Exit> program; ///< Or the linker, likewise.
    std::vector<TimedKernel> timed;
    std::optional<Result> calibration;
    std::vector<Phrase> notes; ///< What could not be measured, and why.

    bool operator==(const KernelReport&) const = default;
};

} // namespace lab
