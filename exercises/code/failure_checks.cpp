#include "exercises/code/compiler_output.h"
#include "exercises/code/examination.h"

#include <QRegularExpression>

#include <cstring>

namespace lab {
namespace {

/// What the program's own CHECK said, if anything.
CodeFinding ownComplaint(const Examination& exam) {
    const std::vector<CodeFinding> said = messagesWithLines(qt(exam.report.program.value_or(Exit()).output));
    return said.empty() ? CodeFinding() : said.front();
}

Cause causeOf(const FailedCall& call) {
    static const QRegularExpression access("IllegalAddress|MisalignedAddress|InvalidAddressSpace");
    static const QRegularExpression blocking("Synchronize|cudaMemcpy|cudaMalloc|cudaFree");
    static const QRegularExpression readsEvent("cudaEvent(Synchronize|ElapsedTime)");
    static const QRegularExpression refusesEvent("CapturedEvent|InvalidValue");
    if (call.error == "cudaErrorNotReady")
        return cause::noSync;
    if (call.error.contains(access))
        return cause::illegalAccess;
    if (call.afterCapturedEvent && call.function.contains(readsEvent) && call.error.contains(refusesEvent))
        return cause::eventsInCapture;
    if (call.function == "cudaStreamBeginCapture" && call.error == "cudaErrorStreamCaptureUnsupported")
        return cause::defaultStreamCaptured;
    return call.inCapture && call.function.contains(blocking) ? cause::blockingInCapture : cause::cudaError;
}

} // namespace

bool checkBuild(Examination& exam, const Exit& compiler) {
    exam.found = messagesWithLines(qt(compiler.output));
    static const QRegularExpression call("undefined reference to `(_*cuda\\w+)'");
    if (const QRegularExpressionMatch lacking = call.match(qt(compiler.output));
        lacking.hasMatch() && exam.report.request.dryKernelUs)
        exam.add(cause::dryRunLacks, exam.lines.only(lacking.captured(1)), {lacking.captured(1)});
    if (!compiler.succeeded() && !exam.has(CodeFinding::Kind::Error)) {
        exam.add(cause::notBuilt, 0,
                 {compiler.how == Exit::How::OutOfTime
                      ? phrase("The compiler took too long, and was stopped.")
                      : withoutResourceUsage(qt(compiler.output)).simplified().left(600)});
    }
    return compiler.succeeded();
}

void checkFailedCall(Examination& exam) {
    if (exam.calls.defaultStreamInCapture)
        return exam.add(cause::defaultStreamInCapture, exam.lines.defaultStreamLaunch());
    if (exam.calls.launchNotCaptured)
        exam.add(cause::launchNotCaptured, exam.lines.only("cudaStreamBeginCapture"));
    if (!exam.calls.firstFailure)
        return;
    const FailedCall& call = *exam.calls.firstFailure;
    const QString& function = call.function;
    // If the program ignored this failure, its complaint is about a later one.
    const int line = ownComplaint(exam).line;
    const bool same = qt(exam.report.request.code).section('\n', line - 1, line - 1).contains(function);
    const QString written =
        (function == "cudaLaunchKernel" ? "<<<|" : "") + QRegularExpression::escape(function) + "\\b";
    exam.add(causeOf(call), same ? line : exam.lines.only(written), {function, call.error});
    exam.found.back().kind = CodeFinding::Kind::Error;
}

void checkEnding(Examination& exam, const Exit& program) {
    if (program.how == Exit::How::OutOfTime)
        exam.add(cause::outOfTime, 0, {QString::number(exam.report.request.seconds)});
    else if (program.how == Exit::How::TooMuchOutput)
        exam.add(cause::tooMuchOutput, 0, {QString::number(mostProgramOutputBytes / 1024)});
    else if (program.how == Exit::How::TooMuchMemory)
        exam.add(cause::tooMuchMemory, 0,
                 {QString::number(mostConfinedGibibytes), QString::number(mostConfinedProcesses)});
    else if (program.how == Exit::How::Signalled)
        exam.add(cause::crashed, 0, {strsignal(program.status)});
    else if (program.status != 0 && !exam.has(CodeFinding::Kind::Error))
        exam.add(cause::failed, ownComplaint(exam).line,
                 {QString::number(program.status), ownComplaint(exam).text});
}

} // namespace lab
