#include "ui/classroom/import_page.h"

#include "db/classroom/roster.h"
#include "db/formats/handin.h"
#include "db/formats/marks_file.h"
#include "db/store/undo.h"
#include "exercises/assignment/drafting.h"
#include "exercises/text/contexts.h"
#include "ui/classroom/column_chooser.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/preferences.h"
#include "ui/kit/reflow.h"
#include "ui/kit/text_table.h"

#include <QFileInfo>

namespace lab {
namespace {

/// The first rows as they are, with the numbers by which the chooser knows rows and columns.
QList<QStringList> topOfSheet(const ListLayout& layout) {
    constexpr qsizetype shown = 50;
    QList<QStringList> rows{{ClassText::tr("Row")}};
    for (const QStringList& row : layout.rows.mid(0, shown)) {
        while (rows.first().size() <= std::min(row.size(), shown))
            rows.first() << QString::number(rows.first().size());
        rows << QStringList{QString::number(rows.size())} + row;
    }
    return rows;
}

} // namespace

ImportPage::ImportPage(const Desk& desk)
    : m_course(desk.course), m_job(new Job("import", desk.store.path())),
      m_columns(new ColumnChooser("import")), m_table(new TextTable("import/table", tr("Import"))) {
    QPushButton* roster = makeButton(tr("Choose a roster…"), "import/roster");
    QPushButton* folder = makeButton(tr("Choose a folder…"), "import/folder");
    QPushButton* files = makeButton(tr("Choose files…"), "import/files");
    QPushButton* collected = makeButton(tr("The class's folder"), "import/collected");
    QPushButton* undo = makeButton(tr("Undo an import…"), "import/undo");
    QPushButton* marks = makeButton(tr("Choose a marks file…"), "import/marks");
    connect(undo, &QPushButton::clicked, this, &ImportPage::listImports);
    connect(marks, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Marks"), tr("Marks (*.%1 *.json)").arg(marksEnding),
                   std::bind_front(&ImportPage::takeMarks, this));
    });
    auto* choices = new QWidget;
    choices->setLayout(
        makeRow({makeSection(tr("Roster"),
                             tr("The grades download of Canvas, Moodle, Blackboard or "
                                "Brightspace, or any sheet with ids and names."),
                             makeRow({roster, nullptr})),
                 makeSection(tr("Hand-ins"),
                             tr("From a stick, a shared folder or an unpacked download. "
                                "Importing again adds what is new, and keeps your marks."),
                             makeFlow({collected, folder, files, undo})),
                 makeSection(tr("Marks"), tr("From another marker, who saves them under Export. Yours stay."),
                             makeRow({marks, nullptr}))}));
    m_job->blocks(choices);
    m_detail->setMaximumHeight(fontMetrics().height() * 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeHeading(tr("Import"), 1.6));
    column->addWidget(choices);
    column->addWidget(m_columns);
    column->addWidget(m_job);
    column->addWidget(m_table, 1);
    column->addWidget(makeCorrections());
    column->addWidget(m_detail);
    m_detail->hide();

    collected->setVisible(!handInFolder().isEmpty());

    connect(collected, &QPushButton::clicked, this,
            [this] { m_job->banner()->guard([this] { previewHandIns({requireHandInFolder()}); }); });
    connect(roster, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Roster"), tr("Sheets (*.csv *.tsv *.txt *.xls *.xlsx *.ods)"),
                   [this](const QString& path) {
                       m_roster = path;
                       m_columns->reset();
                       openRoster();
                   });
    });
    connect(m_columns, &ColumnChooser::changed, this, &ImportPage::openRoster);
    connect(folder, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Folder of hand-ins"), [this](const QString& path) { previewHandIns({path}); });
    });
    connect(files, &QPushButton::clicked, this, [this] {
        chooseFiles(this, tr("Hand-ins"), tr("Hand-ins (*.%1 *.json)").arg(handInEnding),
                    [this](const QStringList& paths) { previewHandIns(paths); });
    });
    connect(m_table, &QTableWidget::currentCellChanged, this, [this](int row) {
        m_detail->setPlainText(row < 0 ? QString() : m_rows[row + 1].last());
        if (row >= 0 && row < std::ssize(m_previewed))
            m_owner->setText(m_previewed[row].student.id);
    });
}

QWidget* ImportPage::makeCorrections() {
    QPushButton* again = makeButton(tr("Preview again"), "import/again");
    m_received->setPlaceholderText(tr("Now"));
    m_corrections->setLayout(makeRow({makeCaption(m_owner->accessibleName(), {}), m_owner,
                                      makeCaption(m_received->accessibleName(), {}), m_received, again}));
    m_corrections->hide();
    // The offer to import goes, as the preview no longer shows what it would do.
    const auto outdate = [this] {
        m_job->banner()->present(Mood::Info, tr("Preview: nothing has changed yet"),
                                 tr("Preview again to see what your changes do."));
    };
    connect(m_owner, &QLineEdit::textEdited, this, [this, outdate](const QString& id) {
        m_choices.owners[m_previewed.at(m_table->currentRow()).path] = id.trimmed();
        outdate();
    });
    connect(m_received, &QLineEdit::textEdited, this, outdate);
    connect(m_table, &QTableWidget::itemChanged, this, [this, outdate](const QTableWidgetItem* item) {
        if (item->row() >= std::ssize(m_previewed))
            return;
        if (const QString& path = m_previewed[item->row()].path; item->checkState() == Qt::Checked)
            m_choices.skipped.remove(path);
        else
            m_choices.skipped << path;
        outdate();
    });
    connect(again, &QPushButton::clicked, this, [this] { takeHandIns(Import::Preview); });
    for (const QLineEdit* field : {m_owner, m_received})
        connect(field, &QLineEdit::returnPressed, again, &QPushButton::click);
    return m_corrections;
}

void ImportPage::openRoster() {
    showRows({{}});
    m_job->run([path = m_roster, choice = m_columns->choice()](
                   Store& /*store*/, const OnProgress& /*progress*/) { return readListLayout(path, choice); },
               [this](const ListLayout& layout) {
                   m_columns->present(layout);
                   // These stay in view if the columns do not yet make a roster.
                   showRows(topOfSheet(layout));
                   m_detail->hide();
                   if (layout.hasIds() || layout.header.isEmpty())
                       takeRoster(Import::Preview);
                   else
                       m_job->banner()->present(
                           Mood::Info, tr("Which column is which?"),
                           tr("These titles are not known. Choose the columns of ids and names above."));
               });
}

void ImportPage::takeRoster(Import mode) {
    if (mode == Import::Apply)
        list({{}});
    m_job->run(
        [path = m_roster, mode, choice = m_columns->choice()](Store& store, const OnProgress& progress) {
            return importRoster(store, path, mode, progress, choice);
        },
        [this, mode](const RosterOutcome& outcome) {
            QList<QStringList> rows{{tr("Id"), tr("Name"), tr("Section"), tr("Change")}};
            for (const QString& note : outcome.notes)
                rows << QStringList{"", "", "", note};
            for (const RosterChange& change : outcome.changes)
                rows << QStringList{change.enrolment.student.id, change.enrolment.student.name,
                                    change.enrolment.section, change.text};
            showRows(rows);
            present(mode, tr("%1 roster: %2.").arg(lmsName(outcome.lms), outcome.text()),
                    mode == Import::Preview && !outcome.notes.isEmpty(),
                    [this] { takeRoster(Import::Apply); });
        });
}

void ImportPage::previewHandIns(const QStringList& paths) {
    m_paths = paths;
    m_choices = {.classFolder = handInFolder()};
    m_received->setText(std::exchange(m_undoneTime, {}));
    takeHandIns(Import::Preview);
}

void ImportPage::takeHandIns(Import mode) {
    if (!m_job->banner()->guard([this] { m_choices.receivedAt = readReceivedTime(m_received->text()); }))
        return;
    list({{}});
    m_job->run(
        [&course = m_course, paths = m_paths, choices = m_choices, mode](Store& store,
                                                                         const OnProgress& progress) {
            return importHandIns(store, course, paths, mode, progress, choices);
        },
        [this, mode](std::vector<HandInOutcome> outcomes) { showHandIns(std::move(outcomes), mode); });
}

void ImportPage::showHandIns(std::vector<HandInOutcome> outcomes, Import mode) {
    std::ranges::stable_partition(outcomes,
                                  [](const HandInOutcome& one) { return one.refusal || one.skipped; });
    QList<QStringList> rows{{tr("File"), tr("Id"), tr("Name"), tr("Outcome")}};
    int good = 0;
    int refused = 0;
    for (const HandInOutcome& one : outcomes) {
        rows << QStringList{QFileInfo(one.path).fileName(), one.student.id,
                            one.held      ? tr("Held")
                            : one.refusal ? tr("Refused")
                                          : one.student.name,
                            one.text()};
        refused += int(one.refusal.has_value());
        good += int(!one.refusal && !one.skipped);
    }
    list(rows);
    present(
        mode, tr("Hand-ins: %1 good, %2 refused.").arg(good).arg(refused), refused > 0,
        good == 0 ? std::function<void()>() : [this] { takeHandIns(Import::Apply); });
    if (mode == Import::Apply)
        return;
    for (int row = 0; row < m_table->rowCount(); ++row)
        m_table->item(row, 0)->setCheckState(outcomes[row].skipped ? Qt::Unchecked : Qt::Checked);
    m_table->setColumnWidth(0, m_table->columnWidth(0) + fontMetrics().height() * 2);
    m_previewed = std::move(outcomes);
    m_owner->setText(m_previewed.front().student.id);
    m_corrections->show();
}

void ImportPage::takeMarks(const QString& path) {
    list({{}});
    m_job->run([&course = m_course, path](
                   Store& store, const OnProgress& /*progress*/) { return importMarks(store, course, path); },
               [this](const MarksOutcome& outcome) {
                   m_job->banner()->present(outcome.disagreements.empty() ? Mood::Good : Mood::Caution,
                                            tr("Imported"), outcome.lines().join('\n'));
                   emit assignmentsChanged();
               });
}

void ImportPage::listImports() {
    m_job->run([](Store& store, const OnProgress& /*progress*/) { return pastImports(store); },
               [this](const std::vector<PastImport>& imports) {
                   QList<QStringList> rows{{tr("Import"), tr("When"), tr("Files"), tr("Students")}};
                   m_imports.clear();
                   for (const PastImport& past : imports) {
                       rows << QStringList{QString::number(past.number), formatTime(past.at),
                                           QString::number(past.files), past.students.join(", ")};
                       m_imports << past.number;
                   }
                   list(rows);
                   if (imports.empty())
                       return m_job->banner()->present(Mood::Info, {}, tr("There is no import to undo."));
                   m_job->banner()->present(Mood::Caution, tr("Choose an import"),
                                            tr("Its work leaves the class. The marks are kept, and come back "
                                               "when the work is imported again."));
                   m_job->banner()->offer(tr("Undo this import"),
                                          [this] { undo(m_imports.value(m_table->currentRow(), -1)); });
               });
}

void ImportPage::undo(int number) {
    list({{}});
    m_job->run([number](Store& store, const OnProgress& /*progress*/) { return undoImport(store, number); },
               [this](const UndoOutcome& outcome) {
                   m_undoneTime = outcome.firstReceivedAt.toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
                   m_job->banner()->present(Mood::Good, {}, outcome.text());
               });
}

void ImportPage::list(const QList<QStringList>& rows) {
    m_columns->hide();
    showRows(rows);
}

void ImportPage::showRows(const QList<QStringList>& rows) {
    m_previewed.clear();
    m_corrections->hide();
    m_rows = rows;
    fillTable(m_table, rows);
    m_table->setCurrentCell(0, 0);
    m_detail->setVisible(rows.size() > 1);
}

void ImportPage::present(Import mode, const QString& summary, bool troubled,
                         const std::function<void()>& apply) {
    const bool preview = mode == Import::Preview;
    m_job->banner()->present(troubled  ? Mood::Caution
                             : preview ? Mood::Info
                                       : Mood::Good,
                             preview ? tr("Preview: nothing has changed yet") : tr("Imported"), summary);
    if (preview && apply)
        m_job->banner()->offer(tr("Import"), apply);
}

} // namespace lab
