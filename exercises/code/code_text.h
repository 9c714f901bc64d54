#pragma once

#include "exercises/code/outcome.h"

// A program's outcome in words, the same in the window, in reports and in the terminal. A table's first row
// is its headings.

namespace lab {

/// "Line 12: No warm-up. …"
QString findingText(const CodeFinding& finding);

/// "Run", "Profile of the built-in kernel"…
QString codeActionText(const CodeOutcome& outcome);

/// "On NVIDIA H100" or "Recorded on …"; empty for code that was only built.
QString codeSourceText(const CodeOutcome& outcome);

/// Registers, and the occupancy that follows from them for some sizes of block.
QList<QStringList> kernelTable(const CodeOutcome& outcome);

/// The newest first.
QList<QStringList> codeRunTable(const std::vector<CodeRun>& runs);

} // namespace lab
