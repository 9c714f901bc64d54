#pragma once

#include <QListWidget>

namespace lab {

/// For whole sentences about code, which wrap and can be clicked.
QListWidget* makeFindingList(const QString& name, const QString& label);

} // namespace lab
