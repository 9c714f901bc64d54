#include "db/actions/answering.h"
#include "tests/support/sample_class.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/kit/marked_text.h"

#include <QAbstractTextDocumentLayout>
#include <QProgressBar>
#include <QSlider>
#include <QTextBlock>
#include <QTextBrowser>

namespace lab {

class LessonWindow : public Window {
protected:
    void openStepWith(const QString& exercise, const std::function<bool(const Step&)>& suits) {
        open(exercise, "Learn");
        const std::vector<Step>& steps = exerciseNamed(workspace->course(), exercise).steps;
        choose("step/choice", int(std::ranges::find_if(steps, suits) - steps.begin()));
    }
    void openStepOf(const QString& question) {
        openStepWith(question.left(1), [&](const Step& step) { return step.questions.contains(question); });
    }

    void answerRightly(const Question& question) {
        for (const QString& text : question.isWritten()
                                       ? QStringList{"Because."}
                                       : SampleClass::candidates(*store, student, question, false)) {
            if (!standingOf(question, workspace->attempts(), {}).done)
                answer(question.id, text);
        }
    }
};

TEST_F(LessonWindow, OneButtonLeadsThroughTheWholeCourseToFullMarks) {
    launch();
    click("open/0");
    for (const Exercise& exercise : workspace->course().exercises) {
        for (const Step& step : exercise.steps) {
            SCOPED_TRACE(step.title.toStdString());
            EXPECT_EQ(find("step/text")->accessibleName(), step.title);
            EXPECT_EQ(shows("calculator"), !step.calculator.isEmpty());
            if (step.stage && step.stage->kind == Stage::Kind::Run) {
                if (workspace->runFor(*step.stage) == nullptr)
                    run("10");
                EXPECT_FALSE(shows("prediction"));
                EXPECT_EQ(qt(plot()->content().plot.name),
                          step.stage->settings.value("plot", qt(plot()->content().plot.name)));
                EXPECT_EQ(plot()->content().result,
                          workspace->currentRun(step.stage->name.toStdString())->result);
            }
            for (const QString& id : step.questions) {
                if (const Question& question = workspace->course().question(id); !question.isChallenge())
                    answerRightly(question);
            }
            if (&step == &exercise.steps.back()) {
                EXPECT_EQ(find<QProgressBar>("step/progress")->value(), std::ssize(exercise.steps));
            }
            click("next/" + exercise.id);
        }
    }
    EXPECT_TRUE(shows("open/0"));
    const Score score = scoreOf(workspace->course(), workspace->attempts());
    EXPECT_EQ(std::tuple(score.done, score.earned - score.bonus, score.possible),
              std::tuple(score.questions, 28, 49));
}

TEST_F(LessonWindow, AQuestionIsTheSameInItsStepAndOnTheAnswerTab) {
    launch();
    openStepOf("2.3");
    type("2.3/input", "12");
    click("2.3/hint");
    openTab("tabs/2", "Answer");
    EXPECT_EQ(find<QLineEdit>("2.3/input")->text(), "12");
    EXPECT_FALSE(shows("2.curve/submit"));
    answer("2.3", "13");
    click("lesson/2");
    EXPECT_EQ(find<QLineEdit>("2.3/input")->text(), "13");
    EXPECT_THAT(banner("2.3/feedback"), Says("Correct"));
}

TEST_F(LessonWindow, AMeasuredQuestionWaitsForTheRunBesideItAndIsMarkedAgainstThat) {
    launch();
    openStepWith("6", [](const Step& step) { return step.stage && step.stage->name == "chase"; });
    run("none");
    openStepOf("6.3");
    EXPECT_FALSE(shows("6.3/input"));
    run("13");
    openStepWith("6", [](const Step& step) { return step.stage && step.stage->name == "chase"; });
    EXPECT_EQ(plot()->content().result.parameters.at("scope"), ParameterValue("block"));
    openStepOf("6.3");
    EXPECT_THAT(answer("6.3", "8"), Says("Correct"));
    EXPECT_EQ(label("6.3/reading"), "Read as 8 warps");
    openStepOf("6.block");
    openTab("tabs/6", "Answer");
    EXPECT_EQ(label("6.3/reading"), "You answered this for another run.");
    EXPECT_THAT(answer("6.3", "8"), Says("Not yet"));
    // Back beside the run that does level off at 8 warps, that verdict would contradict the plot.
    openStepOf("6.3");
    EXPECT_THAT(banner("6.3/feedback"), Says("marked against another run"));
    EXPECT_THAT(answer("6.3", "8"), Says("Correct"));
}

TEST_F(LessonWindow, AChoiceLeftEmptyAsksForOneAndNamesNoOptionsId) {
    launch();
    openStepOf("4.curve");
    click("4.curve/submit");
    EXPECT_THAT(banner("4.curve/feedback"), Says("Choose an answer first"));
}

TEST_F(LessonWindow, ATermIsOneClickFromItsMeaningAndAPromptShowsCode) {
    launch();
    openStepOf("4.2");
    auto* text = find<QTextBrowser>("step/text");
    QTextCursor word = text->document()->find("warps");
    word.setPosition(word.selectionStart() + 2);
    QTest::mouseClick(text->viewport(), Qt::LeftButton, {}, text->cursorRect(word).center());
    EXPECT_THAT(find<QTextBrowser>("glossary")->toPlainText(),
                testing::AllOf(Says("32 threads"), Says("Exercise 0, step")));
    QTest::keyClick(find("glossary"), Qt::Key_Escape);
    EXPECT_FALSE(shows("glossary"));
    click("step/glossary");
    EXPECT_THAT(find<QTextBrowser>("glossary")->toPlainText(), Says("SASS"));
    QTest::mouseClick(find("glossary"), Qt::LeftButton, {}, {-20, -20});
    EXPECT_FALSE(shows("glossary"));

    QLabel label;
    setMarkedText(&label, "a * b * c, <b>x</b> and 2**3");
    EXPECT_EQ(label.textFormat(), Qt::PlainText);
    setMarkedText(&label, "`k<<<1, 1>>>` is **<i>not</i>** free");
    QTextDocument shown;
    shown.setHtml(label.text());
    EXPECT_EQ(shown.toPlainText(), "k<<<1, 1>>> is <i>not</i> free");
}

TEST_F(LessonWindow, TheCalculatorOpensFilledForAStepAndStaysIfTheStudentOpenedIt) {
    launch();
    EXPECT_FALSE(shows("calculator"));
    openStepOf("2.3");
    EXPECT_THAT(label("calc/answer"), Says("10 warps"));
    click("next/2");
    EXPECT_FALSE(shows("calculator"));
    click("toggle-calculator");
    click("step/back");
    click("next/2");
    EXPECT_TRUE(shows("calculator"));
}

TEST_F(LessonWindow, TheCalculatorKeepsTheStudentsNumbersUntilTheyAskForTheExample) {
    launch();
    openStepOf("2.3");
    type("calc/latency", "416");
    const QString own = label("calc/answer");
    ASSERT_THAT(own, testing::Not(Says("10 warps")));
    click("next/2");
    click("step/back");
    EXPECT_EQ(label("calc/answer"), own);
    click("step/calculator");
    EXPECT_THAT(label("calc/answer"), Says("10 warps"));
}

TEST_F(LessonWindow, ARestartKeepsTheStepTheTabTheCalculatorAndTheWindowsSize) {
    launch();
    openStepOf("2.5");
    openTab("tabs/2", "Model");
    click("toggle-calculator");
    window->showMaximized();
    launch();
    EXPECT_TRUE(window->isMaximized() && shows("calculator") && shows("model/2"));
    window->showNormal();
    click("lesson/2");
    EXPECT_TRUE(shows("2.5/input"));
    launch();
    EXPECT_FALSE(window->isMaximized());
}

TEST_F(LessonWindow, AnAnswerIsEchoedAsItWasReadInTheLocaleOfItsTime) {
    QLocale::setDefault(QLocale(QLocale::German));
    launch();
    open("2", "Answer");
    answer("2.2", "4.000");
    QLocale::setDefault(QLocale::c());
    launch();
    EXPECT_EQ(label("2.2/reading"), "Read as 4000 operations");
}

TEST_F(LessonWindow, TheReviewStartsWithTheStudentsMistakesAndTheRecapHasTheirNumbers) {
    launch();
    const Question& missed = workspace->course().question("4.block");
    const auto right = std::ranges::find(missed.options, "1", &Option::right);
    workspace->submit(missed, missed.options[right == missed.options.begin() ? 1 : 0].id);
    QSet<const Exercise*> exercises;
    for (const ReviewItem& item : reviewOf(workspace->course(), workspace->attempts()))
        exercises << item.exercise;
    EXPECT_GE(exercises.size(), 5);

    click("go/review");
    click("review/next");
    click("4.block/option/" + right->id);
    click("review/submit");
    EXPECT_THAT(banner("review/feedback"), Says("Correct"));
    for (int item = 0; item < 6; ++item)
        click("review/next");
    EXPECT_THAT(label("review/title"), Says("1 of 6 right"));
    EXPECT_EQ(workspace->attempts().size(), 1U);

    click("next/review");
    EXPECT_EQ(label("recap/launch:stream_us"), "–");
    open("1", "Measure");
    run("4");
    click("go/review");
    EXPECT_EQ(label("recap/launch:stream_us"), "3.72 µs");
}

} // namespace lab
