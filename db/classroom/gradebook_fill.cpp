// Filling a column of an LMS's download.

#include "db/classroom/gradebook.h"

#include "db/classroom/gradebook_upload.h"
#include "db/classroom/list_matcher.h"
#include "db/sheets/workbook.h"
#include "exercises/assignment/assignment.h"
#include "exercises/text/text.h"

#include <QRegularExpression>

#include <cmath>

namespace lab {
namespace {

/// As the file's own numbers are written, or, if it has none, as its separator suggests.
QChar decimalMarkOf(const ClassList& list) {
    static const QRegularExpression decimal(R"(^\d+([.,])\d\d?$)");
    for (const QStringList& row : list.rows.mid(list.headerRow + 1)) {
        for (qsizetype index = 0; index < row.size(); ++index) {
            if (row[index].size() < 3)
                continue;
            if (const auto match = decimal.match(row[index]);
                match.hasMatch() && !list.columns.values().contains(index))
                return match.captured(1).front();
        }
    }
    return list.style.separator == ';' ? ',' : '.';
}

/// What to check in the LMS, or in the sheet, before trusting the column.
QStringList columnWarnings(const ListLayout& list, const GradeColumn& column, const FillOptions& options,
                           double possible) {
    QStringList notes;
    if (column.takes != GradeColumn::Takes::Points)
        notes << Lists::tr("\"%1\" may not take points. Check that it does before you use this file.")
                     .arg(column.title);
    if (!options.outOf && !column.maximum && list.lms != Lms::Plain) {
        notes << Lists::tr("The download does not say what the column is out of, so these are the "
                           "course's own points. "
                           "If its maximum is not %1, give the maximum and write the file again.")
                     .arg(formatNumber(possible));
    }
    return notes;
}

bool isSameGrade(const QString& cell, double grade) {
    bool isNumber = false;
    const double value = QString(cell).replace(',', '.').toDouble(&isNumber);
    return isNumber && std::abs(value - grade) <= 0.0051;
}

} // namespace

QString columnTitleFor(const ListLayout& list, const Course& course) {
    if (!course.part)
        return list.lms == Lms::Plain ? plainGradeColumn : "";
    // lab1 goes with "Lab 1 (501)", and not with "Lab 10".
    static const QRegularExpression word(R"(\p{L}+|\p{N}+)");
    const auto wordsOf = [](const QString& title) {
        QString words = " ";
        for (const QRegularExpressionMatch& match : word.globalMatch(title.left(300).toCaseFolded()))
            words += match.captured() + " ";
        return words;
    };
    const QString& id = course.part->assignment.id;
    QStringList titles;
    for (const GradeColumn& column : gradeColumns(list)) {
        if (column.takes < GradeColumn::Takes::Doubtful && wordsOf(column.title).contains(wordsOf(id)))
            titles << column.title;
    }
    return titles.size() == 1 ? titles.first() : list.lms == Lms::Plain ? id : QString();
}

void requireTextDownload(const QString& path) {
    if (isWorkbook(path)) {
        fail(Fault::BadInput,
             Lists::tr("%1 is a workbook, which can be read as a roster but not filled.").arg(path),
             Lists::tr("Download the grades as CSV or plain text, or save the workbook as \"CSV UTF-8\"."));
    }
}

GradebookOutcome fillGradebook(const Store& store, const Course& course, const FillOptions& options,
                               const QString& path, const OnProgress& progress) {
    if (options.outOf && !(*options.outOf > 0 && *options.outOf <= 1e6))
        fail(Fault::BadInput, Lists::tr("Full marks must be above zero, and at most a million."));
    requireTextDownload(options.download);
    const ClassList list = readClassList(options.download, options.choice);
    requireTextName(path, list.style);
    const QString title = options.column.isEmpty() ? columnTitleFor(list, course) : options.column;
    const GradeColumn column = chooseGradeColumn(list, title, options.download);
    const bool isGuess = course.part && title.isEmpty();
    if (isGuess && std::ranges::any_of(list.students, [&](const ListedStudent& one) {
            return !isNoGrade(list.rows[one.row].value(column.index));
        })) {
        fail(Fault::BadInput,
             Lists::tr("No column is named after %1, and \"%2\" has grades already.")
                 .arg(course.part->assignment.id, column.title),
             Lists::tr("If it is the right one, choose it, on the command line with --column."));
    }
    const double possible = scoreOf(course, {}).possible;
    GradebookOutcome outcome{list.lms, column.title,
                             options.outOf.value_or(column.maximum.value_or(possible))};
    outcome.notes = columnWarnings(list, column, options, possible);

    QHash<QString, ClassRow> rowOf;
    const std::vector<ClassRow> students = classRows(store, course, progress);
    for (const ClassRow& row : students)
        rowOf[row.enrolment.student.id] = row;
    ListMatcher matcher(store, list);
    const QChar decimalMark = decimalMarkOf(list);
    UploadGrades grades{.column = column, .trim = options.trim};
    QHash<QString, const ListedStudent*> listedAs; // Of the students with work.
    int awaiting = 0;
    int capped = 0;
    QStringList excused;
    QStringList replaced;
    for (const ListedStudent& listed : list.students) {
        const std::vector<ListMatch> matches = matcher.match(listed);
        const ClassRow row = matches.empty() ? ClassRow() : rowOf.value(matches.front().enrolment.student.id);
        if (row.total) {
            const ListedStudent*& first = listedAs[row.enrolment.student.id];
            if (first != nullptr && areTwoPeople(*first, listed))
                failOnSharedId(*first, listed, options.download);
            first = &listed;
        }
        const QString before = list.rows[listed.row].value(column.index);
        if (isExcusal(before)) {
            excused << listed.enrolment.student.id;
            continue;
        }
        if (!row.total) {
            ++outcome.empty; // Whatever the LMS has there stays.
            continue;
        }
        const bool cap = row.total->earned > possible && !options.aboveMaximum;
        const double grade = (cap ? 1 : row.total->earned / possible) * outcome.outOf;
        grades.ofRow[listed.row] = QString::number(grade, 'f', 2).replace('.', decimalMark);
        if (!isNoGrade(before) && !isSameGrade(before, grade))
            replaced << row.enrolment.student.id;
        capped += cap ? 1 : 0;
        awaiting += row.awaiting.isEmpty() ? 0 : 1;
    }

    outcome.graded = int(grades.ofRow.size());
    outcome.excused = int(excused.size());
    for (const ClassRow& row : rowOf) {
        if (row.total && !listedAs.contains(row.enrolment.student.id))
            outcome.unlisted << row.enrolment.student.id;
    }
    outcome.unlisted.sort();
    if (!outcome.unlisted.isEmpty()) {
        outcome.notes << Lists::tr("Students with work but no row in the download: %1. Rename or "
                                   "merge any who handed in under another id.")
                             .arg(countedItems(outcome.unlisted));
    }
    if (!replaced.isEmpty())
        outcome.notes
            << Lists::tr("Grades in the download that this file replaces: %1.").arg(countedItems(replaced));
    if (!excused.isEmpty())
        outcome.notes << Lists::tr("Excused in the download, and left so: %1.").arg(countedItems(excused));
    if (capped > 0)
        outcome.notes << Lists::tr("Grades held at full marks despite bonus points: %1.").arg(capped);
    outcome.noteMissing(students);
    outcome.noteDoubts(store, course, students);
    outcome.noteAwaiting(awaiting);
    saveFile(store, path, uploadBytes(list, grades, outcome));
    return outcome;
}

} // namespace lab
