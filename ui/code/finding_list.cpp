#include "ui/code/finding_list.h"

namespace lab {

QListWidget* makeFindingList(const QString& name, const QString& label) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(label);
    list->setSpacing(2);
    list->setWordWrap(true);
    list->setResizeMode(QListView::Adjust);
    list->setTextElideMode(Qt::ElideNone);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace lab
