#pragma once

#include "core/protocol/kernel_report.h"

#include <QStringList>

// What is to be explained: a file of the user's, text from the editor, or a shipped example.

namespace lab {

/// By its ending, with the headers that it includes from beside it. Throws Error(BadInput).
KernelRequest readKernelFile(const QString& path);

/// CUDA C++, or PTX if it starts as that does. Throws Error(BadInput) if it is empty.
KernelRequest kernelRequestFor(const QString& text);

bool isWholeProgram(const KernelRequest& request);

struct KernelExample {
    QString name;
    QString title;
    QString code;
};

const std::vector<KernelExample>& kernelExamples();

/// That of exactly this code, or null.
const KernelReport* findKernelRecording(const KernelRequest& request);

} // namespace lab
