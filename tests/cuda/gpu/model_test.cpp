#include "core/model/card_model.h"
#include "core/model/launch_lanes.h"
#include "core/model/model_curve.h"
#include "tests/cuda/gpu/worker.h"

namespace lab {

TEST_F(OnGpu, TheCalibratedModelPredictsIlp) {
    const CardModel card = fitCard(measure("calibrate"));
    const auto specs =
        std::get<ExperimentList>(decodeMessage(lastLineOf(beside("../bin/latency-lab-gpu") + " describe")));
    for (const std::string arguments :
         {"chase --set scope=gpu --set ilp=2", "chase --set scope=gpu --set ilp=4",
          "chase --set scope=gpu --set ilp=8", "chase --set scope=gpu --set pattern=scattered", "ilp",
          "volkov"}) {
        const Result real = measure(arguments);
        const ExperimentSpec& spec = experimentNamed(specs, real.experiment);
        const ModelError error =
            modelError(spec.plots.front(), real, modelExperiment(card, spec, real.parameters))
                .value_or(ModelError{1, 1});
        std::cout << arguments << ": median " << 100 * error.median << "%, worst " << 100 * error.worst
                  << "%\n";
        EXPECT_LE(error.median, 0.07) << arguments;
        EXPECT_LE(error.worst, 0.2) << arguments;
    }
}

TEST_F(OnGpu, IndependentLoadsNeedAboutHalfTheWarps) {
    EXPECT_NEAR(figure(measure("ilp"), "warps_ratio"), 1.8, 0.3);
}

TEST_F(OnGpu, LongKernelsHideTheLaunch) {
    const std::vector<LengthStep> steps = lengthSteps(measure("graph --set sweep_to=1"));
    ASSERT_FALSE(steps.empty());
    EXPECT_GT(steps.front().overheadPercent(steps.front().loop), 75);
    EXPECT_NEAR(steps.back().overheadPercent(steps.back().loop), 5, 5);
}

} // namespace lab
