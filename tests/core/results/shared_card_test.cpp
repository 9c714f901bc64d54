#include "core/base/wsl.h"
#include "core/results/buffer_fit.h"
#include "core/results/card_health.h"
#include "tests/support/fault.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace lab {

TEST(CardHealth, TellsBusyFromThrottled) {
    using testing::ElementsAre;
    const auto is = [](Fault fault) { return testing::Field(&Failure::fault, fault); };
    EXPECT_THAT(healthWarnings({1980, 0.02}, {1950, 0}, 1980), ElementsAre());
    EXPECT_THAT(healthWarnings({1980, 0}, {1980, 0.5}, 1980), ElementsAre(is(Fault::Busy)));
    EXPECT_THAT(healthWarnings({900, 0}, {900, 0}, 1590), ElementsAre(is(Fault::Throttled)));
    EXPECT_THAT(healthWarnings({2700, 0}, {2200, 0}, 2500), ElementsAre(is(Fault::Throttled)));
    EXPECT_THAT(healthWarnings({1590, 0}, {1440, 0}, 1590), ElementsAre(is(Fault::Throttled)));
}

TEST(CardHealth, WaitsForACardThatWakesInSteps) {
    const auto settle = [](std::vector<double> clocks) {
        std::size_t taken = 0;
        const auto sample = [&] { return HealthSample{clocks[std::min(taken++, clocks.size() - 1)]}; };
        const double mhz = settledSample(sample, 1590).clockMhz;
        return std::pair(mhz, taken);
    };
    EXPECT_EQ(settle({1590}), std::pair(1590.0, std::size_t{3}));
    EXPECT_EQ(settle({300, 585, 585, 585, 585, 1400, 1400, 1500, 1590}), std::pair(1590.0, std::size_t{11}));
    EXPECT_EQ(settle({585}), std::pair(585.0, std::size_t{40}));
}

TEST(CardHealth, WithholdsLongKernelsOnlyBesideABusyProgram) {
    EXPECT_EQ(faultOf([] { requireWholeCard({1980, 0.04}); }), "none");
    EXPECT_EQ(faultOf([] { requireWholeCard({1980, 4 / 16.7}); }), "busy");
}

TEST(BufferFit, LeavesRoomAndSaysWhy) {
    const auto fitted = [](const CardMemory& memory) {
        const FittedBuffer buffer = fitBuffer(8192, memory);
        return std::to_string(buffer.mib) + " " + buffer.note.value_or("").english;
    };
    EXPECT_EQ(fitted({80'000, 50, 3350, true}), "8192 ");
    EXPECT_THAT(fitted({7000, 32, 256}), testing::ContainsRegex("^5600 .*free memory"));
    EXPECT_THAT(fitted({7000, 32, 256, false, true}), testing::ContainsRegex("^3500 .*Windows"));
    EXPECT_THAT(fitted({7000, 32, 256, true, true}), testing::ContainsRegex("^976 .*turns"));
    EXPECT_THAT(fitted({7000, 32, 0, true}), testing::StartsWith("5600 "));
    EXPECT_EQ(faultOf([&] { fitted({200, 50, 3350}); }), "out_of_memory");
    EXPECT_EQ(faultOf([] { fitBuffer(64, {80'000, 50, 3350}); }), "bad_input");
}

RC_GTEST_PROP(BufferFit, IsOutOfTheCacheAndWithinWhatIsFreeOrRefused, (bool shared, bool wsl)) {
    const auto any = [](int most) -> double { return *rc::gen::resize(100, rc::gen::inRange(1, most)); };
    const CardMemory memory{any(3000), any(128), any(5000), shared, wsl};
    const double asked = any(4000);
    FittedBuffer buffer;
    const std::string fault = faultOf([&] { buffer = fitBuffer(static_cast<std::size_t>(asked), memory); });
    const double room = std::min(asked, 0.8 * memory.freeMib);
    RC_ASSERT((fault == "none") == (room >= 4 * memory.l2Mib));
    const auto mib = static_cast<double>(buffer.mib);
    RC_ASSERT(fault != "none" ||
              (mib >= 4 * memory.l2Mib && mib <= room && buffer.note.has_value() == (mib < asked)));
}

TEST(BufferFit, NoticesWhatLowersThePeak) {
    EXPECT_EQ(shortWalkNote(8000, 4800), std::nullopt);
    EXPECT_THAT(shortWalkNote(619, 3352).value_or("").english, testing::HasSubstr("may read too low"));
    EXPECT_EQ(offCardWarning(220, 256), std::nullopt);
    EXPECT_EQ(offCardWarning(88, 256).value_or(Failure()).fault, Fault::OutOfMemory);
}

TEST(Wsl, ReplacesOnlyTheAdviceThatIsForLinux) {
    for (const Fault fault :
         {Fault::NoDriver, Fault::DriverTooOld, Fault::OutOfMemory, Fault::ProfilerDenied})
        EXPECT_THAT(advisedForWsl(makeFailure(fault, "")).nextStep.english, testing::HasSubstr("Windows"));
    for (const Failure& kept :
         {makeFailure(Fault::NoDevice, "", "Choose GPU 0."), makeFailure(Fault::Busy, "")})
        EXPECT_EQ(advisedForWsl(kept), kept);
}

} // namespace lab
