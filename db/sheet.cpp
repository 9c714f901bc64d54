#include "db/sheet.h"

#include "db/files.h"
#include "exercises/text.h"

#include <QRegularExpression>
#include <QTextStream>

#include <csv.h>

namespace lab {
namespace {

/// Apostrophes count too, so that one that belongs to the text survives being written and read.
bool looksLikeFormula(const QString& cell) {
    static const QRegularExpression formula(R"(\A'*\s*[=+\-@])");
    return cell.contains(formula);
}

QString unguarded(const QString& cell) {
    if (cell.startsWith("=\"") && cell.endsWith('"') && cell.count('"') == 2)
        return cell.sliced(2).chopped(1); // How exports keep an id's zeros.
    return cell.startsWith('\'') && looksLikeFormula(cell) ? cell.sliced(1) : cell;
}

/// Returns whether every quotation mark was closed.
bool parseInto(SheetRows& rows, const QByteArray& utf8, char separator) {
    const auto endCell = [](void* cell, std::size_t size, void* target) {
        static_cast<SheetRows*>(target)->last() << unguarded(qt({static_cast<const char*>(cell), size}));
    };
    const auto endRow = [](int /*terminator*/, void* target) {
        static_cast<SheetRows*>(target)->emplace_back();
    };
    rows = {{}};
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, 1 << 16);
    csv_parse(&parser, utf8.data(), utf8.size(), endCell, endRow, &rows);
    // Strict only now: people do type a quotation mark in the middle of a name.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool closed = csv_fini(&parser, endCell, endRow, &rows) == 0;
    csv_free(&parser);
    return closed;
}

} // namespace

QByteArray cellBytes(const QString& cell, const SheetStyle& style) {
    static const QRegularExpression signedNumber(R"(\A-(\d[\d.,]*)?\z)");
    static const QRegularExpression needsQuotes(R"([";\t\r\n])");
    const bool guard = looksLikeFormula(cell) && !(style.plainSigns && cell.contains(signedNumber));
    const QByteArray bytes = (guard ? "'" + cell : cell).toUtf8();
    // Where Excel expects semicolons, an unquoted one would start a cell that has no guard.
    if (!style.quoteAll && !cell.contains(needsQuotes) && !bytes.contains(style.separator))
        return bytes;
    QByteArray quoted(2 * bytes.size() + 2, '\0');
    quoted.resize(qsizetype(csv_write(quoted.data(), quoted.size(), bytes.constData(), bytes.size())));
    return quoted;
}

SheetText readSheetText(const QString& path) {
    const QByteArray bytes = readFile(path, 10);
    QString text = QTextStream(bytes).readAll();
    // In UTF-16 a separator or a line end is a zero beside its ASCII byte.
    const bool wide = (bytes.contains(QByteArray("\n\0", 2)) || bytes.contains(QByteArray("\0\n", 2))) &&
                      !bytes.contains(QByteArray(3, '\0'));
    if (wide && !QStringConverter::encodingForData(bytes)) {
        fail(Fault::BadInput, QObject::tr("%1 looks like UTF-16 without a byte-order mark.").arg(path),
             QObject::tr("Open it in a spreadsheet and save it as \"CSV UTF-8\"."));
    }
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null)) {
        fail(Fault::BadInput,
             QObject::tr("%1 is not UTF-8 text: it may be a workbook, or in an old code page.").arg(path),
             QObject::tr("Open it in a spreadsheet and save it as \"CSV UTF-8\"."));
    }
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    const SheetStyle style{.encoding = marked.value_or(QStringConverter::Utf8),
                           .byteOrderMark = marked.has_value(),
                           .crlf = text.contains('\r'),
                           .quoteAll = text.startsWith('"')};
    return {path, text.replace("\r\n", "\n").replace('\r', '\n').toUtf8(), style};
}

SheetRows parseSheet(const SheetText& text, char separator) {
    SheetRows rows;
    if (!parseInto(rows, text.utf8, separator))
        fail(Fault::BadInput, QObject::tr("Row %1 of %2 opens a quotation mark that is never closed.")
                                  .arg(QString::number(rows.size()), text.path));
    return rows;
}

SheetRows peekSheet(const SheetText& text, char separator) {
    SheetRows rows;
    parseInto(rows, text.utf8.left(1 << 17), separator);
    return rows.mid(0, 200);
}

QByteArray sheetBytes(const SheetRows& rows, const SheetStyle& style) {
    QByteArray bytes;
    QTextStream stream(&bytes);
    stream.setEncoding(style.encoding);
    stream.setGenerateByteOrderMark(style.byteOrderMark);
    for (const QStringList& row : rows) {
        QByteArrayList cells;
        for (const QString& cell : row)
            cells << cellBytes(cell, style);
        stream << QString::fromUtf8(cells.join(style.separator)) << (style.crlf ? "\r\n" : "\n");
    }
    stream.flush();
    return bytes;
}

} // namespace lab
