#include "ui/window/colab_section.h"

#include "db/formats/imported_runs.h"
#include "exercises/notebook/notebook.h"
#include "ui/kit/dialogs.h"

namespace lab {

ColabSection::ColabSection(Workspace& workspace) : m_workspace(workspace) {
    QPushButton* save = makeButton(tr("Save a notebook…"), "colab/export");
    QPushButton* open = makeButton(tr("Import its results…"), "colab/import");
    auto* controls = new QVBoxLayout;
    controls->addLayout(makeRow({save, open, nullptr}));
    controls->addWidget(m_banner);
    setLayout(makeRow({makeSection(
        tr("Or use Google Colab"),
        tr("A notebook runs the lesson's experiments and your code on a free T4. Predictions that you "
           "have typed on the Measure tabs are stored when you import its results."),
        controls)}));
    connect(save, &QPushButton::clicked, this, [this] {
        chooseNewFile(this, tr("Save a notebook"), "latency-lab.ipynb",
                      std::bind_front(&ColabSection::saveNotebook, this));
    });
    connect(open, &QPushButton::clicked, this, [this] {
        // A browser may add to the name.
        chooseFile(this, tr("Import a notebook's results"), tr("Results (*.jsonl *.json *.txt)"),
                   std::bind_front(&ColabSection::importResults, this));
    });
}

void ColabSection::saveNotebook(const QString& path) {
    m_banner->guard([&] {
        m_workspace.saveAs(path,
                           makeNotebook(m_workspace.course(), m_workspace.catalog(),
                                        codeToCarry(m_workspace.course(), m_workspace.codeWithDrafts())));
        m_banner->present(Mood::Good, {},
                          tr("Saved as %1. In Colab, choose File > Upload notebook.").arg(path));
    });
}

void ColabSection::importResults(const QString& path) {
    m_banner->guard([&] {
        const ImportedRuns runs = readImportedRuns(path, m_workspace.course(), m_workspace.catalog(),
                                                   m_workspace.runs(), m_workspace.codeRuns());
        emit m_workspace.aboutToImport();
        for (const Result& result : runs.fresh)
            m_workspace.addRun(result);
        for (const CodeOutcome& outcome : runs.code)
            m_workspace.addCodeRun(outcome);
        m_banner->present(runs.failed.isEmpty() ? Mood::Good : Mood::Caution, {}, importText(runs));
    });
}

} // namespace lab
