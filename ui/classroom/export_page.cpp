#include "ui/classroom/export_page.h"

#include "db/classroom/class_summary.h"
#include "db/classroom/remarking.h"
#include "db/formats/feedback.h"
#include "db/formats/marks_file.h"
#include "exercises/assignment/assignment.h"
#include "exercises/numbers/number_reader.h"
#include "exercises/text/text.h"
#include "ui/classroom/lab_report.h"
#include "ui/kit/dialogs.h"
#include <QDir>
#include <QFileInfo>

namespace lab {

ExportPage::ExportPage(const Desk& desk) : m_desk(desk), m_job(new Job("export", desk.store.path())) {
    QPushButton* feedback = makeButton(tr("Write feedback files…"), "export/feedback");
    QPushButton* reports = makeButton(tr("Write PDF reports…"), "export/reports");
    auto* sections = new QVBoxLayout;
    sections->setContentsMargins({});
    sections->addWidget(makeGrades());
    sections->addWidget(
        makeSection(tr("For the students"),
                    tr("A file for each student, in a folder that you choose. They open feedback under Hand "
                       "in, and see it beside their answers. "
                       "Anyone who has a file can read it, so give each student only their own."),
                    makeRow({feedback, reports, nullptr})));
    QPushButton* marks = makeButton(tr("Save the marks…"), "export/marks");
    connect(marks, &QPushButton::clicked, this, [this] {
        chooseNewFile(this, tr("Marks"), QString("class.") + marksEnding,
                      std::bind_front(&ExportPage::writeMarks, this));
    });
    sections->addWidget(makeSection(
        tr("For another marker"), tr("One file has every mark and assignment. They take it in under Import."),
        makeRow({marks, nullptr})));
    QPushButton* remark = makeButton(tr("Mark again…"), "export/remark");
    connect(remark, &QPushButton::clicked, this, [this] { markAgain(Import::Preview); });
    sections->addWidget(makeSection(tr("After a key has changed"),
                                    tr("Verdicts stand until you mark the automatic answers again with "
                                       "today's course. Marks that you gave stay."),
                                    makeRow({remark, nullptr})));
    sections->addStretch();
    QWidget* scrolling = makeScrolling(sections);
    m_job->blocks(scrolling);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeHeading(tr("Export"), 1.6));
    column->addWidget(m_job);
    column->addWidget(scrolling, 1);
    connect(feedback, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Folder for feedback"), std::bind_front(&ExportPage::writeFeedback, this));
    });
    connect(reports, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Folder for reports"), std::bind_front(&ExportPage::writeReports, this));
    });
}

QWidget* ExportPage::makeGrades() {
    QPushButton* download = makeButton(tr("Choose the download…"), "export/download");
    QPushButton* plain = makeButton(tr("Write our own sheet…"), "export/plain");
    QPushButton* fill = makeButton(tr("Write the upload…"), "export/fill", "primary");
    m_outOf->setFixedWidth(fontMetrics().height() * 4);
    m_outOf->setPlaceholderText(formatNumber(scoreOf(m_desk.course, {}).possible));
    auto* options = new QVBoxLayout(m_options);
    options->setContentsMargins(0, 6, 0, 0);
    options->addWidget(m_downloadName);
    options->addWidget(m_columns);
    options->addLayout(
        makeRow({makeCaption(tr("Column"), {}), m_column, makeCaption(tr("Out of"), {}), m_outOf, nullptr}));
    options->addWidget(m_aboveMaximum);
    options->addWidget(m_trim);
    options->addLayout(makeRow({fill, nullptr}));
    m_options->hide();
    auto* content = new QVBoxLayout;
    content->addLayout(makeRow({download, plain, nullptr}));
    content->addWidget(m_options);

    connect(download, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("The LMS's download"), tr("Sheets (*.csv *.tsv *.txt *.xls)"),
                   [this](const QString& path) {
                       m_download = path;
                       m_options->hide();
                       m_columns->reset();
                       openDownload();
                   });
    });
    connect(m_columns, &ColumnChooser::changed, this, &ExportPage::openDownload);
    connect(m_column, &QComboBox::currentIndexChanged, this,
            [this] { m_outOf->setText(m_column->currentData().toString()); });
    connect(fill, &QPushButton::clicked, this, [this] {
        const QFileInfo source(m_download);
        chooseNewFile(this, tr("The upload"),
                      source.dir().filePath(source.completeBaseName() + "-graded." + source.suffix()),
                      std::bind_front(&ExportPage::fillDownload, this));
    });
    connect(plain, &QPushButton::clicked, this, [this] {
        chooseNewFile(this, tr("Gradebook"),
                      (m_desk.course.part ? m_desk.course.part->assignment.id : "gradebook") + ".csv",
                      [this](const QString& path) {
                          m_job->run(
                              [&course = m_desk.course, path](Store& store, const OnProgress& progress) {
                                  return writeGradebook(store, course, path, progress);
                              },
                              std::bind_front(&ExportPage::showGradebook, this, path));
                      });
    });
    return makeSection(m_desk.course.part
                           ? tr("Grades of %1").arg(isolated(m_desk.course.part->assignment.id))
                           : tr("Grades"),
                       tr("Make the assignment in your LMS and download its grades. This fills the "
                          "assignment's column, and you upload the result as it is. "
                          "Our own sheet has the points by exercise."),
                       content);
}

void ExportPage::openDownload() {
    m_job->run(
        [path = m_download, choice = m_columns->choice()](Store& /*store*/, const OnProgress& /*progress*/) {
            requireTextDownload(path);
            const ListLayout layout = readListLayout(path, choice);
            return layout.hasIds() ? readClassList(path, choice) : ClassList{layout};
        },
        std::bind_front(&ExportPage::showDownload, this));
}

void ExportPage::showDownload(const ClassList& list) {
    m_downloadName->setText(
        tr("%1 · %2 · students: %3")
            .arg(QFileInfo(m_download).fileName(), lmsName(list.lms), QString::number(list.students.size())));
    if (list.lms == Lms::Plain || !list.hasIds() || !m_columns->isHidden())
        m_columns->present(list);
    m_column->clear();
    const QString suggested = columnTitleFor(list, m_desk.course);
    if (list.lms == Lms::Plain)
        m_column->addItem(suggested);
    QList<int> likely;
    for (const GradeColumn& column : gradeColumns(list)) {
        if (column.takes < GradeColumn::Takes::Doubtful)
            likely << m_column->count();
        if (column.takes != GradeColumn::Takes::Nothing)
            m_column->addItem(column.title, column.maximum ? formatNumber(*column.maximum, 10) : QString());
    }
    // Among several assignments, the first is no likelier than any other.
    if (!suggested.isEmpty())
        m_column->setCurrentIndex(m_column->findText(suggested));
    else
        m_column->setCurrentIndex(likely.size() == 1 && !m_desk.course.part ? likely.first() : -1);
    m_options->show();
}

void ExportPage::fillDownload(const QString& path) {
    m_job->banner()->guard([&] {
        FillOptions options{m_download,          m_column->currentText(), {}, m_aboveMaximum->isChecked(),
                            m_trim->isChecked(), m_columns->choice()};
        if (!m_outOf->text().trimmed().isEmpty())
            options.outOf = requireNumber(m_outOf->text(), "", tr("Out of"));
        m_job->run(
            [&course = m_desk.course, options, path](Store& store, const OnProgress& progress) {
                return fillGradebook(store, course, options, path, progress);
            },
            std::bind_front(&ExportPage::showGradebook, this, path));
    });
}

void ExportPage::showGradebook(const QString& path, const GradebookOutcome& outcome) {
    m_job->banner()->present(outcome.notes.isEmpty() ? Mood::Good : Mood::Caution, tr("Wrote %1").arg(path),
                             (QStringList{outcome.text()} + outcome.notes).join('\n'));
}

void ExportPage::markAgain(Import mode) {
    m_job->run(
        [&course = wholeOf(m_desk.course), mode](Store& store, const OnProgress& progress) {
            return remarkClass(store, course, mode, progress);
        },
        [this, mode](const std::vector<Remark>& remarks) {
            if (remarks.empty())
                return m_job->banner()->present(Mood::Good, {},
                                                tr("Every automatic mark agrees with today's course."));
            const auto gains = std::count_if(remarks.begin(), remarks.end(),
                                             [](const Remark& one) { return one.after > one.before; });
            const bool preview = mode == Import::Preview;
            m_job->banner()->present(preview ? Mood::Info : Mood::Good,
                                     preview ? tr("Preview: nothing has changed yet") : tr("Marked again"),
                                     tr("Answers that gain points: %1. Answers that lose them: %2.")
                                         .arg(gains)
                                         .arg(std::ssize(remarks) - gains));
            if (preview)
                m_job->banner()->offer(tr("Mark again"), [this] { markAgain(Import::Apply); });
        });
}

void ExportPage::writeFeedback(const QString& folder) {
    m_job->run(
        [&course = m_desk.course, folder](Store& store, const OnProgress& progress) {
            return exportFeedback(store, course, store.students(), folder, progress);
        },
        [this, folder](const FeedbackFiles& written) {
            if (written.files.isEmpty())
                m_job->banner()->present(
                    Mood::Info, {},
                    (QStringList{tr("There are no marks to send yet.")} + written.notes).join('\n'));
            else
                m_job->banner()->present(written.notes.isEmpty() ? Mood::Good : Mood::Caution,
                                         tr("Feedback files written: %1").arg(written.files.size()),
                                         (QStringList{folder} + written.notes).join('\n'));
        });
}

void ExportPage::writeMarks(const QString& path) {
    m_job->run([path](Store& store, const OnProgress& /*progress*/) { return exportMarks(store, path); },
               [this, path](const MarksWritten& written) {
                   m_job->banner()->present(Mood::Good, tr("Marks written: %1").arg(written.marks),
                                            written.kept.isEmpty() ? path
                                                                   : path + "\n" + keptText(written.kept));
               });
}

void ExportPage::writeReports(const QString& folder) {
    m_job->run(
        [&course = m_desk.course, folder](Store& store, const OnProgress& progress) {
            const Catalog catalog;
            const std::vector<Student> students = studentsWithWork(store);
            for (qsizetype index = 0; index < std::ssize(students); ++index) {
                const auto keepGoing = [&] { progress(index, std::ssize(students)); };
                keepGoing();
                writeReport({store, course, catalog}, students[index], Marks::GivenHere,
                            pathFor(folder, students[index], "pdf"), keepGoing);
            }
            return students.size();
        },
        [this, folder](std::size_t count) {
            m_job->banner()->present(Mood::Good, tr("Reports written: %1").arg(count), folder);
        });
}

} // namespace lab
