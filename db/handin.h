#pragma once

#include "core/json.h"
#include "db/files.h"
#include "exercises/code/outcome.h"

// A student's work as one file. docs/file-formats.md describes it.

namespace lab {

constexpr auto handInEnding = "handin";

struct HandIn {
    Work work;
    QHash<QString, QSet<int>> selfChecks; ///< By attempt.
    QDateTime writtenAt;
    std::vector<CodeRun> code;
};

/// Returns the questions whose fields hold text that was never submitted, and so is not in the file.
QStringList exportHandIn(const Store& store, const Course& course, const Student& student,
                         const QString& path);

/// Throws Error(BadInput) for a result far larger than a real one, which would stall the instructor's plots.
void requireModestRun(const Json& result);

/// Marks every answer afresh from its text. Throws Error(BadInput) that names the file.
HandIn readHandIn(const QString& path, const Course& course);

/// What became of one file, or would.
struct HandInOutcome {
    QString path;
    std::optional<Failure> refusal;
    Student student;
    bool newStudent = false;
    int newAttempts = 0;
    int newRuns = 0;
    QStringList conflictingNames; ///< The file's and the class's, if they differ, as after a mistyped id.
    int newPrograms = 0;
    QStringList missingQuestions; ///< Those that it answers and the course lacks.

    /// "12 new answers, 3 new runs", or why it was refused.
    QString text() const;
};

/// Takes files, and folders with all that is in them. Each file goes in whole or not at all, and a bad one
/// does not stop the rest. A failure of the database does, and is thrown.
std::vector<HandInOutcome> importHandIns(Store& store, const Course& course, const QStringList& paths,
                                         Import mode, const OnProgress& progress = ignoreProgress);

} // namespace lab
