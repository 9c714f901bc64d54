// A window beside another program on the same database.

#include "db/classroom/class_summary.h"
#include "db/classroom/roster.h"
#include "db/formats/handin.h"
#include "db/store/access.h"
#include "tests/ui/window/class_window_fixture.h"

namespace lab {

class TwoWindows : public ClassWindow {
protected:
    void saveDrafts() { ASSERT_TRUE(workspace->saveDrafts()); }
    void comeBack() {
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&*window));
        QEvent activation(QEvent::ActivationChange);
        QCoreApplication::sendEvent(&*window, &activation);
    }

    Store other{database()};
};

TEST_F(TwoWindows, TheWindowFollowsAStudentWhomARosterRenames) {
    launch();
    open("2", "Answer");
    answer("2.1", "400");
    setPin(other, student, "1234");
    writeFile(path("roster.csv"), "ID,Name,Username\n0012345,Ada Example,0042\n");
    importRoster(other, path("roster.csv"), Import::Apply);
    EXPECT_THAT(answer("2.2", "4000"), Says("Correct"));
    click("go/hand-in");
    EXPECT_EQ(label("student-name"), "Ada Example");
    pick("handin/save", path("mine.handin"));
    const Work sent = readHandIn(path("mine.handin"), workspace->course()).work;
    EXPECT_EQ(std::tuple(sent.student.id, sent.attempts.size()), std::tuple("0012345", 2U));
    EXPECT_EQ(other.students().size(), 1U);
    EXPECT_TRUE(hasPin(other, sent.student));
}

TEST_F(TwoWindows, ADeletedProfileDoesNotComeBackWithoutItsPin) {
    launch();
    open("2", "Answer");
    deleteStudent(other, student);
    EXPECT_THAT(answer("2.1", "400"), Says("0042 is no longer in"));
    EXPECT_TRUE(other.students().empty());
    workspace->discardUnsavedDrafts();
}

TEST_F(TwoWindows, ComingBackShowsWhatTheOtherWindowDid) {
    launch();
    open("2", "Answer");
    other.saveDrafts(student, {{"2.2.why", "From the other window"}});
    other.submit(student, workspace->course().question("2.1"), "400");
    comeBack();
    EXPECT_EQ(textOf("2.2.why/input"), "From the other window");
    EXPECT_EQ(find<QLineEdit>("2.1/input")->text(), "400");
    EXPECT_EQ(label("score"), "1 of 49 points");
}

TEST_F(TwoWindows, AStaleDraftGivesWayAndCanBeHadBack) {
    launch();
    open("2", "Answer");
    type("2.2.why/input", "Begun here");
    saveDrafts();
    other.saveDrafts(student, {{"2.2.why", "A long and newer answer"}});
    QTest::keyClicks(find("2.2.why/input"), "!");
    saveDrafts();
    EXPECT_EQ(other.drafts(student)["2.2.why"], "A long and newer answer");
    EXPECT_EQ(textOf("2.2.why/input"), "A long and newer answer");
    EXPECT_THAT(banner("storage"), Says("Another window has changed this text"));
    click("storage/action");
    saveDrafts();
    EXPECT_EQ(textOf("2.2.why/input"), "Begun here!");
    EXPECT_EQ(other.drafts(student),
              (Drafts{{"2.2.why", "Begun here!"}, {setAsideKey("2.2.why"), "A long and newer answer"}}));
}

TEST_F(TwoWindows, TheSecondMarkerIsShownTheFirstOnesMark) {
    const Course course = loadCourse();
    const Question& why = course.question("2.2.why");
    const auto earned = [&](const char* id) {
        return submissionOf(other, builtInCourse(), {id}, why).standing(why).earned;
    };
    for (const char* id : {"a", "b"})
        other.submit({id}, why, "Words");
    start(database());
    press("profile/class-tools");
    press("tools/marking");
    for (const auto& [id, button] : {std::pair{"a", "mark/banner/action"}, {"b", "mark/save"}}) {
        Submission theirs = submissionOf(other, builtInCourse(), {id}, why);
        markSubmission(other, why, theirs, {.points = 2, .comment = "Well put"});
        type("mark/points", "1");
        click("mark/save");
        EXPECT_THAT(banner("mark/banner"), Says("They gave it 2 of 2.\nWell put"));
        EXPECT_EQ(earned(id), 2);
        click(button);
    }
    EXPECT_EQ(std::tuple(earned("a"), earned("b")), std::tuple(2, 1));
}

TEST_F(TwoWindows, TheClassToolsMakeNoEmptyClassInPlaceOfADeletedOne) {
    start(database());
    press("profile/class-tools");
    QFile::remove(database());
    press("tools/marking");
    EXPECT_THAT(banner("marking/banner"), Says("was deleted, moved or replaced"));
    EXPECT_FALSE(QFile::exists(database()));
}

} // namespace lab
