#pragma once

#include "core/results/json.h"
#include "exercises/marking/marking.h"

#include <QDateTime>

namespace lab {

/// An assignment as the instructor's machine marked it. Feedback carries it whole, so the student's machine
/// works nothing out, and shows the same grade.
struct AssignmentGrade {
    struct Item {
        QString question; ///< The course's id.
        double earned = 0;
        double lateLoss = 0;
        bool awaiting = false;
        QString answer;                 ///< The one that counted; empty for none, and for code.
        std::optional<Verdict> verdict; ///< Of the key, if it has one.
        QString feedback;               ///< On a wrong answer.
        QString comment;                ///< The marker's.
        QString solution;               ///< For the student's own numbers, or the model answer.
    };

    QString tag;
    double earned = 0;
    double outOf = 0;
    QDateTime at;
    std::vector<Item> items;
    QDateTime due; ///< The student's own, which may be an extension that they have not seen.

    /// Null if there is none.
    const Item* item(const QString& question) const;
    /// "12 of 14 points", with what was lost by being late and what awaits marking.
    QString text() const;
};

void to_json(Json& json, const AssignmentGrade& grade);
/// Throws for what is out of range, as it may come from a file.
void from_json(const Json& json, AssignmentGrade& grade);

} // namespace lab
