#pragma once

#include "db/classroom/class_list.h"
#include "db/classroom/class_summary.h"

namespace lab {

/// Where an upload differs from its download. Rows and columns are the download's, from 0.
struct CellChange {
    qsizetype row = 0;
    qsizetype column = 0;
    QString before;
    QString after;
};

struct GradebookOutcome {
    Lms lms = Lms::Plain;
    QString column; ///< The one that was filled.
    double outOf = 0;
    int graded = 0;       ///< Students with work.
    int empty = 0;        ///< Students without.
    int excused = 0;      ///< Students whom the download excuses, who are neither of those.
    QStringList unlisted; ///< Ids of students with work who have no row in the download.
    QStringList notes;    ///< What to know before uploading.
    std::vector<CellChange> changes;

    void noteAwaiting(int students);
    /// Of work on questions that the course lacks.
    void noteMissing(const std::vector<ClassRow>& rows);
    /// Of all else that puts a grade in doubt.
    void noteDoubts(const Store& store, const Course& course, const std::vector<ClassRow>& rows);
    QString text() const;
};

/// Our own sheet: a row a student, a column an exercise. It imports again as a roster.
GradebookOutcome writeGradebook(const Store& store, const Course& course, const QString& path,
                                const OnProgress& progress = ignoreProgress);

/// The column that a plain sheet gets unless another is named.
constexpr auto plainGradeColumn = "Latency Lab";

struct GradeColumn {
    /// In order of preference.
    enum class Takes {
        Points,
        Unstated, ///< An assignment, but the download does not say how it is graded. Filled with a warning.
        Doubtful, ///< Shown as letters or the like, or perhaps a total. Filled only if named, with a warning.
        Nothing   ///< Calculated by the system, or not read back as points.
    };

    qsizetype index = 0;
    QString title;
    std::optional<double> maximum; ///< Where the download says.
    Takes takes = Takes::Points;
};

/// The columns of a download that hold grades, whether or not they can be filled.
std::vector<GradeColumn> gradeColumns(const ListLayout& list);

/// The one that `wanted` is the title of, or a part of it. A plain sheet that has none gets a new one.
/// Throws Error(BadInput) if that is not clear, or the column cannot be filled.
GradeColumn chooseGradeColumn(const ListLayout& list, const QString& wanted, const QString& path);

/// The column to fill unless another is named: for an assignment, the one with its name. Empty if none
/// suggests itself.
QString columnTitleFor(const ListLayout& list, const Course& course);
/// What a system shows where there is no grade yet, or an empty cell.
bool isNoGrade(const QString& cell);
/// Such as Canvas's EX and N/A, which an upload leaves alone.
bool isExcusal(const QString& cell);

struct FillOptions {
    QString download;
    QString column;              ///< Its title or a part of it; needed if there are several.
    std::optional<double> outOf; ///< What full marks are scaled to; by default the column's maximum.
    bool aboveMaximum = false;   ///< Bonus points may take a grade past full marks.
    bool trim = false;           ///< Only the graded students, and only the columns that the upload needs.
    ListChoice choice;
};

/// Throws Error(BadInput) for a workbook, which could not be written again as it is.
void requireTextDownload(const QString& path);

/// Writes the download again, in its own layout and encoding, with one column filled. No cell differs
/// but those that the outcome lists.
GradebookOutcome fillGradebook(const Store& store, const Course& course, const FillOptions& options,
                               const QString& path, const OnProgress& progress = ignoreProgress);

} // namespace lab
