#pragma once

#include "core/explain/explanation.h"
#include "core/protocol/report_json.h"
#include "cuda/student/scratch.h"
#include "tests/cuda/gpu/worker.h"

#include <fstream>
#include <sstream>

// Machine code from the real compiler, by way of the real worker. It needs no GPU.

namespace lab {

/// From the source tree, or where the tests have been copied, from the folder that they are run in.
inline std::string projectText(const std::string& path) {
    std::ifstream file(std::filesystem::exists(LAB_SOURCE_DIR "/" + path) ? LAB_SOURCE_DIR "/" + path : path);
    EXPECT_TRUE(file.is_open()) << path;
    return (std::ostringstream() << file.rdbuf()).str();
}

inline CardModel cardIn(const std::string& path) {
    return fitCard(parseJson(projectText(path)).get<Result>());
}

inline KernelReport reportOn(const KernelRequest& request) {
    const Scratch scratch;
    scratch.write("request", jsonText(request));
    const Message answer =
        decodeMessage(lastLineOf("timeout 280 " + beside("../bin/latency-lab-gpu") + " kernels <'" +
                                 (scratch.folder() / "request").string() + "'"));
    if (const auto* failure = std::get_if<Failure>(&answer))
        throw Error(*failure);
    const auto& report = std::get<KernelReport>(answer);
    EXPECT_TRUE(report.compiler.succeeded()) << report.compiler.output;
    return report;
}

inline std::map<std::string, SassKernel> kernelsOf(const KernelRequest& request) {
    std::map<std::string, SassKernel> kernels;
    for (const SassKernel& kernel : readSass(reportOn(request).listing))
        kernels[kernel.name] = kernel;
    return kernels;
}

inline std::vector<std::string> codesOf(const Explanation& explanation, KernelRemark::Kind kind) {
    std::vector<std::string> codes;
    for (const KernelRemark& remark : explanation.remarks) {
        if (remark.kind == kind)
            codes.push_back(remark.code);
    }
    return codes;
}

class WithDisassembler : public testing::Test {
protected:
    void SetUp() override {
        if (findTool("nvdisasm").empty() || findTool("nvcc").empty())
            GTEST_SKIP() << "There is no nvcc or no nvdisasm here. scripts/setup cuda installs them.";
    }
};

} // namespace lab
