#include "ui/classroom/class_page.h"

#include "db/store/assignments.h"
#include "exercises/assignment/assignment.h"
#include "exercises/text/text.h"

#include <QHeaderView>
#include <QScrollBar>

namespace lab {

ClassPage::ClassPage(const Desk& desk)
    : m_course(desk.course), m_model(new ClassModel(m_course, this)),
      m_job(new Job("class", desk.store.path())) {
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);

    m_count->setObjectName("class/count");
    setUpTable();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeHeading(
        m_course.part ? tr("Class: %1").arg(isolated(m_course.part->assignment.id)) : tr("Class"), 1.6));
    column->addLayout(makeRow({m_search, m_section, m_awaiting, m_evidence}));
    column->addWidget(m_job);
    column->addWidget(m_table, 1);
    column->addLayout(makeRow({m_count, nullptr, m_legend}));
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &ClassPage::applyFilter);
    connect(m_section, &QComboBox::currentIndexChanged, this, &ClassPage::applyFilter);
    connect(m_awaiting, &QCheckBox::toggled, this, &ClassPage::applyFilter);
    connect(m_evidence, &QCheckBox::toggled, this, &ClassPage::load);
    const auto open = [this](const QModelIndex& index) {
        if (isVisible()) // Where one click also activates, both signals come.
            emit studentChosen(m_model->shownRow(index.row()).enrolment.student,
                               m_model->exerciseAt(index.column()),
                               m_model->evidenceOf(m_model->shownRow(index.row()).enrolment.student).remarks);
    };
    connect(m_table, &QTableView::clicked, this, open);
    connect(m_table, &QTableView::activated, this, open);
}

void ClassPage::setUpTable() {
    m_table->setObjectName("class/table");
    m_table->setAccessibleName(tr("Class"));
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QTableView::SelectRows);
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(ClassModel::Name, Qt::AscendingOrder);
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    sizeColumns();
}

/// Fixed widths: fitting them to the contents would measure every row.
void ClassPage::sizeColumns() {
    QHeaderView* header = m_table->horizontalHeader();
    const int em = fontMetrics().height();
    header->setDefaultSectionSize(em * 7 / 2);
    header->resizeSection(ClassModel::Name, em * (m_evidence->isChecked() ? 9 : 12));
    header->resizeSection(ClassModel::Id, em * 6);
    header->resizeSection(ClassModel::Section, em * 5);
    for (const int column : {m_model->totalColumn(), header->count() - 1})
        header->resizeSection(column, header->sectionSizeHint(column));
    for (int column = ClassModel::Attempts; m_evidence->isChecked() && column <= ClassModel::Runs; ++column)
        header->resizeSection(column, em * (column == ClassModel::Runs ? 9 : 5));
}

void ClassPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        load();
}

void ClassPage::load() {
    m_job->run(
        [&course = m_course, withEvidence = m_evidence->isChecked()](Store& store,
                                                                     const OnProgress& progress) {
            return Loaded{classRows(store, course, progress), openClaims(store),
                          withEvidence ? std::optional(classEvidence(store, course, progress)) : std::nullopt,
                          !course.part && std::ranges::any_of(classAssignments(store), &Assignment::graded)};
        },
        std::bind_front(&ClassPage::fill, this));
}

void ClassPage::fill(Loaded loaded) {
    QStringList sections;
    bool ownWord = false;
    for (const ClassRow& row : loaded.rows) {
        sections << row.enrolment.section;
        ownWord = ownWord || !row.ownWord.isEmpty();
    }
    offerSections(m_section, sections);
    m_legend->setText(
        loaded.evidence
            ? tr("Choose a student to read all of it. None of it is proof, and it changes no mark.")
        : ownWord ? tr("• awaits marking. * rests on the student's word.")
                  : tr("Choose a student to open their work. • awaits marking."));
    if (loaded.leavesOutGraded)
        m_job->banner()->present(Mood::Info, {},
                                 tr("Graded assignments are not in these figures. Choose one in the list at "
                                    "the top of the sidebar."));
    if (!loaded.claims.empty())
        m_job->banner()->present(
            Mood::Caution, tr("Work that another student's file claims too: %1").arg(loaded.claims.size()),
            loaded.claims.front().text());

    const int columns = m_model->columnCount();
    const int scrolled = m_table->verticalScrollBar()->value();
    const QModelIndex current = m_table->currentIndex();
    m_model->setRows(std::move(loaded.rows), std::move(loaded.evidence));
    if (m_model->columnCount() != columns || m_evidence->isChecked())
        sizeColumns();
    applyFilter();
    m_table->setCurrentIndex(m_table->model()->index(current.row(), current.column()));
    m_table->verticalScrollBar()->setValue(scrolled);
    if (m_model->allRows().empty()) {
        m_job->banner()->present(Mood::Info, tr("No students yet"),
                                 tr("Start with a roster, or go straight to the hand-ins."));
        m_job->banner()->offer(tr("Import"), [this] { emit importChosen(); });
    }
}

void ClassPage::applyFilter() {
    m_model->setFilter({m_search->text(), sectionChosenIn(m_section), m_awaiting->isChecked()});
    qsizetype awaiting = 0;
    for (int row = 0; row < m_model->rowCount(); ++row)
        awaiting += m_model->shownRow(row).awaiting.size();
    m_count->setText(tr("Students: %1 of %2 · answers to mark: %3")
                         .arg(m_model->rowCount())
                         .arg(m_model->allRows().size())
                         .arg(awaiting));
}

} // namespace lab
