#include "core/model/launch_lanes.h"
#include "core/model/model_curve.h"
#include "core/model/trace.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <numeric>

namespace lab {
namespace {

int anyFrom(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Sm anySm() {
    return {static_cast<double>(anyFrom(130, 2000)), anyFrom(32, 256) / 4.0, anyFrom(1, 24),
            anyFrom(2, 8) / 2.0};
}

int lineOfMistake(const std::string& text) {
    try {
        parseChain(text);
    } catch (const ChainError& error) {
        EXPECT_THAT(error.failure().message.english,
                    testing::StartsWith("Line " + std::to_string(error.line())));
        return error.line();
    }
    return 0;
}

} // namespace

RC_GTEST_PROP(Model, WithoutQueuesIsLittlesLaw, ()) {
    const Sm sm = anySm();
    const int warps = anyFrom(1, 64);
    const int ilp = anyFrom(1, 8);
    const int fmas = anyFrom(0, 4);
    const auto rate = [&](const std::string& text) {
        return warps * ilp / passCycles(parseChain(text), sm, warps, ilp, Effort::Sketch);
    };
    const auto agrees = [&](double found, double latency, double peak) {
        return std::abs(found / std::min(warps * ilp / latency, peak) - 1) < 0.02;
    };
    RC_ASSERT(agrees(rate("LDG"), sm.latencyCycles, sm.bytesPerCycle / 128));
    RC_ASSERT(agrees(rate("FMA"), sm.arithmeticCycles, sm.arithmeticPerCycle));
    RC_PRE(fmas > 0);
    RC_ASSERT(agrees(rate("LDG\nFMA 6 cycles * " + std::to_string(fmas)), sm.latencyCycles + 6 * fmas,
                     std::min(sm.bytesPerCycle / 128, 1 / (0.25 + fmas / sm.arithmeticPerCycle))));
}

RC_GTEST_PROP(Model, TraceHasNoGapsAndKeepsToTheSchedulers, ()) {
    Sm sm = anySm();
    sm.queueing = *rc::gen::arbitrary<bool>();
    sm.memory = {.spreadShare = 0.2, .spreadShape = {-1, 1}, .queueCycles = 10.0 * anyFrom(0, 12)};
    const int warps = anyFrom(1, 64);
    const Chain chain = parseChain("x = LDG\ny = FMA x, 3 times");
    const Trace trace(chain, sm, warps, anyFrom(1, 4));
    for (const std::vector<Span>& row : trace.rows()) {
        RC_ASSERT(row.back().to == trace.cycles());
        RC_ASSERT(std::adjacent_find(row.begin(), row.end(), [](const Span& a, const Span& b) {
                      return a.to != b.from;
                  }) == row.end());
    }
    const Moment moment = trace.at(trace.issueAfter(trace.cycles() / 2));
    RC_ASSERT(std::accumulate(moment.warpsIn.begin(), moment.warpsIn.end(), 0) == warps);
    RC_ASSERT(!moment.issues.empty());
    RC_ASSERT(moment.issues.size() <= 4U);
}

TEST(Model, NeedsTheLessonsWarps) {
    const auto needed = [](const char* text, double bytesPerCycle) {
        return modelCurve(parseChain(text), {400, bytesPerCycle}, 1, Effort::Sketch).warpsNeeded;
    };
    EXPECT_EQ(needed("LDG 400\nIMUL 6\nIADD 4\nIMUL 6", 4), 13);
    EXPECT_EQ(needed("x = LDG\ny = LDG\nz = FMA x, y, 40 cycles", 8), 14);
    EXPECT_EQ(limitsOf(parseChain("a = LDG\nb = FMA a\nc = LDG\nd = FMA c"), {}).latencyCycles, 804);
    EXPECT_EQ(needed("x = LDG\ny = LDG x\nz = FMA x, y, 40 cycles", 8), 27);
}

TEST(Model, WaitsForTheSlowestLoadAndIssuesInOrder) {
    const Sm uneven{800, 64, 4, 4, true, {.spreadShare = 0.125, .spreadShape = {-1, -1, -1, 3}}};
    const Chain chase = parseChain("LDG");
    EXPECT_NEAR(passCycles(chase, uneven, 1, 1, Effort::Full), 800, 4);
    // Three loads in four take 700 cycles, and the fourth 1100.
    EXPECT_NEAR(passCycles(chase, uneven, 1, 8, Effort::Full), 1100 - 400 * std::pow(0.75, 8), 15);
    EXPECT_EQ(
        passCycles(parseChain("a = LDG\nx = FMA a\nb = LDG\ny = FMA b"), {400, 64}, 1, 1, Effort::Sketch),
        804);
    EXPECT_EQ(
        passCycles(parseChain("a = LDG\nb = LDG\nx = FMA a\ny = FMA b"), {400, 64}, 1, 1, Effort::Sketch),
        404);
}

TEST(Model, LosesTheTailOfBlocksThatEndOneAfterAnother) {
    // A warp issues 100 cycles in every 1000. Ten on a scheduler fill it, so six of sixteen have to wait, and
    // then run by themselves: two rounds of 1000 cycles for what could take 1600.
    const Sm sm{.latencyCycles = 900, .bytesPerCycle = 1000, .arithmeticCycles = 1, .queueing = true};
    const Chain chain = parseChain("LDG\nFMA * 99");
    EXPECT_NEAR(passCycles(chain, sm, 64, 1, Effort::Full), 1600, 30);
    EXPECT_NEAR(passCycles(chain, sm, 64, 1, Effort::Full, {4, Blocks::Life::LongLoop}), 2000, 150);
    EXPECT_NEAR(passCycles(chain, sm, 64, 1, Effort::Full, {4, Blocks::Life::LongLoop, 50}), 1600, 40);
}

TEST(Model, ReplacesShortBlocksNoFasterThanTheCardCan) {
    const Sm sm{.latencyCycles = 700,
                .bytesPerCycle = 1000,
                .queueing = true,
                .blockStartCycles = 160,
                .blockGapCycles = 300};
    const Chain chain = parseChain("LDG\nFMA");
    EXPECT_NEAR(passCycles(chain, sm, 4, 1, Effort::Full, {4, Blocks::Life::OnePass}), 1000, 10);
    EXPECT_NEAR(passCycles(chain, sm, 64, 1, Effort::Full, {4, Blocks::Life::OnePass}), 16 * 160, 10);
}

TEST(Chain, ReadsTheWaysThatPeopleWriteIt) {
    for (const char* text :
         {"x = LDG x\ny = FMA x, 6 cycles, 3 times", "X=load[X];\r\n\r\nY=fma(x) 6 cycles 3 TIMES // on",
          "# first\nLDG\n\tFFMA ×3, 6\n", "x = ldg\nx = fma x x 3 times 6 cycle"})
        EXPECT_EQ(limitsOf(parseChain(text), {}).latencyCycles, 418) << text;
    EXPECT_EQ(limitsOf(parseChain("LDG 1,000"), {}).latencyCycles, 1000);
}

TEST(Chain, PointsAtTheLineOfAMistake) {
    for (const char* line :
         {"y = FMX x", "y = FMA z", "y =", "= FMA", "2y = FMA", "FMA 0 cycles", "FMA 4.5", "FMA -1",
          "FMA 4 4", "FMA * 256", "FMA *", "FMA 99999999999", "FMA scattered", "y = IADD x, 128",
          "y = FMUL x * 2", "LDG 400, IMUL 6", "LDG scattered * 8", "FMA <b>"})
        EXPECT_EQ(lineOfMistake(std::string("x = LDG\n\n") + line + "\nFMA"), 3) << line;
    EXPECT_EQ(lineOfMistake("# nothing"), 1);
    EXPECT_EQ(lineOfMistake("LDG" + std::string(mostChainBytes, ' ')), 1);
}

RC_GTEST_PROP(Chain, AnyWordsRunOrAreRefusedByLine, ()) {
    const std::vector<std::string> words{"x", "y", "=",     "LDG",    "FMA",       "\n", "\nx = LDG", "\nFMA",
                                         "3", "*", "times", "cycles", "scattered", "#",  "\xC3"};
    std::string text = "y = LDG\n";
    for (int count = anyFrom(0, 6); count > 0; --count)
        text += *rc::gen::elementOf(words) + " ";
    if (const int line = lineOfMistake(text); line != 0) {
        RC_ASSERT(line <= std::count(text.begin(), text.end(), '\n') + 1);
    } else {
        const Chain chain = parseChain(text);
        RC_ASSERT(passCycles(chain, {}, 3, 1, Effort::Sketch) >= 0.99 * limitsOf(chain, {}).latencyCycles);
    }
}

TEST(LaunchLanes, FollowTheSlowerOfHostAndGpu) {
    const LengthStep brief{.workUs = 1, .loop = {3.9, 4}, .graph = {2, 3}};
    EXPECT_DOUBLE_EQ(loopLanes(brief, 8).gpu.back().fromUs, 32);
    EXPECT_DOUBLE_EQ(graphLanes(brief, 8).gpu.back().toUs, 18);
    EXPECT_DOUBLE_EQ(brief.overheadPercent(brief.graph), 50);
    const Lanes lengthy = loopLanes({.workUs = 10, .loop = {11, 4}}, 8);
    EXPECT_DOUBLE_EQ(lengthy.host.back().toUs, 32);
    EXPECT_DOUBLE_EQ(lengthy.gpu.back().toUs, 91);
    EXPECT_TRUE(lengthSteps({}).empty());
}

} // namespace lab
