#pragma once

#include <QWidget>

namespace lab {

/// Opens the manual, or raises it if `parent` has one open. `page` names a file of docs/ without its ending,
/// and perhaps a heading: "students", "remote#colab". An unknown one gives the README.
void showManual(QWidget* parent, const QString& page = "students");

} // namespace lab
