#include "exercises/authoring/quotes.h"

#include "exercises/numbers/expression.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

#include <QRegularExpression>

#include <cmath>

namespace lab {
namespace {

const QRegularExpression& quotePattern() {
    static const QRegularExpression pattern(
        R"(\{\{(\d[\d,.]{0,20}) = ([^:{}\n]{1,200}): ([^{}\n]{1,300})\}\})");
    return pattern;
}

/// Throws Error for an experiment or a setting that was not recorded.
std::optional<double> recordedValue(QStringList run, QString arithmetic, const Catalog& catalog) {
    static const QRegularExpression name(R"(\b[a-z]\w*+(@[\d.]+)?(?!\())");
    const ExperimentSpec& spec = catalog.experiment(run.takeFirst());
    Parameters given;
    for (const QString& setting : run)
        given[setting.section('=', 0, 0).toStdString()] = parseValue(setting.section('=', 1).toStdString());
    const Result& recording = catalog.recording(spec, resolveParameters(spec, given));
    Variables values;
    for (const auto& [key, figure] : recording.summary)
        values[qt(key)] = figure.value_or(NAN);
    for (const Series& series : recording.series) {
        for (const Point& point : series.points)
            values[qt(series.name + "@" + valueText(point.x))] = point.y;
    }
    for (const QRegularExpressionMatch& match : name.globalMatch(QString(arithmetic))) {
        const qsizetype at = arithmetic.indexOf(name);
        arithmetic.replace(at, match.capturedLength(),
                           "(" + QString::number(values.value(match.captured(), NAN), 'E', 12).toUpper() +
                               ")");
    }
    return evaluate(arithmetic.toLower());
}

/// The place of the number's last digit that counts. The first two always do, or 30 would pass for 26.
double lastPlace(const QString& number) {
    const qsizetype point = number.indexOf('.');
    if (point >= 0)
        return std::pow(10.0, double(point + 1 - number.size()));
    static const QRegularExpression zeros(R"((?<=\d\d)0*$)");
    return std::pow(10.0, double(zeros.match(number).capturedLength()));
}

} // namespace

QString withoutQuoteSources(QString markdown) {
    return markdown.replace(quotePattern(), "\\1");
}

QStringList quoteProblems(const QString& line, const Catalog& catalog) {
    QStringList problems;
    for (const QRegularExpressionMatch& quote : quotePattern().globalMatch(line)) {
        const QString number = quote.captured(1).remove(',');
        try {
            const std::optional<double> value =
                recordedValue(quote.captured(2).simplified().split(' '), quote.captured(3), catalog);
            if (!value)
                problems << Authoring::tr("The recording gives no value for \"%1\". Check the names in it.")
                                .arg(quote.captured(3));
            else if (std::abs(*value - number.toDouble()) > 0.500001 * lastPlace(number))
                problems << Authoring::tr("The recording gives %1, which does not round to %2. Correct the "
                                          "number and its sentence.")
                                .arg(formatNumber(*value, 5), quote.captured(1));
        } catch (const Error& error) {
            problems << translated(error.failure());
        }
    }
    return problems;
}

} // namespace lab
