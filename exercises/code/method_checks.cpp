#include "exercises/code/examination.h"
#include "exercises/code/listing.h"

#include <QSet>

namespace lab {

void checkChase(Examination& exam) {
    const Listing ptx = readListing(qt(exam.report.ptx));
    // A load's address may come from another by a way that the listing does not follow.
    if (ptx.dependentLoads.isEmpty())
        exam.add("chase_removed", exam.lines.only("__global__.*chase"), {},
                 ptx.loads == 0 ? Evidence::Seen : Evidence::Inferred);
}

void checkTiming(Examination& exam) {
    const std::vector<TimedStretch>& timed = exam.calls.timed;
    const int start = exam.lines.firstEvent();
    const int reading = exam.lines.only("cudaEventElapsedTime");
    const int wait = exam.lines.waitInTimedLoop();
    const int capture = exam.lines.only("cudaStreamBeginCapture");
    QSet<QString> timedLater;
    for (auto one = timed.rbegin(); one != timed.rend(); ++one) {
        if (!one->waitedFor)
            exam.add("no_sync", reading);
        // Among repeats, the first serves as the warm-up. A program that stopped early may have meant to
        // repeat.
        const bool alone =
            !timedLater.contains(one->work) && !exam.has(CodeFinding::Kind::Error) && !exam.calls.cut;
        if (alone && (one->cold || (one->newShape && one + 1 == timed.rend())))
            exam.add("no_warm_up", start, {}, one->cold ? Evidence::Seen : Evidence::Inferred);
        if (one->waits > 1 && one->launches > 1)
            exam.add("wait_in_loop", wait, {formatNumber(double(one->waits))});
        if (one->captures)
            exam.add("capture_timed", capture);
        if (one->launches == 0 && one->waits == 0) // A copy counts as a wait.
            exam.add("nothing_timed", start);
        timedLater << one->work;
    }
}

void checkBuffer(Examination& exam) {
    const double mib = exam.calls.largestBufferBytes / (1 << 20);
    const double l2Mib = exam.report.device.value_or(Device()).l2Mib;
    if (exam.task.chases && mib > 0 && mib < 4 * l2Mib && !exam.has(CodeFinding::Kind::Error))
        exam.infer("buffer_in_cache", exam.lines.largestAllocation(exam.calls),
                   {formatNumber(mib), formatNumber(l2Mib)});
}

} // namespace lab
