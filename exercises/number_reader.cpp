#include "exercises/number_reader.h"

#include "exercises/expression.h"
#include "exercises/language/answer_words.h"
#include "exercises/language/language.h"
#include "exercises/numeral.h"
#include "exercises/text.h"
#include "exercises/units.h"

#include <QRegularExpression>

#include <cmath>

namespace lab {
namespace {

/// Other scripts' digits and typographic signs, as ASCII.
QString plainSymbols(const QString& typed) {
    static const QRegularExpression superscript("([⁻⁺]?[⁰¹²³⁴-⁹]+)");
    static const QHash<QChar, QChar> signs{{u'−', '-'},  {u'–', '-'}, {u'‐', '-'},  {u'×', '*'}, {u'·', '*'},
                                           {u'⋅', '*'},  {u'∗', '*'}, {u'÷', '/'},  {u'∕', '/'}, {u':', '/'},
                                           {u'’', '\''}, {u'٫', '.'}, {u'٬', '\''}, {u'٪', '%'}, {u'≈', '='},
                                           {u'~', '='},  {u'≅', '='}};
    // Normalising alone would flatten 10³ into 103.
    QString text = withEnglishWords(visibleText(typed))
                       .replace(superscript, "^(\\1)")
                       .normalized(QString::NormalizationForm_KC);
    for (QChar& character : text)
        character = signs.value(character, character);
    std::u32string points = text.toCaseFolded().toStdU32String(); // Some digits take two QChars.
    for (char32_t& point : points)
        point = QChar::isDigit(point) ? U'0' + QChar::digitValue(point) : point;
    return QString::fromStdU32String(points);
}

/// "400/32 = about 13 warps." is "13 warps".
QString conclusion(const QString& text) {
    static const QRegularExpression padding(
        R"(^(about|around|roughly|approx(imately|\.)?|at least) ?|[.!]$)");
    static const QRegularExpression leadsTo(R"(=>?|->|→|⇒|\b(so|rounded up to)\b)");
    return text.section(leadsTo, -1).trimmed().remove(padding).trimmed();
}

/// Empty if a numeral in it is malformed.
std::optional<QString> plainArithmetic(QString sum, const QLocale& locale) {
    static const QRegularExpression timesSign(R"((?<=[\d)]) ?x ?(?=[\d(]))");
    static const QRegularExpression numeral(R"([.,]?\d([ ',.]?\d)*)");
    sum.replace(timesSign, "*").replace("**", "^");
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : numeral.globalMatch(sum)) {
        const std::optional<QString> digits = plainNumeral(match.captured(), locale);
        if (!digits)
            return std::nullopt;
        plain += sum.mid(copied, match.capturedStart() - copied) + *digits;
        copied = match.capturedEnd();
    }
    return plain + sum.mid(copied);
}

NumberReading unreadable(const QString& problem) {
    return {std::nullopt, problem};
}

} // namespace

NumberReading readNumber(const QString& typed, const QString& unit, const QLocale& locale) {
    if (characterCount(typed) > longestShortAnswer)
        return unreadable(
            QObject::tr("That is over %1 characters. Type just the number.").arg(longestShortAnswer));
    static const QRegularExpression leadingTimes("^[x*] ?");
    QString text = conclusion(plainSymbols(typed));
    if (unit == "×")
        text.remove(leadingTimes);
    if (text.isEmpty())
        return unreadable(QObject::tr("Type a number."));

    static const QRegularExpression sumThenUnit(R"(^((?:[-+*/^() \d.,'ex]|ceil|floor)*[\d)]) ?([^\d()]*)$)");
    const QRegularExpressionMatch parts = sumThenUnit.match(text);
    if (!parts.hasMatch())
        return unreadable(
            QObject::tr("Type one number, or a sum such as 3 * (4 + 5), with its unit at the end."));

    const QString typedUnit = parts.captured(2);
    const std::optional<double> factor = unitFactor(typedUnit, unit);
    if (!factor) {
        // Quoted as it was typed, and not as it was put into English.
        static const QRegularExpression endOfSum(R"([\d)])");
        const QString plain = visibleText(typed);
        const QString quoted =
            withEnglishWords(plain) == plain ? typedUnit : plain.section(endOfSum, -1).trimmed();
        return unreadable(
            unit.isEmpty() ? QObject::tr("\"%1\" does not belong after this number.").arg(quoted)
                           : QObject::tr("This is asked in %1, not \"%2\".").arg(translated(unit), quoted));
    }

    const std::optional<QString> sum = plainArithmetic(parts.captured(1), locale);
    if (!sum || sum->contains(','))
        return unreadable(QObject::tr("That looks like more than one number. Type just one."));
    const std::optional<double> value = evaluate(*sum);
    if (!value || !std::isfinite(*value * *factor))
        return unreadable(
            QObject::tr("That has no value. Check for a missing bracket or a division by zero."));

    // "0.5 %" is half a percent, but "13/64 %" is a share with the question's unit after it.
    const bool isFraction =
        unit == "%" && (typedUnit.isEmpty() || sum->contains('/')) && std::abs(*value) <= 1;
    return {isFraction ? *value * 100 : *value * *factor, {}};
}

double requireNumber(const QString& typed, const QString& unit, const QString& what) {
    const NumberReading reading = readNumber(typed, unit);
    if (!reading.value)
        fail(Fault::BadInput, what + ": " + reading.problem);
    return *reading.value;
}

ParameterValue readParameter(const ParameterSpec& spec, const QString& typed) {
    if (spec.choices.empty())
        return requireNumber(typed, qt(spec.unit), qt(spec.name));
    return visibleText(typed).toLower().toStdString();
}

} // namespace lab
