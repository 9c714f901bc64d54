#include "ui/classroom/section_choice.h"

#include "exercises/text/contexts.h"
#include "ui/kit/widgets.h"

namespace lab {

QComboBox* makeSectionChoice(const QString& name) {
    QComboBox* choice = makeCombo(name, Screen::tr("Section"), 14);
    choice->addItem(Screen::tr("All sections"));
    return choice;
}

void offerSections(QComboBox* choice, QStringList sections) {
    sections.removeDuplicates();
    sections.sort();
    const QSignalBlocker quiet(choice);
    const QVariant chosen = choice->currentData();
    while (choice->count() > 1)
        choice->removeItem(1);
    for (const QString& section : sections)
        choice->addItem(section.isEmpty() ? Screen::tr("No section") : section, section);
    choice->setCurrentIndex(chosen.isValid() ? std::max(0, choice->findData(chosen)) : 0);
}

std::optional<QString> sectionChosenIn(const QComboBox* choice) {
    return choice->currentIndex() > 0 ? std::optional(choice->currentData().toString()) : std::nullopt;
}

} // namespace lab
