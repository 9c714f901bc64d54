#include "exercises/code/code_text.h"

#include "core/laws/occupancy.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

namespace lab {
namespace {

QString kernelOccupancyText(const CodeOutcome& outcome, const CompiledKernel& kernel, int threads) {
    try {
        const Architecture sm = outcome.result ? architectureOf(outcome.result->device)
                                               : architectureNamed(outcome.computeCapability);
        const Occupancy occupancy = occupancyOf(sm, {threads, kernel.registers, kernel.sharedBytes});
        const QString percent = formatNumber(occupancy.percent, 3) + "%";
        if (occupancy.warps == sm.warps)
            return percent;
        const QStringList limits{CodeText::tr("warps"), CodeText::tr("registers"),
                                 CodeText::tr("shared memory"), CodeText::tr("blocks")};
        return CodeText::tr("%1, limited by %2")
            .arg(percent, limits.value(static_cast<int>(occupancy.limiters.front())));
    } catch (const Error&) {
        return CodeText::tr("unknown"); // A card newer than this release.
    }
}

} // namespace

QString findingText(const CodeFinding& finding) {
    return finding.line > 0
               ? CodeText::tr("Line %1: %2").arg(QString::number(finding.line), translated(finding.text))
               : translated(finding.text);
}

QString codeActionText(const CodeOutcome& outcome) {
    if (!outcome.action)
        return CodeText::tr("Written, not run");
    if (outcome.action == CodeAction::Profile)
        return outcome.code.isEmpty() ? CodeText::tr("Profile of the built-in kernel")
                                      : CodeText::tr("Profile");
    return outcome.action == CodeAction::Run
               ? CodeText::tr("Run")
               : CodeText::tr("Build for compute capability %1").arg(qt(outcome.computeCapability));
}

QString codeSourceText(const CodeOutcome& outcome) {
    if (outcome.card.isEmpty())
        return outcome.source == Source::Model ? CodeText::tr("A dry run, without a GPU") : QString();
    switch (outcome.source) {
    case Source::Recorded:
        return CodeText::tr("Recorded on %1").arg(outcome.card);
    case Source::Model:
        return CodeText::tr("Predicted for %1").arg(outcome.card);
    case Source::Imported:
        return CodeText::tr("Imported from %1").arg(outcome.card);
    case Source::Gpu:
        break;
    }
    return CodeText::tr("On %1").arg(outcome.card);
}

QList<QStringList> kernelTable(const CodeOutcome& outcome) {
    const QList<int> sizes{32, 256, 1024};
    QList<QStringList> rows{
        {CodeText::tr("Kernel"), CodeText::tr("Registers"), CodeText::tr("Shared bytes")}};
    for (const int threads : sizes)
        rows.first() << CodeText::tr("Occupancy, %1 threads").arg(threads);
    for (const CompiledKernel& kernel : outcome.kernels) {
        rows << QStringList{kernel.name, QString::number(kernel.registers),
                            QString::number(kernel.sharedBytes)};
        for (const int threads : sizes)
            rows.last() << kernelOccupancyText(outcome, kernel, threads);
    }
    return rows;
}

QList<QStringList> codeRunTable(const std::vector<CodeRun>& runs) {
    QList<QStringList> rows;
    for (const auto& [id, outcome, at, sequence] : runs) {
        rows.prepend({formatTime(at), outcome.task, codeActionText(outcome), codeSourceText(outcome),
                      outcome.findings.empty()
                          ? QString()
                          : translated(outcome.findings.front().text).section(". ", 0, 0)});
    }
    rows.prepend({CodeText::tr("When"), CodeText::tr("Program"), CodeText::tr("What"), CodeText::tr("Source"),
                  CodeText::tr("Found")});
    return rows;
}

} // namespace lab
