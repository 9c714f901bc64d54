#include "core/base/statistics.h"
#include "core/results/json.h"
#include "tests/cuda/gpu/worker.h"

#include <future>

namespace lab {

TEST(Worker, RefusesBadParametersBeforeItOpensAGpu) {
    for (const char* arguments :
         {"chase --set ilp=9", "chase --set ilp", "launch --set launches=nan", "nothing", ""})
        EXPECT_EQ(faultOf([&] { measure(arguments); }), "bad_input") << arguments;
}

TEST(Worker, TellsAnOldDriverFromNone) {
    const Failure old = failureOf([] { measure("launch", "LD_LIBRARY_PATH=" + beside("old_cuda")); });
    EXPECT_EQ(faultCode(old.fault), "driver_too_old");
    EXPECT_THAT(old.message.english, testing::HasSubstr("11.4"));
    EXPECT_THAT(faultOf([] { measure("launch", "CUDA_VISIBLE_DEVICES=-1"); }),
                testing::AnyOf("no_driver", "no_device"));
}

TEST(Worker, SendsAUserOfWslToWindowsForTheDriver) {
    const std::string old = "LD_LIBRARY_PATH=" + beside("old_cuda");
    const Failure failure =
        failureOf([&] { measure("launch", old + " LD_PRELOAD=" + beside("libwsl_kernel.so")); });
    EXPECT_THAT(failure.nextStep.english, testing::HasSubstr("driver in Windows"));
}

TEST(Worker, NamesTheCauseOfACudaError) {
    EXPECT_EQ(faultOf([] { check(cudaErrorNoKernelImageForDevice, ""); }), "no_kernel_image");
    EXPECT_EQ(faultOf([] { check(cudaErrorMemoryAllocation, ""); }), "out_of_memory");
    EXPECT_EQ(faultOf([] { check(cudaErrorDevicesUnavailable, ""); }), "busy");
    EXPECT_EQ(faultOf([] { check(cudaErrorIllegalAddress, ""); }), "cuda_error");
}

TEST_F(OnGpu, LaunchAndGraphAgreeWithAPlainProgram) {
    for (const std::string experiment : {"launch", "graph"}) {
        // Taking turns, so that both see the same machine.
        std::map<std::string, std::vector<double>> plain;
        std::map<std::string, std::vector<double>> ours;
        for (int turn = 0; turn < 3; ++turn) {
            const Json figures = parseJson(lastLineOf(beside("plain_launch") + " " + experiment));
            const Result result = measure(experiment);
            for (const auto& [name, value] : figures.items()) {
                plain[name].push_back(value);
                ours[name].push_back(figure(result, name));
            }
        }
        ASSERT_EQ(plain.size(), 2U);
        for (const auto& [name, values] : plain) {
            std::cout << name << ": worker " << spreadOf(ours[name]).median << ", plain "
                      << spreadOf(values).median << '\n';
            EXPECT_NEAR(spreadOf(ours[name]).median / spreadOf(values).median, 1, 0.1) << name;
        }
    }
}

TEST_F(OnGpu, ChaseFillsTheMemoryOnlyFromTheWholeGpu) {
    EXPECT_EQ(measure("chase").figure("plateau_warps"), std::nullopt);
    const Result best = measure("chase --set scope=gpu --set ilp=8 --set adjacent=8");
    const double share = figure(best, "peak_gb_per_s") / figure(best, "copy_gb_per_s");
    std::cout << "chase: " << figure(best, "peak_gb_per_s") << " GB/s, " << 100 * share << "% of a copy\n";
    EXPECT_GE(share, 0.95);
    EXPECT_LE(share, 1.2) << "Faster than the memory: the cache was measured.";
    EXPECT_NE(best.figure("plateau_warps"), std::nullopt);
}

TEST_F(OnGpu, LatencySeparatesTheLevels) {
    const Result result = measure("latency");
    EXPECT_GT(figure(result, "l2_cycles"), 2 * figure(result, "l1_cycles"));
    EXPECT_GT(figure(result, "dram_cycles"), 1.4 * figure(result, "l2_cycles"));
}

TEST_F(OnGpu, FmasNeedFourCyclesOfWarps) {
    const Result result = measure("volkov");
    // Turing and the A100 start two warp FMAs a cycle; later cards four.
    const bool narrow = result.device.computeCapability == "7.5" || result.device.computeCapability == "8.0";
    EXPECT_NEAR(figure(result, "arithmetic_warps"), narrow ? 8 : 16, 1);
    EXPECT_GT(figure(result, "mix128_warps"), figure(result, "arithmetic_warps"));
}

TEST_F(OnGpu, TheCuspLiesWhereThePeaksBalance) {
    const Result result = measure("cusp");
    const double balanced =
        figure(result, "arithmetic_peak_per_cycle") / figure(result, "memory_peak_per_cycle");
    EXPECT_NEAR(figure(result, "cusp_fmas") / balanced, 1, 0.15);
    // There the needs of the two units add.
    const double both = figure(result, "memory_warps") + figure(result, "arithmetic_warps");
    EXPECT_NEAR(figure(result, "cusp_warps") / both, 1, 0.15);
}

TEST_F(OnGpu, BuffersFitTheFreeMemoryOrSayWhyNot) {
    const DeviceArray<char> most = leaveFree(2000);
    const Result fitted = measure("chase --set scope=gpu");
    EXPECT_LT(figure(fitted, "buffer_mib"), 2000);
    EXPECT_THAT(fitted.notes, testing::Contains(testing::HasSubstr("to fit")));
    const DeviceArray<char> rest = leaveFree(32);
    EXPECT_EQ(faultOf([] { measure("chase"); }), "out_of_memory");
    EXPECT_EQ(cudaGetLastError(), cudaSuccess);
}

TEST_F(OnGpu, ASmallBufferGivesThePeakOfALargeOne) {
    const std::string chase = "chase --set scope=gpu --set ilp=8";
    const double large = figure(measure(chase), "peak_gb_per_s");
    const double small = figure(measure(chase + " --set buffer_mib=619"), "peak_gb_per_s");
    std::cout << "chase: " << small << " GB/s with a small buffer, and " << large << " with a large one\n";
    EXPECT_NEAR(small / large, 1, 0.05);
}

TEST_F(OnGpu, NoticesAnotherProgramOnTheCard) {
    auto other =
        std::async(std::launch::async, [] { return measure("latency --set loads=65536 --set repeats=6"); });
    other.wait_for(std::chrono::milliseconds(700));
    EXPECT_THAT(measure("chase").warnings, testing::Contains(testing::Field(&Failure::fault, Fault::Busy)));
}

TEST_F(OnGpu, RunsFromPtxOrSaysThatItHasNoCode) {
    EXPECT_EQ(faultOf([] { measure("launch --set launches=1000", "CUDA_FORCE_PTX_JIT=1"); }), "none");
    EXPECT_EQ(faultOf([] {
                  measure("launch", "CUDA_FORCE_PTX_JIT=1 CUDA_DISABLE_PTX_JIT=1 CUDA_CACHE_DISABLE=1");
              }),
              "no_kernel_image");
    EXPECT_EQ(faultOf([] { measure("launch --device 999"); }), "no_device");
}

TEST_F(OnGpu, ComputeSanitizerFindsNothing) {
    if (lastLineOf("command -v compute-sanitizer").empty())
        GTEST_SKIP() << "compute-sanitizer is not on the PATH.";
    const std::string small = " --set repeats=1 --set buffer_mib=";
    for (const std::string tool : {"memcheck", "initcheck", "racecheck", "synccheck"}) {
        for (const std::string& arguments :
             {std::string("launch --set launches=100"),
              std::string("graph --set repeats=1 --set sweep_to=4 --set nodes=16"),
              "latency --set loads=1024" + small + "512", "volkov" + small + "512", "ilp" + small + "512",
              "calibrate" + small + "512", "cusp" + small + "512",
              "chase --set scope=gpu --set ilp=3 --set adjacent=5" + small + "512",
              "chase --set pattern=scattered --set ilp=8" + small + "512"}) {
            EXPECT_TRUE(passesSanitizer(tool, arguments)) << tool << ": " << arguments;
        }
    }
}

} // namespace lab
