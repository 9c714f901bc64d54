#pragma once

#include "core/protocol/protocol.h"

// How much a worker may send. Each limit is far above any experiment, and low enough to plot, store and
// hand in without a stall. docs/worker.md states them.

namespace lab {

constexpr int mostWorkerLines = 100'000;
constexpr int mostLineMebibytes = 4;
constexpr int mostCodeLineMebibytes = 24;

/// These throw Error(BadOutput).
void requireFewPoints(const Result& result);
void requireModest(const Message& message);

/// A worker of an earlier release only says that it lacks a subcommand.
Failure withOldWorkerNamed(const Failure& failure);

} // namespace lab
