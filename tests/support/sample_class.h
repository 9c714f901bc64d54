#pragma once

#include "db/store/store.h"
#include "exercises/course/catalog.h"
#include "exercises/text/text.h"
#include "tests/support/code_examples.h"

#include <random>

namespace lab {

/// Text that would do harm if anything took it for markup, SQL, a formula or a format string.
inline QString awkwardText() {
    return "=1+1 <b>bold</b> <img src=x> '); DROP TABLE students; -- %1 %2 \"ש\" 😀";
}

/// Makes up students' work through the store, as the window would.
class SampleClass {
public:
    /// Predicts and runs each of the lesson's settings, on the recordings.
    void runEverything(Store& store, const Student& student, std::mt19937& random) const {
        for (const Exercise& exercise : course.exercises) {
            for (const Lab& lab : exercise.labs) {
                const ExperimentSpec& spec = catalog.experiment(qt(lab.experiment));
                for (const Setting& setting : lab.settings) {
                    const Result& result =
                        catalog.recording(spec, resolveParameters(spec, setting.parameters));
                    const double guess =
                        result.figure(lab.prediction.figure).value_or(20) * double(2 + random() % 16) / 8;
                    store.addPrediction(student, readPrediction(lab, spec, formatNumber(std::max(guess, 0.1)),
                                                                result.parameters));
                    store.addRun(student, result);
                }
            }
        }
    }

    /// Answers every question in the end, after a hint and a slip on some.
    void doWholeCourse(Store& store, const Student& student, unsigned seed) const {
        std::mt19937 random(seed);
        runEverything(store, student, random);
        const auto skill = 1 + random() % 8;
        for (const Exercise& exercise : course.exercises) {
            for (const Question& question : exercise.questions) {
                if (question.challenge == "steps") { // It stands for all the challenges.
                    static const CodeOutcome graph =
                        judgedChallenge("steps", liveExample("steps", "stage-2"));
                    store.addCodeRun(student, graph, &question);
                }
                if (question.isChallenge())
                    continue;
                if (question.kind == QuestionKind::Text) {
                    store.submit(student, question,
                                 question.explanation.left(qsizetype(120 + random() % 300)));
                    continue;
                }
                const bool slips = random() % 10 >= skill;
                if (slips)
                    store.openHint(student, question.id, 1);
                for (const QString& text : candidates(store, student, question, slips)) {
                    if (store.submit(student, question, text).mark.verdict == Verdict::Correct)
                        break;
                }
            }
        }
    }

    Course course = builtInCourse();
    Catalog catalog;

    /// What to try in turn, the last of which is right unless it is an option.
    static QStringList candidates(const Store& store, const Student& student, const Question& question,
                                  bool slipFirst) {
        QStringList texts;
        for (const Option& option : question.options)
            texts.insert(option.right.isEmpty() == slipFirst ? 0 : texts.size(), option.id);
        if (!question.options.empty())
            return texts;
        Variables figures;
        for (const Run& run :
             question.kind == QuestionKind::Measured ? store.runs(student) : std::vector<Run>()) {
            if (qt(run.result.experiment) != question.experiment)
                continue;
            figures.clear();
            for (const auto& [name, value] : run.result.summary) {
                if (value)
                    figures[qt(name)] = *value;
            }
        }
        if (slipFirst)
            texts << formatNumber(
                question.slips.empty() ? 77 : evaluate(question.slips.front().value, figures).value_or(77));
        const std::optional<double> key = evaluate(question.keys.front().value, figures);
        return texts << (key ? formatNumber(*key) : "none");
    }
};

} // namespace lab
