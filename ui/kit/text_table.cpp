#include "ui/kit/text_table.h"

#include "exercises/text/contexts.h"
#include "exercises/text/direction.h"
#include "ui/kit/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace lab {

TextTable::TextTable(const QString& name, const QString& label) {
    setObjectName(name);
    setAccessibleName(label);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
}

void TextTable::fill(const QStringList& headings, const QList<QStringList>& rows) {
    const int widestColumn = fontMetrics().height() * 18;
    clear();
    setColumnCount(static_cast<int>(headings.size()));
    setHorizontalHeaderLabels(headings);
    setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column)
            setItem(row, column,
                    new QTableWidgetItem(asOnePiece(rows[row].value(column).left(200).simplified())));
    }
    for (int column = 0; column + 1 < columnCount(); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column) + 12, widestColumn));
    }
    // The last column stretches from here, so it is never narrower than its title.
    setColumnWidth(columnCount() - 1, horizontalHeader()->sectionSizeHint(columnCount() - 1));
    doItemsLayout(); // Until then the scroll bar has the range of the rows before.
}

void TextTable::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    if (rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(themeColor(Tone::Muted));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, Screen::tr("Nothing here yet"));
    }
}

} // namespace lab
