#include "ui/study/run_strip.h"

#include "exercises/marking/run_text.h"
#include "exercises/text/contexts.h"
#include "ui/kit/widgets.h"
#include "ui/results/figure_tiles.h"

#include <QComboBox>

namespace lab {

QWidget* makeRunStrip(Workspace& workspace, const Lab& lab) {
    const ExperimentSpec& spec = workspace.catalog().experiment(qt(lab.experiment));
    QComboBox* choice =
        makeCombo("run-choice/" + qt(lab.experiment), Screen::tr("Marked against your run"), 20);
    choice->setPlaceholderText(Screen::tr("None yet: run the experiment first"));
    auto* tiles = new FigureTiles(spec);
    auto* strip = new QWidget;
    auto* column = new QVBoxLayout(strip);
    column->setContentsMargins(0, 0, 0, 4);
    QHBoxLayout* row = makeRow({makeCaption(choice->accessibleName()), choice});
    row->setStretchFactor(choice, 1);
    column->addLayout(row);
    column->addWidget(tiles);

    const auto refresh = [&workspace, &spec, choice, tiles] {
        choice->clear();
        for (const Run& run : workspace.runs()) {
            if (run.result.experiment == spec.name)
                choice->insertItem(0, runLabel(spec, run), run.id);
        }
        const Run* current = workspace.currentRun(spec.name);
        choice->setCurrentIndex(current == nullptr ? -1 : choice->findData(current->id));
        tiles->setResult(current == nullptr ? nullptr : &current->result);
    };
    refresh();
    QObject::connect(&workspace, &Workspace::currentRunChanged, strip, refresh);
    QObject::connect(choice, &QComboBox::activated, strip, [&workspace, &spec, choice] {
        workspace.selectRun(spec.name, choice->currentData().toString());
    });
    return strip;
}

} // namespace lab
