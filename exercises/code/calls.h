#pragma once

#include <QStringList>

#include <optional>

namespace lab {

/// What a program did between two events whose time it then asked for, or two readings of a host's clock.
struct TimedStretch {
    double milliseconds = 0;
    bool onHost = false;
    qint64 launches = 0; ///< Of kernels and of graphs.
    qint64 replays = 0;  ///< Of graphs.
    qint64 waits = 0;
    qint64 roundTrips = 0; ///< The waits that were for a new launch.
    bool captures = false;
    bool instantiates = false;
    bool holdsItsWork = false;     ///< It cannot end before its launches have run.
    bool holdsEarlierWork = false; ///< It may start before earlier launches have run.
    bool waitedFor = false;        ///< The time was read only once it had ended.
    bool cold = false;             ///< It holds the first launch of all, or the first replay.
    bool newShape = false;         ///< It holds the first launch of some shape, which may be of a new kernel.
    QString work;                  ///< The same for stretches that repeat each other.
};

struct FailedCall {
    QString function;
    QString error; ///< Such as cudaErrorIllegalAddress.
    bool inCapture = false;
    bool afterCapturedEvent = false;
};

/// What a program did with CUDA, from the notes of cuda/student/carried/witness.cpp.
struct Calls {
    std::vector<TimedStretch> timed; ///< By events.
    /// Between nearby readings of a clock. Most are no measurement: which were subtracted cannot be seen.
    std::vector<TimedStretch> clocked;
    std::optional<FailedCall> firstFailure;
    qint64 launches = 0;
    qint64 roundTrips = 0;
    qsizetype allocations = 0;
    qsizetype largestAllocation = 0; ///< Which of them, from 0.
    double largestBufferBytes = 0;
    bool endsWithoutWaiting = false;
    bool defaultStreamInCapture = false;
    bool launchNotCaptured = false; ///< A capture stayed empty while another stream got the launches.
    bool usesCreatedStream = false;
    bool cut = false; ///< There were too many notes, and these are the first.
};

Calls readCalls(const QString& notes);

} // namespace lab
