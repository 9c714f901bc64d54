#pragma once

#include "db/class_list.h"
#include "db/class_summary.h"

namespace lab {

struct GradebookOutcome {
    Lms lms = Lms::Plain;
    QString column; ///< The one that was filled.
    double outOf = 0;
    int graded = 0;       ///< Students with work.
    int empty = 0;        ///< Students without.
    int excused = 0;      ///< Students whom the download excuses, who are neither of those.
    QStringList unlisted; ///< Ids of students with work who have no row in the download.
    QStringList notes;    ///< What to know before uploading.

    void noteAwaiting(int students);
    /// Of work on questions that the course lacks.
    void noteMissing(const std::vector<ClassRow>& rows);
    QString text() const;
};

/// Our own sheet: a row a student, a column an exercise. It imports again as a roster.
GradebookOutcome writeGradebook(const Store& store, const Course& course, const QString& path,
                                const OnProgress& progress = ignoreProgress);

/// The column that a plain sheet gets unless another is named.
constexpr auto plainGradeColumn = "Latency Lab";

struct GradeColumn {
    qsizetype index = 0;
    QString title;
    std::optional<double> maximum; ///< Where the download says.
};

/// The columns of a download that can take a grade.
std::vector<GradeColumn> gradeColumns(const ClassList& list);

struct FillOptions {
    QString download;
    QString column;              ///< Its title or a part of it; needed if there are several.
    std::optional<double> outOf; ///< What full marks are scaled to; by default the column's maximum.
    bool aboveMaximum = false;   ///< Bonus points may take a grade past full marks.
    bool trim = false;           ///< Only the graded students, and only the columns that the upload needs.
};

/// Writes the download again, in its own layout and encoding, with one column filled.
GradebookOutcome fillGradebook(const Store& store, const Course& course, const FillOptions& options,
                               const QString& path, const OnProgress& progress = ignoreProgress);

} // namespace lab
