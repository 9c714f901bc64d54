#include "exercises/code/compiler_output.h"
#include "core/code/sass.h"
#include "exercises/text/text.h"

#include <QRegularExpression>
#include <QSet>

namespace lab {

std::vector<CodeFinding> messagesWithLines(const QString& output) {
    static const QRegularExpression message(
        "^" + QRegularExpression::escape(programFileName) +
            R"((?|\((\d+)\)|:(\d+)(?::\d+)?): (?:fatal |catastrophic )?(error|warning)(?: #[\w-]+)?: (.*))",
        QRegularExpression::MultilineOption);
    std::vector<CodeFinding> all;
    constexpr qsizetype mostOfAKind = 100;
    QHash<bool, QSet<QString>> said; // The errors, and the warnings.
    for (const QRegularExpressionMatch& match : message.globalMatch(output)) {
        const bool error = match.captured(2) == "error";
        const CodeFinding finding{error ? "compile_error" : "compile_warning",
                                  error ? CodeFinding::Kind::Error : CodeFinding::Kind::Remark,
                                  match.captured(3), match.captured(1).toInt()};
        // nvcc reads the file once for the GPU and once for the host.
        const QString key = match.capturedTexts().mid(1).join(' ');
        if (said[error].size() < mostOfAKind && !said[error].contains(key)) {
            all.push_back(finding);
            said[error] << key;
        }
    }
    return all;
}

std::vector<CompiledKernel> compiledKernels(const QString& output) {
    static const QRegularExpression usage(
        R"(Compiling entry function '([^']+)'|: Used (\d+) registers(?:.*?(\d+) bytes smem)?)");
    std::vector<CompiledKernel> kernels;
    for (const QRegularExpressionMatch& match : usage.globalMatch(output)) {
        if (match.hasCaptured(1))
            kernels.push_back({qt(plainKernelName(match.captured(1).toStdString()))});
        else if (!kernels.empty())
            kernels.back() = {kernels.back().name, match.captured(2).toInt(), match.captured(3).toInt()};
    }
    return kernels;
}

QString withoutResourceUsage(const QString& output) {
    static const QRegularExpression usage(R"(^(ptxas info| +\d+ bytes stack frame).*\n)",
                                          QRegularExpression::MultilineOption);
    return QString(output).remove(usage);
}

} // namespace lab
