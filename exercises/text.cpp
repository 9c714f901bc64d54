#include "exercises/text.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace lab {

void fail(Fault fault, const QString& message, const QString& nextStep) {
    throw Error(fault, message.toStdString(), nextStep.toStdString());
}

QString failureText(const Failure& failure) {
    return qt(headline(failure.fault)) + ".\n" + qt(failure.message) + "\n" + qt(failure.nextStep);
}

QString formatNumber(double value, int significantDigits) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double size = std::abs(value);
    if (size >= std::pow(10, significantDigits - 1) && size < 1e15)
        return locale.toString(value, 'f', 0);
    // Adding zero turns -0 into 0. Some locales have their own word for the e, which no one could type back.
    return locale.toString(value + 0.0, 'g', significantDigits)
        .replace(locale.exponential(), "e", Qt::CaseInsensitive);
}

QString formatQuantity(double value, const QString& unit, int significantDigits) {
    const bool attached = unit.isEmpty() || unit == "%" || unit == "×";
    const QString number = formatNumber(value, significantDigits);
    const bool singular =
        number == "1" && QStringList{"warps", "cycles", "loads", "operations"}.contains(unit);
    return number + (attached ? "" : " ") + (singular ? unit.chopped(1) : unit);
}

QString formatTime(const QDateTime& time) {
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
}

QString visibleText(const QString& text) {
    static const QRegularExpression invisible("\\p{Cf}");
    return QString(text).remove(invisible).simplified();
}

QString searchKey(const QString& text) {
    static const QRegularExpression marks(R"([\p{Mn}\p{Cf}])");
    return text.normalized(QString::NormalizationForm_KD).remove(marks).toCaseFolded();
}

QString isolated(const QString& text) {
    return text.isRightToLeft() ? QChar(0x200E) + text + QChar(0x200E) : text; // Left-to-right marks.
}

qsizetype characterCount(const QString& text) {
    return std::count_if(text.begin(), text.end(), [](QChar unit) { return !unit.isLowSurrogate(); });
}

QByteArray readResource(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(Fault::BadInput, QObject::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    return file.readAll();
}

} // namespace lab
