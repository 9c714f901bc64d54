#pragma once

#include "core/model/sm.h"
#include "core/results/result.h"

namespace lab {

/// The scheduler model, fitted to one card.
struct CardModel {
    Sm sm;
    Result calibration;
    bool borrows = false; ///< The calibration is of an earlier release, which measured less.
};

Phrase borrowingNote();

/// Throws Error(BadInput) unless this is a run of `calibrate` with figures that a GPU could have.
CardModel fitCard(const Result& calibration);

bool hasModel(const std::string& experiment);

/// What the experiment would find on that card. Throws Error(BadInput) unless it has a model.
Result modelExperiment(const CardModel& card, const ExperimentSpec& spec, const Parameters& parameters);

} // namespace lab
