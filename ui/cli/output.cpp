#include "ui/cli/output.h"

#include "db/sqlite/connection.h"
#include "exercises/text/text.h"

#include <QRegularExpression>

#include <iostream>

namespace lab {
namespace {

/// A terminal would obey the control characters in an answer.
std::string forTerminal(QString text) {
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return text.replace(control, "\uFFFD").toStdString();
}

} // namespace

void print(const Output& output, bool asJson) {
    Json json = output.json;
    if (output.failure)
        json["error"] = *output.failure;
    std::cout << (asJson ? jsonText(json, 2) : forTerminal(output.lines.join('\n'))) << '\n';
    if (output.failure)
        printNotice(failureText(*output.failure));
}

void printFailure(const Failure& failure, bool asJson) {
    if (asJson)
        print({Json{{"error", failure}}}, true);
    printNotice(failureText(failure));
}

void requireOutputWritten() {
    if (!std::cout.flush())
        fail(Fault::CannotWrite, "Standard output could not be written, so what was printed is incomplete.",
             "Free some space, or send it elsewhere. Anything that the command stored is stored.");
}

void printNotice(const QString& text) {
    std::cerr << forTerminal(text) << '\n';
}

QStringList alignColumns(const QList<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString& line = lines.emplace_back();
        for (qsizetype i = 0; i < row.size(); ++i)
            line += i + 1 < row.size() ? row[i].leftJustified(widths[i] + 2) : row[i];
    }
    return lines;
}

Json textOrNull(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

Json reviewJson(const Review& review) {
    return {{"question", labelOfId(review.question)},
            {"attempt", textOrNull(review.attemptId)},
            {"points", jsonNumber(review.points)},
            {"comment", review.comment},
            {"rubric", review.rubric},
            {"from_feedback_file", review.received},
            {"marker", textOrNull(review.marker)},
            {"at", storedTime(review.at)}};
}

} // namespace lab
