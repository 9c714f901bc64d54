#pragma once

#include <QStringConverter>
#include <QStringList>

// Delimited text, as spreadsheets and LMSs save it.

namespace lab {

/// How a file is written down. The default is what Excel opens with names intact.
struct SheetStyle {
    char separator = ',';
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool byteOrderMark = true;
    bool crlf = true;
    bool quoteAll = false;
    /// An LMS's own "-" and negative numbers must go back as they came, and are no formulas.
    bool plainSigns = false;
};

/// A row for each record, empty ones too, so that an index is the row that a spreadsheet shows, less one.
using SheetRows = QList<QStringList>;

struct SheetText {
    QString path;
    QByteArray utf8; ///< With \n for every line end.
    SheetStyle style;
};

/// Throws Error(BadInput) for a file that is too large, or is not UTF-8 or UTF-16.
SheetText readSheetText(const QString& path);

/// Takes off what kept a cell from being read as a formula or a number. Throws Error(BadInput) for a
/// quotation mark that is never closed.
SheetRows parseSheet(const SheetText& text, char separator);
/// The top of the file, for finding its header.
SheetRows peekSheet(const SheetText& text, char separator);

/// A cell that a spreadsheet would run as a formula gets an apostrophe.
QByteArray cellBytes(const QString& cell, const SheetStyle& style);
QByteArray sheetBytes(const SheetRows& rows, const SheetStyle& style = {});

} // namespace lab
