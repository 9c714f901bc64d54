// The experiments' kernels, written as chains.

#include "core/model/card_model.h"

#include "core/model/simulator.h"
#include "core/sweeps/sweeps.h"

namespace lab {
namespace {

Spread passTime(const std::string& chain, const Sm& sm, int warps, int ilp, double cyclesPerUnit) {
    // The experiments launch one block for each SM, or two where one cannot hold the warps.
    const Blocks blocks{warps > threadsPerWarp ? warps / 2 : warps, Blocks::Life::LongLoop};
    const double time = passCycles(parseChain(chain), sm, warps, ilp, Effort::Full, blocks) / cyclesPerUnit;
    return {time, time, time, time};
}

void modelChase(Logbook& book, const Sm& shared) {
    const Device& device = book.device();
    Sm alone = shared;
    alone.bytesPerCycle *= device.smCount;

    const auto passUs = [&](const ChaseShape& shape, int warps) {
        return passTime(shape.coalesced ? "LDG" : "LDG scattered", shape.wholeGpu ? shared : alone, warps,
                        shape.ilp, device.clockMhz);
    };
    sweepChase(book, {passUs, [&] { return alone.bytesPerCycle * device.clockMhz / 1000; }});
    book.setFigure("copy_gb_per_s", std::nullopt);
    if (book.integer("adjacent") > 1)
        book.addNote(phrase("The model gains nothing from adjacent lines."));
}

void modelVolkov(Logbook& book, const Sm& sm) {
    const double clockMhz = book.device().clockMhz;
    sweepVolkov(book, {[&](int warps) { return passTime("FMA", sm, warps, 1, 1); },
                       [&](int ilp, int warps) { return passTime("LDG", sm, warps, ilp, clockMhz); },
                       [&](int fmas, int warps) {
                           return passTime("LDG\nFMA * " + std::to_string(fmas), sm, warps, 1, clockMhz);
                       }});
}

void modelIlp(Logbook& book, const Sm& sm) {
    sweepIlp(book, [&](bool dependent, int warps) {
        return passTime(std::string("x = LDG\ny = LDG ") + (dependent ? "x" : "") +
                            "\nz = FMA x, y, 10 times\nIADD",
                        sm, warps, 1, book.device().clockMhz);
    });
}

const std::map<std::string, void (*)(Logbook&, const Sm&)>& modelledExperiments() {
    static const std::map<std::string, void (*)(Logbook&, const Sm&)> all{
        {"chase", modelChase}, {"ilp", modelIlp}, {"volkov", modelVolkov}};
    return all;
}

} // namespace

Phrase borrowingNote() {
    return phrase("This calibration has no figures for stores, sectors or blocks, so the model scales those "
                  "of an H100. Calibrate again to measure them.");
}

bool hasModel(const std::string& experiment) {
    return modelledExperiments().contains(experiment);
}

Result modelExperiment(const CardModel& card, const ExperimentSpec& spec, const Parameters& parameters) {
    if (!hasModel(spec.name)) {
        throw Error(Fault::BadInput, phrase("The model does not cover %1.", spec.name),
                    phrase("It covers chase, ilp and volkov."));
    }
    Logbook book(spec, {.experiment = spec.name,
                        .source = Source::Model,
                        .measuredAt = card.calibration.measuredAt,
                        .device = card.calibration.device,
                        .parameters = resolveParameters(spec, parameters)});
    book.addNote(card.calibration.source == Source::Recorded
                     ? phrase("The model is fitted to a recording of the reference card.")
                     : phrase("The model is fitted to a calibration of this card."));
    if (card.borrows)
        book.addNote(borrowingNote());
    modelledExperiments().at(spec.name)(book, card.sm);
    book.setFigure("buffer_mib", std::nullopt);
    Result result = book.whole();
    result.warnings = card.calibration.warnings;
    return result;
}

} // namespace lab
