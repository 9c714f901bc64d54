#include "core/results/buffer_fit.h"
#include "core/results/step_time.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace lab {

TEST(StepTime, LeavesOutTheStartOfAShortLaunch) {
    const auto launch = [](unsigned most) {
        const unsigned steps = std::min(most, 37U);
        return TimedLaunch{steps, 9 + 2.9 * steps};
    };
    EXPECT_NEAR(stepTime(launch, 5, false).minimum, 2.9, 1e-9);
}

TEST(StepTime, MakesNoFurtherLaunchesWhereTheyAreLong) {
    int launches = 0;
    const auto launch = [&](unsigned steps) {
        ++launches;
        return TimedLaunch{steps, 9 + 0.4 * steps};
    };
    EXPECT_NEAR(stepTime(launch, 5, false).minimum, 0.4, 0.003);
    EXPECT_EQ(launches, 6);
}

TEST(StepTime, FitsBetweenTheTurnsOfASharedCard) {
    std::vector<double> lengths;
    const auto launch = [&](unsigned steps) {
        lengths.push_back(9 + 3.0 * steps);
        return TimedLaunch{steps, lengths.back()};
    };
    stepTime(launch, 3, true);
    lengths.erase(lengths.begin()); // The warm-up shows how long a step takes.
    EXPECT_THAT(lengths, testing::Each(testing::DoubleNear(sharedLaunchUs, 20)));
}

RC_GTEST_PROP(StepTime, ADisturbedLaunchNeverMakesAStepSeemFaster, (bool shared)) {
    const auto any = [](unsigned least, unsigned most) {
        return *rc::gen::resize(100, rc::gen::inRange(least, most));
    };
    const unsigned room = any(fewestSteps, 300);
    const double stepUs = any(3, 100) / 10.0;
    const double startUs = any(0, 15);
    const unsigned disturbed = any(0, 12);
    unsigned launches = 0;
    const auto launch = [&](unsigned most) {
        const unsigned steps = std::min(most, room);
        return TimedLaunch{steps, startUs + stepUs * steps + (launches++ == disturbed ? 4000 : 0)};
    };
    const double found = stepTime(launch, 5, shared).minimum;
    RC_ASSERT(found >= stepUs * (1 - 1e-9));
    RC_ASSERT(found <= (stepUs + startUs / room) * 1.01);
}

} // namespace lab
