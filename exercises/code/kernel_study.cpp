#include "exercises/code/kernel_study.h"

#include "exercises/text/language.h"
#include "exercises/text/text.h"
#include <QRegularExpression>

namespace lab {

Explanation KernelStudy::explained(const SassKernel& kernel, KernelSetting setting) const {
    const auto timed = std::ranges::find(report.timed, kernel.symbol, &TimedKernel::symbol);
    setting.timed = timed == report.timed.end() ? nullptr : &*timed;
    Explanation explanation = explain(kernel, card, setting);
    // Lines of a header would be taken for the file's.
    if (report.request.format == KernelFormat::Cuda && !hasLinesOf(kernel)) {
        for (KernelRemark& remark : explanation.remarks)
            remark.line = 0;
    }
    return explanation;
}

bool KernelStudy::hasLinesOf(const SassKernel& kernel) const {
    return report.request.format == KernelFormat::Ptx ||
           (report.request.format == KernelFormat::Cuda && kernel.file == programFileName);
}

std::vector<const SassKernel*> KernelStudy::named(const QString& name) const {
    const QString wanted = visibleText(name);
    std::vector<const SassKernel*> exact;
    std::vector<const SassKernel*> near;
    QStringList names;
    for (const SassKernel& kernel : kernels) {
        names << qt(kernel.name);
        if (names.last() == wanted || qt(kernel.symbol) == wanted)
            exact.push_back(&kernel);
        const QString whole = QString(names.last()).remove(' ');
        for (const QString& form : {whole, whole.section('<', 0, 0).section("::", -1)}) {
            if (form.compare(QString(wanted).remove(' '), Qt::CaseInsensitive) == 0 &&
                !std::ranges::count(near, &kernel))
                near.push_back(&kernel);
        }
    }
    if (exact.empty() && near.empty())
        fail(Fault::BadInput, CodeText::tr("There is no kernel \"%1\".").arg(name),
             CodeText::tr("Choose one of: %1.").arg(names.join(", ")));
    return exact.empty() ? near : exact;
}

std::size_t KernelStudy::longestKernel() const {
    const auto longest = std::ranges::max_element(report.timed, {}, [](const TimedKernel& one) {
        return one.timings.empty() ? 0 : one.timings.front().us;
    });
    const auto kernel = longest == report.timed.end()
                            ? kernels.end()
                            : std::ranges::find(kernels, longest->symbol, &SassKernel::symbol);
    return kernel == kernels.end() ? 0 : kernel - kernels.begin();
}

Failure KernelStudy::failure() const {
    if (report.compiler.succeeded())
        return makeFailure(Fault::BadInput, CodeText::tr("There is no kernel in this code."),
                           CodeText::tr("A kernel is a __global__ function. One that is a template has to be "
                                        "launched or instantiated."));
    constexpr qsizetype mostSaid = 1500;
    // Warnings may come first, and fill that.
    static const QRegularExpression error(R"(^.*\berror\b)", QRegularExpression::MultilineOption);
    const QString said = qt(report.compiler.output);
    return makeFailure(
        Fault::BadInput,
        report.compiler.how == Exit::How::OutOfTime
            ? CodeText::tr("The compiler took too long, and was stopped.")
            : CodeText::tr("CUDA's tools refused the code:\n%1")
                  .arg(said.mid(std::max<qsizetype>(0, said.indexOf(error)), mostSaid).trimmed()),
        CodeText::tr("It is compiled by itself as C++17, with the headers that lie beside it."));
}

KernelStudy studyOf(KernelReport report, const CardModel& card) {
    KernelStudy study{.card = report.calibration ? fitCard(*report.calibration) : card,
                      .kernels = readSass(report.listing)};
    study.report = std::move(report);
    return study;
}

ShownKernel shownKernel(std::shared_ptr<const KernelStudy> study, std::size_t index,
                        const KernelSetting& setting) {
    ShownKernel shown{std::move(study), index};
    shown.explanation = shown.study->explained(shown.kernel(), setting);
    if (shown.explanation.speed)
        shown.cardCurve =
            cardCurve(shown.study->card, writtenPerRead(shown.kernel(), shown.explanation.reading));
    return shown;
}

QString remarkText(const KernelRemark& remark) {
    QString text = translated(remark.text);
    if (remark.line > 0)
        text = CodeText::tr("Line %1: %2").arg(QString::number(remark.line), text);
    if (remark.gain)
        text = CodeText::tr("%1 The model predicts %2× the speed.").arg(text, formatNumber(*remark.gain, 2));
    return text;
}

QString studySourceText(const KernelStudy& study) {
    const Result& calibration = study.card.calibration;
    QStringList parts{calibration.source == Source::Recorded
                          ? CodeText::tr("Model of the reference card, %1").arg(qt(calibration.device.name))
                          : CodeText::tr("Model of your %1").arg(qt(calibration.device.name))};
    const bool recorded = study.report.source == Source::Recorded;
    if (std::ranges::any_of(study.report.timed, [](const TimedKernel& one) { return !one.timings.empty(); }))
        parts << (recorded ? CodeText::tr("Recorded measurements") : CodeText::tr("Measured on that card"));
    else if (recorded)
        parts << CodeText::tr("Recorded machine code");
    return parts.join(" · ");
}

} // namespace lab
