#pragma once

#include "db/store/assignments.h"
#include "exercises/course/catalog.h"
#include "exercises/marking/work.h"

// Marks that belong to no student's record. Store::submit() gives those that do.
namespace lab {

/// Of an answer that rests on no earlier one. A measured question is marked against the recording, and the
/// mark says so.
Mark markAlone(const Question& question, const QString& typed, const Catalog& catalog);

struct ReviewItem {
    const Exercise* exercise;
    const Question* question;
    const Stage* figure; ///< The one that it is about, or null.
    bool slipped;        ///< The student answered it wrongly at some time.
};

/// Up to six questions that can be asked again by themselves, and give no graded answer away. The student's
/// own mistakes come first, and the rest are mixed from the exercises, those with the most mistakes first.
std::vector<ReviewItem> reviewOf(const Course& course, const std::vector<Attempt>& attempts,
                                 const Holds& holds = {});

/// What a written answer earns for so many of its rubric's items.
double rubricPoints(const Question& question, qsizetype items);

} // namespace lab
