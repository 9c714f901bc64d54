#pragma once

#include "core/model/trace.h"

#include <QStringList>

// The timeline for someone who cannot see it.

namespace lab {

/// Each warp's cycles in each state, under a row of headings.
QList<QStringList> traceTable(const Trace& trace);
QString traceSummary(const Trace& trace);

} // namespace lab
