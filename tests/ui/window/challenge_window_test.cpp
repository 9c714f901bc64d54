#include "tests/support/code_examples.h"
#include "tests/support/cuda_tools.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/code/code_editor.h"

#include <QListWidget>

namespace lab {

class ChallengeTab : public Window {
protected:
    CodeEditor* editor() {
        openTab("code/tabs", "Code");
        return find<CodeEditor>("code/editor");
    }
    /// Returns all that it is told.
    QString runShown() {
        click("code/run");
        EXPECT_TRUE(QTest::qWaitFor([&] { return !workspace->gpuInUse(); }, 120'000));
        QStringList lines;
        if (!shows("code/findings"))
            return {};
        for (const QListWidgetItem* item :
             find<QListWidget>("code/findings")->findItems("", Qt::MatchContains))
            lines << item->text();
        return lines.join('\n');
    }
    /// By the button of its step.
    void openChallenge(const QString& name) {
        open("tuning", "Learn");
        const std::vector<Step>& steps = exerciseNamed(workspace->course(), "tuning").steps;
        const auto step = std::ranges::find_if(
            steps, [&](const Step& one) { return one.questions.contains("tuning." + name); });
        choose("step/choice", static_cast<int>(step - steps.begin()));
        EXPECT_EQ(find<CodeEditor>("step/starter")->toPlainText(), builtInCourse().task(name).starter);
        click("tuning." + name + "/submit");
    }
    static QString codeOf(const char* example) { return builtInCourse().task("copy").example(example).code; }
};

TEST_F(ChallengeTab, AStudentPredictsImprovesSlipsAndGoesBack) {
    launch(standIn("good"));
    openChallenge("copy");
    type("code/prediction", "soon");
    runShown();
    EXPECT_TRUE(shows("code/banner") && store->codeRuns(student).empty());
    type("code/prediction", "660");
    EXPECT_THAT(runShown(),
                testing::AllOf(Says("Correct"), Says("199% of that rate"), Says("Try: Move 16 bytes")));
    EXPECT_EQ(findNamed(find<ResultPlot>("code/bytes/plot")->content().result.series, "gpu")->points.at(0).x,
              512);
    openTab("code/tabs", "Machine code");
    EXPECT_THAT(find<QPlainTextEdit>("kernel/sass")->toPlainText(), Says("waits for"));

    editor()->replaceAll(codeOf("stage-2"));
    EXPECT_THAT(runShown(), Says("Points earned: 2 of 3"));
    editor()->replaceAll(codeOf("one-too-many"));
    EXPECT_THAT(runShown(), Says("outside the array"));
    EXPECT_EQ(label("code/marks"), "Points so far: 2 of 3");

    launch(standIn("good"));
    openChallenge("copy");
    openTab("code/tabs", "Plot");
    const Result& plotted = find<ResultPlot>("code/attempts/plot")->content().result;
    for (const auto& [series, points] : {std::pair{"gpu", 2U}, {"wrong", 1U}, {"prediction", 1U}})
        EXPECT_EQ(findNamed(plotted.series, series)->points.size(), points) << series;
    auto* choice = find<QComboBox>("code/choice");
    choice->setCurrentIndex(choice->findText("Attempt 2", Qt::MatchStartsWith));
    EXPECT_FALSE(find("code/run")->isEnabled()) << "It may have come in a hand-in.";
    click("code/banner/action");
    EXPECT_EQ(editor()->toPlainText(), codeOf("stage-2"));
    click("lesson/tuning");
    EXPECT_THAT(label("tuning.copy/reading"), Says("Your best is 77.7%"));
}

TEST_F(ChallengeTab, StagesPlayWithoutAWorkerAndEarnNothing) {
    launch();
    openChallenge("alias");
    QTest::keyClick(find("code/choice"), Qt::Key_Down);
    click("code/banner/action");
    EXPECT_TRUE(workspace->isOpen("tuning.alias", HintOpened::workedSolution));
    EXPECT_FALSE(workspace->isOpen("tuning.copy", HintOpened::workedSolution));
    EXPECT_THAT(runShown(), Says("recording, so it earns no marks"));
    EXPECT_THAT(label("code/about"), Says("Recorded on"));
    EXPECT_TRUE(store->codeRuns(student).empty());
    choose("code/choice", 0);
    editor()->replaceAll(builtInCourse().task("alias").example("solution").code);
    runShown();
    EXPECT_EQ(std::pair(store->codeRuns(student).size(), store->attempts(student).size()),
              std::pair(1UL, 0UL));
}

TEST_F(ChallengeTab, AnOlderCardIsOfferedTheRecording) {
    launch(standIn("error:old_card"));
    openChallenge("one-warp");
    choose("source-choice", 0);
    runShown();
    EXPECT_THAT(banner("code/banner"), Says("needs a newer card"));
    click("code/banner/action");
    EXPECT_TRUE(QTest::qWaitFor([&] { return shows("code/attempts/plot"); }, 60'000));
    EXPECT_THAT(label("code/about"), Says("Recorded on"));
}

TEST_F(ChallengeTab, WithoutAGpuAnEditIsPredicted) {
    if (!hasCudaTools())
        GTEST_SKIP() << whyNoCudaTools;
    launch(realWorker);
    openChallenge("grid");
    choose("source-choice", find<QComboBox>("source-choice")->count() - 1);
    editor()->replaceAll(QString(builtInCourse().task("grid").starter).replace("<<<sms", "<<<4 * sms"));
    EXPECT_THAT(runShown(), testing::AllOf(Says("This is a prediction"), Says("at 16 warps per SM")));
    EXPECT_THAT(label("code/about"), Says("Predicted for"));
    EXPECT_THAT(find<ResultPlot>("code/bytes/plot")->content().caption, testing::Not(Says("easured")));
    const ChallengeScore score = store->codeRuns(student).at(0).outcome.challenge.value_or(ChallengeScore());
    // Four times what the card gives the starter.
    EXPECT_NEAR(score.rate.value_or(0), 4 * 177, 50);
    EXPECT_TRUE(!score.correct && score.points == 0 && store->attempts(student).empty());
}

} // namespace lab
