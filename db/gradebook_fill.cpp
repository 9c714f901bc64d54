// Filling a column of an LMS's download.

#include "db/gradebook.h"

#include "db/list_matcher.h"
#include "exercises/text.h"

#include <QRegularExpression>

#include <cmath>

namespace lab {
namespace {

/// A plain sheet gets a new column unless it has one of that title.
GradeColumn chooseColumn(ClassList& list, const FillOptions& options) {
    const bool plain = list.lms == Lms::Plain;
    const QString wanted = plain && options.column.isEmpty() ? plainGradeColumn : options.column.simplified();
    std::vector<GradeColumn> found;
    QStringList titles;
    for (const GradeColumn& column : gradeColumns(list)) {
        if (column.title.simplified().compare(wanted, Qt::CaseInsensitive) == 0)
            return column;
        if (!plain && column.title.contains(wanted, Qt::CaseInsensitive))
            found.push_back(column);
        titles << "\"" + column.title + "\"";
    }
    if (plain) {
        list.rows[list.headerRow] << wanted;
        return {list.header().size() - 1, wanted};
    }
    if (titles.isEmpty()) {
        fail(Fault::BadInput, QObject::tr("%1 has no column that takes points.").arg(options.download),
             QObject::tr("Make the assignment in %1, and download the grades again.").arg(lmsName(list.lms)));
    }
    if (found.size() != 1) {
        fail(Fault::BadInput,
             QObject::tr("It is not clear which column of %1 to fill.").arg(options.download),
             QObject::tr("Choose one of these, on the command line with --column: %1.")
                 .arg(titles.join(", ")));
    }
    return found.front();
}

/// As the file's own numbers are written, or, if it has none, as its separator suggests.
QChar decimalMarkOf(const ClassList& list) {
    static const QRegularExpression decimal(R"(^\d+([.,])\d\d?$)");
    for (const QStringList& row : list.rows.mid(list.headerRow + 1)) {
        for (qsizetype index = 0; index < row.size(); ++index) {
            if (const auto match = decimal.match(row[index]);
                match.hasMatch() && !list.columns.values().contains(index))
                return match.captured(1).front();
        }
    }
    return list.style.separator == ';' ? ',' : '.';
}

/// The columns by which each system finds a student, and the grade.
QList<qsizetype> uploadColumns(const ClassList& list, qsizetype grade) {
    const auto at = [&](Field field) { return list.columns.value(field, -1); };
    QList<qsizetype> columns = list.columns.values();
    if (list.lms == Lms::Canvas) {
        for (qsizetype index = 0; index < at(Field::Section); ++index)
            columns << index;
    } else if (list.lms == Lms::Moodle && at(Field::Email) >= 0) {
        columns = {at(Field::Email)};
    } else if (list.lms == Lms::Blackboard) {
        columns = {at(Field::LastName), at(Field::FirstName), at(Field::Login)};
    } else if (list.lms == Lms::Brightspace) {
        columns = {at(Field::Number), at(Field::Login), list.header().size() - 1};
    }
    columns << grade;
    columns.removeAll(-1);
    std::sort(columns.begin(), columns.end());
    columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
    return columns;
}

SheetRows uploadRows(const ClassList& list, const FillOptions& options, qsizetype grade,
                     const QSet<qsizetype>& graded) {
    const QList<qsizetype> columns = uploadColumns(list, grade);
    SheetRows rows;
    // An LMS wants its header first, so a title that someone added goes.
    for (qsizetype index = list.lms == Lms::Plain && !options.trim ? 0 : list.headerRow;
         index < list.rows.size(); ++index) {
        QStringList row = list.rows[index];
        const bool needed =
            index == list.headerRow || index == list.pointsPossibleRow || graded.contains(index);
        if (row.join("").trimmed().isEmpty() || (options.trim && !needed))
            continue;
        row.resize(std::max(row.size(), list.header().size()));
        if (list.lms == Lms::Canvas && index == list.pointsPossibleRow)
            row.replaceInStrings(QRegularExpression("^(?=Points Possible)"), "    "); // As Canvas writes it.
        if (options.trim) {
            QStringList kept;
            for (const qsizetype column : columns)
                kept << row[column];
            row = kept;
        }
        rows << row;
    }
    return rows;
}

/// "2 (0012, 0034)".
QString counted(const QStringList& ids) {
    return QString("%1 (%2)").arg(ids.size()).arg(ids.mid(0, 20).join(", ") + (ids.size() > 20 ? "…" : ""));
}

} // namespace

GradebookOutcome fillGradebook(const Store& store, const Course& course, const FillOptions& options,
                               const QString& path, const OnProgress& progress) {
    static const QRegularExpression placeholder("^(-|Needs Grading|Needs Marking|In Progress)$",
                                                QRegularExpression::CaseInsensitiveOption);
    if (options.outOf && !(*options.outOf > 0 && *options.outOf <= 1e6))
        fail(Fault::BadInput, QObject::tr("Full marks must be above zero, and at most a million."));
    ClassList list = readClassList(options.download);
    const GradeColumn column = chooseColumn(list, options);
    const double possible = scoreOf(course, {}).possible;
    GradebookOutcome outcome{list.lms, column.title,
                             options.outOf.value_or(column.maximum.value_or(possible))};
    if (!options.outOf && !column.maximum && list.lms != Lms::Plain) {
        outcome.notes << QObject::tr("The download does not say what the column is out of, so these are the "
                                     "course's own points. "
                                     "If its maximum is not %1, give the maximum and write the file again.")
                             .arg(formatNumber(possible));
    }

    QHash<QString, ClassRow> rowOf;
    const std::vector<ClassRow> students = classRows(store, course, progress);
    for (const ClassRow& row : students)
        rowOf[row.enrolment.student.id] = row;
    ListMatcher matcher(store, list);
    const QChar decimalMark = decimalMarkOf(list);
    QSet<qsizetype> gradedRows;
    QSet<QString> gradedIds;
    int awaiting = 0;
    int capped = 0;
    QStringList excused;
    QStringList replaced;
    for (const ListedStudent& listed : list.students) {
        QStringList& cells = list.rows[listed.row];
        cells.resize(std::max(cells.size(), list.header().size()));
        const std::vector<ListMatch> matches = matcher.match(listed);
        const ClassRow row = matches.empty() ? ClassRow() : rowOf.value(matches.front().enrolment.student.id);
        if (row.total)
            gradedIds << row.enrolment.student.id;
        const QString before = QString(cells[column.index]).remove(placeholder).trimmed();
        if (before.compare("EX", Qt::CaseInsensitive) == 0) {
            excused << listed.enrolment.student.id;
            continue;
        }
        if (!row.total) {
            cells[column.index].remove(placeholder); // A grade that was entered in the LMS stays.
            ++outcome.empty;
            continue;
        }
        const bool cap = row.total->earned > possible && !options.aboveMaximum;
        const double grade = (cap ? 1 : row.total->earned / possible) * outcome.outOf;
        cells[column.index] = QString::number(grade, 'f', 2).replace('.', decimalMark);
        if (!before.isEmpty() && std::abs(QString(before).replace(',', '.').toDouble() - grade) > 0.0051)
            replaced << row.enrolment.student.id;
        gradedRows << listed.row;
        capped += cap ? 1 : 0;
        awaiting += row.awaiting.isEmpty() ? 0 : 1;
    }

    outcome.graded = int(gradedRows.size());
    outcome.excused = int(excused.size());
    for (const ClassRow& row : rowOf) {
        if (row.total && !gradedIds.contains(row.enrolment.student.id))
            outcome.unlisted << row.enrolment.student.id;
    }
    outcome.unlisted.sort();
    if (!outcome.unlisted.isEmpty()) {
        outcome.notes << QObject::tr("Students with work but no row in the download: %1. Rename or "
                                     "merge any who handed in under another id.")
                             .arg(counted(outcome.unlisted));
    }
    if (!replaced.isEmpty())
        outcome.notes
            << QObject::tr("Grades in the download that this file replaces: %1.").arg(counted(replaced));
    if (!excused.isEmpty())
        outcome.notes << QObject::tr("Excused in the download, and left so: %1.").arg(counted(excused));
    if (capped > 0)
        outcome.notes << QObject::tr("Grades held at full marks despite bonus points: %1.").arg(capped);
    outcome.noteMissing(students);
    outcome.noteAwaiting(awaiting);
    list.style.plainSigns = list.lms != Lms::Plain;
    saveFile(store, path, sheetBytes(uploadRows(list, options, column.index, gradedRows), list.style));
    return outcome;
}

} // namespace lab
