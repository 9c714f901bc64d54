#include "exercises/code/program.h"

#include "core/protocol/protocol.h"
#include "exercises/text/text.h"
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace lab {
namespace {

[[noreturn]] void refuseLongProgram(const QString& what) {
    fail(Fault::BadInput, CodeText::tr("%1 is over the limit of %2 KiB.").arg(what).arg(mostCodeBytes / 1024),
         CodeText::tr("The exercise needs about a hundred lines."));
}

} // namespace

const CodeReport* findCodeRecording(const CodeRequest& request) {
    static const std::vector<CodeReport> recordings = [] {
        std::vector<CodeReport> all;
        QByteArray lines = readResource(":/recordings/code.jsonl");
        for (const QFileInfo& file : QDir(":/recordings/challenges").entryInfoList())
            lines += readResource(file.filePath());
        for (const QByteArray& line : lines.trimmed().split('\n')) {
            CodeReport& report = all.emplace_back(std::get<CodeReport>(decodeMessage(line.toStdString())));
            report.source = Source::Recorded;
            if (report.result)
                report.result->source = Source::Recorded;
        }
        return all;
    }();
    for (const CodeReport& report : recordings) {
        const CodeRequest& made = report.request;
        if (made.experiment == request.experiment && made.action == request.action &&
            made.code == request.code && made.challenge == request.challenge)
            return &report;
    }
    return nullptr;
}

CodeRequest requestFor(const CodeTask& task, CodeAction action, std::string code) {
    return {.action = action,
            .experiment = task.experiment,
            .code = std::move(code),
            .challenge = task.challenge ? std::optional(task.challenge->trial) : std::nullopt};
}

std::string programText(const QString& code) {
    if (code.trimmed().isEmpty())
        fail(Fault::BadInput, CodeText::tr("The program is empty."), CodeText::tr("Begin from the starter."));
    std::string text = code.toStdString();
    if (text.size() > mostCodeBytes)
        refuseLongProgram(CodeText::tr("The program"));
    return text;
}

QString readProgram(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        fail(Fault::BadInput, CodeText::tr("%1 is not a file that can be read.").arg(path));
    // UTF-16 takes twice the bytes.
    if (file.size() > qint64{2 * mostCodeBytes})
        refuseLongProgram(path);
    const QString code = QTextStream(&file).readAll().replace("\r\n", "\n").replace('\r', '\n');
    if (code.contains(QChar::Null))
        fail(Fault::BadInput, CodeText::tr("%1 is not text.").arg(path),
             CodeText::tr("Choose a .cu file in UTF-8."));
    if (code.toStdString().size() > mostCodeBytes)
        refuseLongProgram(path);
    return code;
}

} // namespace lab
