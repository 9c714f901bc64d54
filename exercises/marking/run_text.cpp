#include "exercises/marking/run_text.h"

#include "exercises/text/direction.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

namespace lab {
namespace {

Parameters withoutDefaults(const ExperimentSpec& spec, Parameters parameters) {
    for (const ParameterSpec& parameter : spec.parameters) {
        if (parameters.contains(parameter.name) && parameters[parameter.name] == parameter.defaultValue)
            parameters.erase(parameter.name);
    }
    return parameters;
}

/// Students are asked to read this figure from the plot, so no remark may state it or its ratio to a guess.
constexpr auto figureToRead = "plateau_warps";

QString directionText(const QString& guess, std::optional<double> predicted, double found) {
    if (!predicted)
        return Marking::tr(
            "You predicted none, but this curve does level off. The plot of throughput shows where.");
    if (*predicted > 1.1 * found)
        return Marking::tr("You predicted %1, which is too high. The plot of throughput shows by how much.")
            .arg(guess);
    if (*predicted < 0.9 * found)
        return Marking::tr("You predicted %1, which is too low. The plot of throughput shows by how much.")
            .arg(guess);
    return Marking::tr("You predicted %1, which is within 10%.").arg(guess);
}

} // namespace

QString sourceText(const Result& result) {
    const QString card =
        result.standIn.empty()
            ? qt(result.device.name)
            : Marking::tr("%1 with %2").arg(qt(result.device.name), translated(result.standIn));
    if (result.source == Source::Model)
        return Marking::tr("Model of %1").arg(card);
    if (result.source == Source::Imported)
        return Marking::tr("Imported from %1").arg(card);
    return result.source == Source::Gpu ? Marking::tr("Measured on %1").arg(card)
                                        : Marking::tr("Recorded on %1").arg(card);
}

QString provenanceText(const Result& result) {
    const QString time = formatTime(QDateTime::fromString(qt(result.measuredAt), Qt::ISODate));
    if (result.source == Source::Model)
        return Marking::tr("%1, not a measurement; calibrated %2").arg(sourceText(result), time);
    return Marking::tr("%1, %2 MHz, CUDA %3 driver, %4")
        .arg(sourceText(result), formatNumber(result.device.clockMhz), qt(result.device.driver), time);
}

QString parametersText(const Parameters& parameters) {
    QStringList settings;
    for (const auto& [name, value] : parameters)
        settings << qt(name) + "=" + qt(valueText(value));
    return asOnePiece(settings.join(", "));
}

QString settingText(const ExperimentSpec& spec, const Parameters& parameters) {
    const Parameters changed = withoutDefaults(spec, parameters);
    return changed.empty() ? Marking::tr("default") : parametersText(changed);
}

QString parametersLabel(const ExperimentSpec& spec, const Parameters& parameters) {
    QStringList settings;
    Parameters unknown = parameters; // Another release's, which have no label here.
    for (const ParameterSpec& parameter : spec.parameters) {
        if (unknown.erase(parameter.name) == 0)
            continue;
        const ParameterValue& value = parameters.at(parameter.name);
        settings << Marking::tr("%1: %2").arg(
            translated(parameter.label),
            value.isWord ? qt(value.word) : formatQuantity(value.number, qt(parameter.unit), 6));
    }
    if (!unknown.empty())
        settings << parametersText(unknown);
    return settings.join(", ");
}

QString changedSettingsLabel(const ExperimentSpec& spec, const Parameters& parameters) {
    return parametersLabel(spec, withoutDefaults(spec, parameters));
}

QString settingLabel(const ExperimentSpec& spec, const Parameters& parameters) {
    const QString changed = changedSettingsLabel(spec, parameters);
    return changed.isEmpty() ? Marking::tr("Default settings") : changed;
}

QString runLabel(const ExperimentSpec& spec, const Run& run) {
    return formatTime(run.at) + " · " + sourceText(run.result) + " · " +
           settingLabel(spec, run.result.parameters);
}

QString figureLabel(const FigureSpec& figure, const Result& result) {
    const auto nodes = result.parameters.find("nodes");
    if (nodes == result.parameters.end() || !figure.headline)
        return translated(figure.label);
    return Marking::tr("%1 (N=%2)").arg(translated(figure.label), formatNumber(nodes->second.number));
}

QString figureText(const FigureSpec& figure, const Result& result) {
    if (const auto check = result.checks.find(figure.name); check != result.checks.end())
        return check->second ? Marking::tr("yes") : Marking::tr("no");
    const std::optional<double> value = result.figure(figure.name);
    return value ? formatQuantity(*value, qt(figure.unit), 3) : Marking::tr("none");
}

QString predictionText(const Prediction& prediction, const ExperimentSpec& spec) {
    const FigureSpec* figure = findNamed(spec.figures, prediction.figure.toStdString());
    return prediction.value ? formatQuantity(*prediction.value, figure == nullptr ? "" : qt(figure->unit))
                            : Marking::tr("none");
}

std::optional<double> comparablePrediction(const Run& run) {
    if (!run.prediction || !run.prediction->value)
        return std::nullopt;
    // By Little's law, the warps needed are proportional to the target.
    const bool scales = run.prediction->figure.endsWith("_warps");
    return *run.prediction->value * (scales ? run.result.figure("target_per_cycle").value_or(1) : 1);
}

QString comparisonText(const ExperimentSpec& spec, const Run& run) {
    const FigureSpec* figure =
        run.prediction ? findNamed(spec.figures, run.prediction->figure.toStdString()) : nullptr;
    if (figure == nullptr || !run.prediction)
        return {};
    const std::optional<double> predicted = comparablePrediction(run);
    const std::optional<double> found = run.result.figure(figure->name);
    const QString guess = predictionText(*run.prediction, spec);
    if (found && figure->name == figureToRead)
        return directionText(guess, predicted, *found);
    const QString shown = figureText(*figure, run.result);
    const QString both =
        predicted == run.prediction->value
            ? Marking::tr("You predicted %1 and this run shows %2").arg(guess, shown)
            : Marking::tr(
                  "You predicted %1 for one chain per cycle. That is %2 at this card's lower target of "
                  "%3, where this run shows %4")
                  .arg(guess, formatQuantity(predicted.value_or(0), qt(figure->unit), 3),
                       formatNumber(run.result.figure("target_per_cycle").value_or(1), 2), shown);
    if (!predicted || !found || *found <= 0)
        return both + ".";

    const double ratio = *predicted / *found;
    QString verdict = Marking::tr("within 10%");
    if (ratio > 1.1)
        verdict = Marking::tr("%1× too high").arg(formatNumber(ratio, 2));
    else if (ratio < 0.9)
        verdict = Marking::tr("%1× too low").arg(formatNumber(1 / ratio, 2));
    return Marking::tr("%1, so you were %2.").arg(both, verdict);
}

QString axisText(const AxisSpec& axis) {
    if (axis.label.empty() || axis.unit.empty())
        return translated(axis.label + axis.unit);
    return Marking::tr("%1 (%2)").arg(translated(axis.label), translated(axis.unit));
}

QString xText(const AxisSpec& axis, double x) {
    if (x >= 0 && x < static_cast<double>(axis.categories.size()))
        return translated(axis.categories[static_cast<std::size_t>(x)]);
    return formatNumber(x, 6);
}

} // namespace lab
