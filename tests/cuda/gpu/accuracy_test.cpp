#include "core/base/statistics.h"
#include "tests/cuda/gpu/compiled.h"

namespace lab {

// The kernels were written without sight of the model, and nothing in it is fitted to them.
// scripts/record-accuracy measures them.
TEST_F(WithDisassembler, PredictsKernelsThatItWasNotBuiltOn) {
    const auto kernels =
        kernelsOf({.code = projectText("tests/cuda/accuracy/kernels.cu"), .computeCapability = "9.0"});
    EXPECT_GE(kernels.size(), 25U);
    for (const std::string name : {"h100", "h200"}) {
        const CardModel card = cardIn("tests/cuda/accuracy/" + name + ".json");
        std::string table = projectText("tests/cuda/accuracy/" + name + ".csv");
        std::ranges::replace(table, ',', ' ');
        std::istringstream rows(table);
        std::map<std::string, Explanation> explained;
        std::vector<std::pair<double, std::string>> errors;
        std::string kernel;
        int threads = 0;
        int warps = 0;
        for (double gbPerS = 0; rows >> kernel >> threads >> warps >> gbPerS;) {
            if (kernel ==
                "chebyshev_double") // It led to the model's rule for doubles, so it is no longer unseen.
                continue;
            if (!explained.contains(kernel))
                explained[kernel] = explain(kernels.at(kernel), card, {.threads = threads});
            const auto point = std::ranges::find(explained[kernel].points, warps, &SpeedPoint::warps);
            // A point that is missing or declined counts as wholly wrong.
            const double error =
                point == explained[kernel].points.end() ? -1 : point->gbPerS.value_or(0) / gbPerS - 1;
            errors.emplace_back(std::abs(error), kernel + " at " + std::to_string(warps) + " warps: " +
                                                     std::to_string(std::lround(100 * error)) + "%");
        }
        ASSERT_EQ(explained.size() + 1, kernels.size());
        std::ranges::sort(errors);
        const double median = errors[errors.size() / 2].first;
        const auto within = std::ranges::count_if(errors, [](const auto& one) { return one.first <= 0.15; });
        std::cout << name << ": " << errors.size() << " points, median " << 100 * median << "%, " << within
                  << " within 15%. The worst:\n";
        for (std::size_t rank = 1; rank <= 12; ++rank)
            std::cout << "  " << errors[errors.size() - rank].second << '\n';
        EXPECT_LE(median, 0.05) << name;
        EXPECT_GE(10 * within, 9 * std::ssize(errors)) << name;
    }
}

TEST_F(OnGpu, AProgramIsTimedAtEachOccupancyAndAgreesWithTheModel) {
    if (findTool("nvdisasm").empty())
        GTEST_SKIP() << "There is no nvdisasm here.";
    const KernelReport report =
        reportOn({.code = projectText("resources/kernels/sum.cu"), .device = 0, .run = true});
    ASSERT_EQ(report.timed.size(), 1U);
    ASSERT_TRUE(report.calibration.has_value());
    const Explanation found =
        explain(readSass(report.listing).at(0), fitCard(report.calibration.value_or(Result())),
                {.timed = &report.timed.front()});
    ASSERT_GE(found.measured.size(), 4U);
    EXPECT_EQ(found.measured.back().warps, 4);
    for (const MeasuredPoint& point : found.measured) {
        EXPECT_NEAR(point.gbPerS.value_or(0) * point.us * 1000 / (4 << 28), 1, 0.01);
        EXPECT_NEAR(point.predictedGbPerS.value_or(0) / point.gbPerS.value_or(1), 1, 0.15) << point.warps;
    }
    EXPECT_TRUE(found.counters ? std::abs(found.counters->dramBytes / (4 << 28) - 1) < 0.05
                               : !report.notes.empty());
}

TEST_F(OnGpu, TheLongestLaunchIsTimedAndAFaultyProgramIsNot) {
    if (findTool("nvdisasm").empty())
        GTEST_SKIP() << "There is no nvdisasm here.";
    const auto measured = [](const std::string& calls) {
        return reportOn({.code = R"(
            struct Span { char tag; float* data; size_t count; };
            namespace { template <int By> __global__ void fill(bool on, Span span) {
                const size_t i = blockIdx.x * size_t{blockDim.x} + threadIdx.x;
                if (on && i < span.count) span.data[i] = By;
            } }
            int main() { float* data; cudaMalloc(&data, 4 << 26); )" +
                                 calls + " cudaDeviceReset(); }",
                         .device = 0,
                         .run = true,
                         .seconds = 5});
    };
    const KernelReport report = measured(
        "fill<2><<<1, 32>>>(true, {1, data, 32}); fill<2><<<1 << 18, 256>>>(true, {1, data, 1 << 26});");
    ASSERT_EQ(report.timed.size(), 1U);
    EXPECT_EQ(report.timed.front().launch.grid.x, 1 << 18);
    const SassKernel kernel = readSass(report.listing).at(0);
    EXPECT_EQ(kernel.symbol, report.timed.front().symbol);
    EXPECT_EQ(bytesOfLaunch(Program(kernel), report.timed.front().launch), 4 << 26);

    for (const auto& [calls, said] : std::map<std::string, std::string>{
             {"fill<2><<<1, 32>>>(true, {1, nullptr, 32});", "cudaErrorIllegalAddress"},
             {"fill<2><<<1, 2048>>>(true, {1, data, 32});", "cudaErrorInvalid"},
             {"if (data) return 1; fill<2><<<1, 32>>>(true, {1, data, 32});", "did not end well"},
             {"void absent(); absent(); fill<2><<<1, 32>>>(true, {});", "cannot be linked"}}) {
        const KernelReport faulty = measured(calls);
        EXPECT_THAT(faulty.timed, testing::IsEmpty());
        EXPECT_THAT(faulty.notes.at(0).english, testing::HasSubstr(said));
        EXPECT_EQ(readSass(faulty.listing).size(), 1U);
    }
}

} // namespace lab
