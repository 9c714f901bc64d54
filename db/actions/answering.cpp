#include "db/actions/answering.h"

#include "exercises/text/text.h"

#include <cmath>

namespace lab {

Mark markAlone(const Question& question, const QString& typed, const Catalog& catalog) {
    if (!question.needsRun())
        return refusalToType(question).value_or(markAnswer(question, typed, {}, nullptr));
    const ExperimentSpec& spec = catalog.experiment(question.experiment);
    const Result& recording = catalog.recording(spec, resolveParameters(spec, {}));
    Mark mark = markAnswer(question, typed, {}, &recording);
    mark.feedback += " (Marked against the recording from " + qt(recording.device.name) +
                     "; --student uses your own run.)";
    return mark;
}

std::vector<ReviewItem> reviewOf(const Course& course, const std::vector<Attempt>& attempts,
                                 const Holds& holds) {
    constexpr std::size_t mostItems = 6;
    QHash<QString, int> slips;
    for (const Attempt& attempt : attempts)
        slips[attempt.question] += int(attempt.mark.verdict == Verdict::Incorrect);
    // By the question's slips, its turn in its exercise, and that exercise's slips.
    std::multimap<std::tuple<int, int, bool, int>, ReviewItem> ranked;
    for (const Exercise& exercise : course.exercises) {
        int exerciseSlips = 0;
        for (const Question& question : exercise.questions)
            exerciseSlips += slips.value(question.id);
        int turn = 0;
        for (const Step& step : exercise.steps) {
            const Stage* stage = step.stage ? &*step.stage : nullptr;
            const bool drawn = stage != nullptr && stage->kind == Stage::Kind::Figure;
            // Its options name these curves. Another figure's sentence may give the answer away.
            const bool needed = drawn && stage->name == "curves";
            for (const QString& id : step.questions) {
                const Question& question = course.question(id);
                const bool fresh = course.practice.contains(id);
                const bool alone = question.points == 0 && !question.isWritten() && !question.needsRun() &&
                                   (stage == nullptr || drawn);
                if ((fresh || alone) && !holds.contains(id))
                    ranked.insert(
                        {{-slips.value(id), turn++, exercise.bonus, -exerciseSlips},
                         {&exercise, &question, needed && !fresh ? stage : nullptr, slips.value(id) > 0}});
            }
        }
    }
    std::vector<ReviewItem> items;
    for (auto one = ranked.begin(); one != ranked.end() && items.size() < mostItems; ++one)
        items.push_back(one->second);
    return items;
}

double rubricPoints(const Question& question, qsizetype items) {
    return std::round(100 * double(items) / double(question.rubric.size()) * question.points) / 100;
}

} // namespace lab
