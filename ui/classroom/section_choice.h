#pragma once

#include <QComboBox>

#include <optional>

// The list that narrows a page to one section of the class.
namespace lab {

QComboBox* makeSectionChoice(const QString& name);
/// Keeps the choice if it is still there, and sends no signal.
void offerSections(QComboBox* choice, QStringList sections);
/// Nothing is every section.
std::optional<QString> sectionChosenIn(const QComboBox* choice);

} // namespace lab
