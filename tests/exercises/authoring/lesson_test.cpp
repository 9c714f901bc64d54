// Steps, the glossary, and figures quoted from recordings.

#include "exercises/authoring/quotes.h"
#include "exercises/course/glossary.h"
#include "tests/support/code_examples.h"
#include "tests/support/course_folder.h"

namespace lab {
namespace {

/// All that a student may read in a step, less its code.
QString proseOf(const Course& course, const Step& step) {
    static const QRegularExpression code("```.*?```|`[^`]+`", QRegularExpression::DotMatchesEverythingOption);
    QStringList texts{step.title, step.markdown};
    if (step.stage && step.stage->kind == Stage::Kind::Run)
        texts << course.labOf(step.stage->name.toStdString())->prediction.prompt;
    for (const QString& id : step.questions) {
        const Question& question = course.question(id);
        texts << question.prompt << question.hints << question.explanation << question.rubric
              << question.noneFeedback;
        for (const Option& option : question.options)
            texts << option.label << option.feedback;
        for (const auto* list : {&question.keys, &question.slips}) {
            for (const Expected& expected : *list)
                texts << expected.feedback;
        }
    }
    return texts.join('\n').remove(code);
}

/// Each as "term in exercise/step".
QStringList termsUsedTooEarly(const Course& course) {
    const TermFinder finder(course.glossary);
    QSet<int> explained;
    QStringList early;
    for (const Exercise& exercise : course.exercises) {
        for (int step = 0; step < std::ssize(exercise.steps); ++step) {
            for (const TermFinder::Use& use : finder.usesIn(proseOf(course, exercise.steps[step]))) {
                const Term& term = course.glossary[use.term];
                if (term.exercise == exercise.id && term.step == step)
                    explained << use.term;
                if (!explained.contains(use.term))
                    early << QString("%1 in %2/%3").arg(term.forms.first(), exercise.id).arg(step + 1);
            }
        }
    }
    early.removeDuplicates();
    return early;
}

} // namespace

class Lessons : public ScratchTest {
protected:
    /// Of an exercise 9 with a lab, a question on paper and a measured one.
    CheckedCourse withLesson(const QByteArray& lesson) const {
        writeCourseFile(path("course/9/lesson.md"), lesson);
        writeCourseFile(path("course/9/solution.md"), "So.");
        writeCourseFile(path("course/9/exercise.json"),
                        QByteArray(R"({"id": "9", "title": "Mine", "summary": "",
            "labs": [{"experiment": "calibrate", "settings": [{"label": "Usual", "parameters": {}}],
                      "prediction": {"prompt": "?", "figure": "peak_gb_per_s", "plot": "PLOT", "axis": "y"}}],
            "questions": [
                {"id": "9.a", "kind": "number", "points": 1, "prompt": "?", "explanation": "", "keys": [{"value": "1"}]},
                {"id": "9.b", "kind": "measured", "experiment": "calibrate", "points": 1, "prompt": "?",
                 "explanation": "", "keys": [{"value": "{peak_gb_per_s}"}]}]})")
                            .replace("PLOT", Catalog().experiment("calibrate").plots[0].name.c_str()));
        return checkCourse(path("course"));
    }
};

TEST_F(Lessons, NoTermIsUsedBeforeTheStepThatExplainsIt) {
    EXPECT_GT(builtInCourse().glossary.size(), 40U);
    for (const Term& term : builtInCourse().glossary)
        EXPECT_FALSE(term.exercise.isEmpty()) << term.forms.first().toStdString() << " is never explained.";
    EXPECT_EQ(termsUsedTooEarly(builtInCourse()), QStringList());

    writeCourseFile(path("course/1-launch/exercise.json"),
                    R"({"questions": [{"id": "1.4", "hints": ["Mind the Occupancy of `ILP`."]}]})");
    EXPECT_THAT(termsUsedTooEarly(loadCourse(path("course"))), testing::ElementsAre(Says("occupancy in 1/")));
}

TEST_F(Lessons, TheHebrewHasTheSameStepsAndExplainsEachTermInTheSameOne) {
    Language hebrew("he");
    const Course translation = loadCourse({}, &hebrew);
    const Course english = loadCourse();
    ASSERT_EQ(translation.glossary.size(), english.glossary.size());
    for (std::size_t i = 0; i < english.glossary.size(); ++i) {
        EXPECT_EQ(std::tuple(translation.glossary[i].exercise, translation.glossary[i].step),
                  std::tuple(english.glossary[i].exercise, english.glossary[i].step))
            << english.glossary[i].forms.first().toStdString();
    }
    for (std::size_t i = 0; i < english.exercises.size(); ++i)
        EXPECT_EQ(translation.exercises[i].steps.size(), english.exercises[i].steps.size());
}

TEST_F(Lessons, EachHasAFigureAndEachWrittenQuestionACompanionThatIsMarkedAtOnce) {
    const Course& course = builtInCourse();
    int ungraded = 0;
    for (const Exercise& exercise : course.exercises) {
        SCOPED_TRACE(exercise.id.toStdString());
        int figures = 0;
        QStringList before;
        for (const Step& step : exercise.steps) {
            figures +=
                int(step.stage && step.stage->kind == Stage::Kind::Figure && step.stage->name != "curves");
            EXPECT_GT(step.markdown.size(), 100)
                << "The lesson does not place all: " << step.title.toStdString();
            const auto isCompanion = [&](const QString& id) { return course.question(id).points == 0; };
            for (const QString& id : step.questions) {
                ungraded += int(isCompanion(id) && exercise.id >= "1" && exercise.id <= "6");
                EXPECT_TRUE(!course.question(id).isWritten() ||
                            std::ranges::any_of(before + step.questions, isCompanion))
                    << id.toStdString();
                for (const Option& option : course.question(id).options)
                    EXPECT_TRUE(option.right == "1" || !option.feedback.isEmpty()) << id.toStdString();
            }
            before = step.questions;
        }
        EXPECT_TRUE(figures > 0 || exercise.questions.empty());
    }
    EXPECT_GE(ungraded, 15);
}

TEST_F(Lessons, AFolderWrittenForTheEarlierSeventhChapterStillMeansTheSame) {
    writeCourseFile(path("course/7-nvram/solution.md"),
                    "The speed-up is {{5.4 = helpers medium=delay: speedup}}.");
    writeCourseFile(path("course/7-nvram/exercise.json"), R"({"labs": [{"experiment": "helpers",
            "settings": {"9": {"label": "Mine", "parameters": {"bandwidth": 12}}}}]})");
    EXPECT_EQ(checkCourse(path("course")).mistakes.size(), 1) << "The quoted figure has been recorded again.";
    const Course course = loadCourse(path("course"));
    const std::vector<Setting>& settings = course.labOf("helpers")->settings;
    EXPECT_EQ(settings.at(8).parameters, (Parameters{{"bandwidth", 12.0}}));
    const std::vector<Step>& steps = exerciseNamed(course, "7").steps;
    const Stage stage =
        std::ranges::find(steps, "Meet the paper's curves", &Step::title)->stage.value_or(Stage());
    EXPECT_EQ(settings.at(stage.setting()).id, "paper");
}

TEST_F(Lessons, AQuotedFigureMustRoundFromItsRecording) {
    const Catalog catalog;
    for (const char* right :
         {"{{3.7 = launch: stream_us}}", "{{4 = launch: stream_us}}", "{{690 = latency: dram_cycles}}",
          "{{3,719 = launch: 1000 * stream_us}}", "{{3.3 = graph: min(replay@1, loop@1)}}",
          "{{26 = chase scope=gpu ilp=4: plateau_warps}}", "int a[] = {{1, 2}};"})
        EXPECT_EQ(quoteProblems(right, catalog), QStringList()) << right;
    for (const auto& [wrong, words] : {std::pair{"{{3.70 = launch: stream_us}}", "gives 3.719"},
                                       {"{{30 = chase scope=gpu ilp=4: plateau_warps}}", "gives 26"},
                                       {"{{710 = latency: dram_cycles}}", "does not round to 710"},
                                       {"{{30 = chase: plateau_warps}}", "no value"},
                                       {"{{4 = launch: steam_us}}", "no value"},
                                       {"{{4 = launch launches=2000: stream_us}}", "was recorded with"}})
        EXPECT_THAT(quoteProblems(wrong, catalog), testing::ElementsAre(Says(words))) << wrong;

    const CheckedCourse checked = withLesson("It takes\n{{5.0 = launch: stream_us}} µs.");
    ASSERT_EQ(checked.mistakes.size(), 1);
    EXPECT_THAT(checked.mistakes[0].text(), Says("lesson.md:2: The recording gives"));
    EXPECT_EQ(exerciseNamed(checked.course, "9").steps[0].markdown, "It takes\n5.0 µs.\n");
}

TEST_F(Lessons, OneThatPlacesNothingGetsAStepForEachLabAndQuestion) {
    const CheckedCourse checked =
        withLesson("Before.\n## First\n```\n## code\n::: run none\n```\n::: warning\n## Second\n");
    EXPECT_TRUE(checked.mistakes.isEmpty());
    const std::vector<Step>& steps = exerciseNamed(checked.course, "9").steps;
    ASSERT_EQ(steps.size(), 6U);
    EXPECT_EQ(steps[0].title + steps[1].title + steps[2].title, "MineFirstSecond");
    EXPECT_THAT(steps[1].markdown, testing::AllOf(Says("::: run none"), Says("::: warning")));
    EXPECT_EQ(steps[3].stage.value_or(Stage()).name, "calibrate");
    EXPECT_EQ(std::tuple(steps[4].questions, steps[4].stage.has_value()),
              std::tuple(QStringList{"9.a"}, false));
    EXPECT_EQ(std::tuple(steps[5].questions, steps[5].stage.has_value()),
              std::tuple(QStringList{"9.b"}, true));
}

TEST_F(Lessons, AnInstructorPlacesFiguresAndQuestionsByNameAndIsToldOfSlips) {
    const CheckedCourse checked = withLesson(
        "## A\r\n:::Figure  Escalator ride=20\r\n::: question 9.B 9.a\r\n## B\r\n::: run calibrate\r\n");
    EXPECT_TRUE(checked.mistakes.isEmpty());
    const Exercise exercise = exerciseNamed(checked.course, "9");
    ASSERT_EQ(exercise.steps.size(), 2U);
    EXPECT_EQ(exercise.steps[0].stage.value_or(Stage()).settings["ride"], "20");
    EXPECT_EQ(checked.course.questionName("9.a"), "Exercise 9, question 2");

    for (const auto& [line, words] : {std::pair{"::: question 9.c", "no \"9.c\""},
                                      {"::: question 9.a 9.a", "twice"},
                                      {"::: questoin 9.a", "Did you mean \"question\""},
                                      {"::: figure escalater", "escalator"},
                                      {"::: figure warps scene=2", "no \"2\""},
                                      {"::: run launch", "no lab"},
                                      {"::: run calibrate setting=2", "from 1 to 1"},
                                      {"::: run calibrate plot=none", "no \"none\""},
                                      {"::: open code", "no \"code\""},
                                      {"::: calculator latency=4", "above zero"},
                                      {"::: recap launch:steam_us", "stream_us"}}) {
        const Mistakes mistakes = withLesson("## A\n" + QByteArray(line)).mistakes;
        ASSERT_EQ(mistakes.size(), 1) << line;
        EXPECT_THAT(mistakes[0].text(), testing::AllOf(Says("lesson.md:2: "), Says(words)));
    }
}

TEST_F(Lessons, AFolderWrittenBeforeTheNewChaptersAndQuestionsStillWorks) {
    writeCourseFile(path("course/0-mine/exercise.json"),
                    R"({"id": "0", "title": "Mine", "summary": "First"})");
    writeCourseFile(path("course/0-mine/lesson.md"), "Hello.");
    writeCourseFile(path("course/0-mine/solution.md"), "So.");
    writeCourseFile(path("course/1-launch/exercise.json"),
                    R"({"labs": [{"experiment": "launch", "remove": true}],
        "questions": [{"id": "1.4", "remove": true}, {"id": "1.5", "remove": true}]})");
    const Course course = loadCourse(path("course"));
    EXPECT_TRUE(exerciseNamed(course, "0").questions.empty());
    EXPECT_EQ(course.findQuestion("1.pace"), nullptr);
    for (const Step& step : exerciseNamed(course, "1").steps)
        EXPECT_NE(step.stage.value_or(Stage()).kind, Stage::Kind::Run);
}

} // namespace lab
