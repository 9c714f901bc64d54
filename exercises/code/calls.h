#pragma once

#include <QStringList>

#include <optional>

namespace lab {

/// What a program did between two events, whose time it then asked for.
struct TimedStretch {
    double milliseconds = 0;
    qint64 launches = 0; ///< Of kernels and of graphs.
    qint64 waits = 0;
    bool captures = false;
    bool waitedFor = false; ///< The program waited between recording the second event and asking.
    bool cold = false;      ///< It holds the first launch of all, or the first replay.
    bool newShape = false;  ///< It holds the first launch of some shape, which may be of a new kernel.
    QString work;           ///< The same for stretches that repeat each other.
};

struct FailedCall {
    QString function;
    QString error; ///< Such as cudaErrorIllegalAddress.
    bool inCapture = false;
};

/// What a program did with CUDA, from the notes of cuda/student/witness.cpp.
struct Calls {
    std::vector<TimedStretch> timed;
    std::optional<FailedCall> firstFailure;
    qint64 launches = 0;
    qsizetype allocations = 0;
    qsizetype largestAllocation = 0; ///< Which of them, from 0.
    double largestBufferBytes = 0;
    bool endsWithoutWaiting = false;
    bool defaultStreamInCapture = false;
    bool usesCreatedStream = false;
    bool cut = false; ///< There were too many notes, and these are the first.
};

Calls readCalls(const QString& notes);

} // namespace lab
