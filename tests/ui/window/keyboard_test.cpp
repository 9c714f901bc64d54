#include "tests/ui/window/tour_fixture.h"
#include <QScrollArea>

namespace lab {

/// No clicks, and no calls into the window: only keys, sent to whatever has the focus.
class Keyboard : public PageTour {
protected:
    static QString focused() { return QApplication::focusWidget()->objectName(); }

    void tabTo(const QString& start) {
        for (int presses = 0; presses < 200 && !focused().startsWith(start); ++presses)
            key(Qt::Key_Tab);
        if (!focused().startsWith(start))
            throw std::runtime_error(
                ("Tab stays at " + focused() + ", and never comes to " + start).toStdString());
    }

    void write(const QString& text) {
        key(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    void runLab(const Lab& lab) {
        tabTo("preset");
        key(Qt::Key_Home);
        for (std::size_t setting = 0; setting < lab.settings.size(); ++setting) {
            const std::size_t before = workspace->runs().size();
            tabTo("preset");
            if (setting > 0)
                key(Qt::Key_Down);
            if (shows("prediction")) {
                tabTo("prediction");
                write("10");
            }
            tabTo("run");
            key(Qt::Key_Space);
            ASSERT_EQ(workspace->runs().size(), before + 1);
        }
    }

    void answerRightly(const Question& question) {
        if (question.options.empty()) {
            tabTo(question.id + "/input");
            write(question.kind == QuestionKind::Text
                      ? "Because of Little's law."
                      : SampleClass::candidates(*store, student, question, false).last());
            tabTo(question.id + "/submit");
            return key(Qt::Key_Space);
        }
        for (std::size_t option = 0; option < question.options.size(); ++option) {
            tabTo(question.id + "/option/");
            key(option == 0 ? Qt::Key_Space : Qt::Key_Down);
            tabTo(question.id + "/submit");
            key(Qt::Key_Space);
        }
    }

    /// With the focus on the exercise's tabs.
    void turnTo(const Exercise& exercise, const QString& shown) {
        key(Qt::Key_F6);
        tabTo("go/" + exercise.id);
        key(Qt::Key_Space);
        for (int presses = 0; presses < 12 && !shows(shown); ++presses)
            key(window->isRightToLeft() ? Qt::Key_Left : Qt::Key_Right);
    }
};

TEST_F(Keyboard, DoesTheWholeCourse) {
    start(database());
    write("Dana");
    tabTo("profile/id");
    write(student.id);
    key(Qt::Key_Return);
    for (const Exercise& exercise : workspace->course().exercises) {
        key(Qt::Key_F6);
        tabTo("go/" + exercise.id);
        key(Qt::Key_Space);
        for (const Step& step : exercise.steps) {
            if (step.stage && step.stage->kind == Stage::Kind::Run &&
                workspace->runFor(*step.stage) == nullptr) {
                tabTo("prediction");
                write("10");
                key(Qt::Key_Return);
            }
            for (const QString& id : step.questions) {
                if (const Question& question = workspace->course().question(id); !question.isChallenge())
                    answerRightly(question);
            }
            ASSERT_TRUE(workspace->hasFinished(step)) << step.title.toStdString();
            if (&step != &exercise.steps.back()) {
                tabTo("next/" + exercise.id);
                key(Qt::Key_Space);
            }
        }
        // The full instruments too, where there is a choice of settings.
        for (const Lab& lab : exercise.labs) {
            if (lab.settings.size() > 1) {
                turnTo(exercise, "lab/" + qt(lab.experiment));
                runLab(lab);
            }
        }
    }
    const Score score = scoreOf(workspace->course(), workspace->attempts());
    EXPECT_EQ(score.done, score.questions);
    EXPECT_EQ(score.earned - score.bonus, score.automatic);
}

TEST_F(Keyboard, TabFollowsThePageEvenToWhatWasAddedLater) {
    launch();
    open("1", "Answer");
    answer("1.5.why", "Because.");
    tabTo("1.5.why/feedback");
    key(Qt::Key_Tab);
    EXPECT_EQ(focused(), "1.5.why/rubric/0");
    key(Qt::Key_Backtab);
    EXPECT_THAT(QApplication::focusWidget()->accessibleName(), Says("model answer"));
}

TEST_F(Keyboard, PagesScrollAndTabsTurnWhereverTheFocusIs) {
    launch();
    EXPECT_EQ(focused(), "open/0");
    click("go/6");
    choose("step/choice", 10);
    window->resize(1100, 500);
    find("tabs/6")->setFocus();
    key(Qt::Key_PageDown);
    EXPECT_GT(find<QScrollArea>("step/column")->verticalScrollBar()->value(), 0);
    key(Qt::Key_Tab, Qt::ControlModifier);
    tabTo("preset");
    key(Qt::Key_PageDown);
    EXPECT_EQ(find<QComboBox>("preset")->currentIndex(), 0);
    key(Qt::Key_Tab, Qt::ControlModifier);
    EXPECT_TRUE(shows("lab/latency"));
}

TEST_F(Keyboard, ZoomsAPlotAndOpensTheManual) {
    launch();
    open("6", "Pointer chase");
    run("10");
    tabTo("plot-choice");
    while (focused() != "plot")
        key(Qt::Key_Tab);
    const QCPRange whole = plot()->yAxis->range();
    key(Qt::Key_Plus);
    EXPECT_LT(plot()->yAxis->range().size(), whole.size());
    key(Qt::Key_Up);
    EXPECT_GT(plot()->yAxis->range().center(), whole.center());
    key(Qt::Key_0);
    EXPECT_EQ(plot()->yAxis->range(), whole);

    key(Qt::Key_F9);
    EXPECT_TRUE(shows("calc/tabs"));
    key(Qt::Key_F9);
    EXPECT_FALSE(shows("calc/tabs"));
    key(Qt::Key_F1);
    const QList<QTextBrowser*> pages = window->findChildren<QTextBrowser*>();
    EXPECT_TRUE(std::any_of(pages.begin(), pages.end(), [](const QTextBrowser* page) {
        return page->isVisible() && page->toPlainText().contains("Taking the course");
    }));
}

} // namespace lab
