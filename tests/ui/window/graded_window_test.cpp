// A term's work for credit, through the window: two assignments, five students and two markers.
#include "db/store/assignments.h"
#include "tests/support/code_examples.h"
#include "tests/support/sample_class.h"
#include "tests/ui/window/class_window_fixture.h"
#include "ui/kit/preferences.h"

#include <QTreeWidget>

namespace lab {
namespace {

class GradedWindow : public ClassWindow {
protected:
    void TearDown() override {
        quit();
        saveText("classroom/marker", {});
    }

    void asMarker(const QString& name) {
        start(path(name + ".sqlite"), {standIn("ok")});
        press("profile/class-tools");
    }

    void asStudent(const QString& id) {
        start(path(id + ".sqlite"), {standIn("ok")});
        if (!store->students().empty())
            return press("profile/open");
        type("profile/id", id);
        press("profile/create");
    }

    void setAssignment(const QString& id, bool graded, const QStringList& questions) {
        press("assignments/new");
        type("new/id", id);
        type("new/due", due.toString("yyyy-MM-dd HH:mm"));
        type("new/late", "25%");
        if (graded)
            click("new/graded");
        auto* tree = find<QTreeWidget>("new/questions");
        for (const QString& question : questions) {
            tree->setCurrentItem(
                tree->findItems(question + " · ", Qt::MatchStartsWith | Qt::MatchRecursive).at(0));
            QTest::keyClick(tree, Qt::Key_Space);
        }
        shoot("new-" + id);
        press("new/create");
        ASSERT_THAT(banner("assignments/banner"), Says(id + " is ready"));
        pick("assignments/save", path(id + ".assignment"));
    }

    /// The answers to 2.1 and 2.2 that the student's own prompts call for.
    QStringList ownAnswers() {
        const auto numbersIn = [this](const QString& question) {
            QList<int> numbers;
            for (const QRegularExpressionMatch& match :
                 QRegularExpression(R"(\d+)").globalMatch(label("exam/" + question + "/prompt")))
                numbers << match.captured().toInt();
            return numbers;
        };
        return {QString::number(numbersIn("2.1").at(0)),
                QString::number(numbersIn("2.2").at(0) * numbersIn("2.2").at(1))};
    }

    void submit(const QString& question, const QString& text) {
        const QString stored = assignmentToAnswer(*store, "exam").storedId(question);
        type(stored + "/input", text);
        click("exam/" + question + "/submit");
        EXPECT_THAT(label("exam/" + question + "/state"), Says("Submitted"));
        EXPECT_FALSE(shows("exam/" + question + "/feedback") || shows("exam/" + question + "/mark"));
    }

    void runCode(const QString& example) {
        press("exam/tuning.copy/submit");
        EXPECT_EQ(find<QComboBox>("code/choice")->itemText(0), "Your code");
        EXPECT_EQ(find<QComboBox>("code/choice")->findText("Worked solution"), -1);
        find<QPlainTextEdit>("code/editor")->setPlainText(builtInCourse().task("copy").example(example).code);
        press("code/run");
        ASSERT_TRUE(QTest::qWaitFor([this] { return !workspace->codeRuns().empty(); }, 60'000));
    }

    /// `answers` gets the right ones for their numbers, and returns those that they give.
    void doBoth(const QString& id, const QString& code,
                const std::function<QStringList(const QStringList&)>& answers) {
        asStudent(id);
        press("go/hand-in");
        for (const QString assignment : {"warmup", "exam"})
            pick("handin/assignment", path(assignment + ".assignment"));
        press("go/overview");
        EXPECT_THAT(label("assignment-status/exam"), Says("was due at"));
        shoot("overview");
        press("open-assignment/warmup");
        EXPECT_THAT(
            answer(
                "4.1.latency",
                SampleClass::candidates(*store, {id}, builtInCourse().question("4.1.latency"), false).last()),
            Says("Correct"));
        press("go/overview");
        press("open-assignment/exam");
        const QStringList given = answers(ownAnswers());
        for (qsizetype index = 0; index < given.size(); ++index)
            submit(index % 2 == 0 ? "2.1" : "2.2", given[index]);
        submit("2.2.why", "More results in each cycle need more work in flight, says " + id);
        shoot("student");
        runCode(code);
        press("go/hand-in");
        pick("handin/save", path((id == "late" ? "" : "in/") + id + ".handin"));
    }

    void import(const QString& button, const QString& from, const QDateTime& received = {}) {
        press("tools/import");
        pick(button, from);
        if (received.isValid()) {
            type("import/received", received.toString("yyyy-MM-dd HH:mm"));
            press("import/again");
        }
        shoot("import");
        press("import/banner/action");
    }

    void markAll(const QString& marker, const QStringList& points) {
        press("tools/marking");
        type("mark/marker", marker);
        for (const QString& one : points) {
            type("mark/points", one);
            press("mark/save");
        }
    }

    void show(int assignment) {
        choose("tools/assignment", assignment);
        settle();
    }

    void shoot(const QString& name) {
        for (int pass = 0; pass < 6; ++pass) // Each settles one level of nested layouts.
            QCoreApplication::processEvents();
        if (const QString folder = qEnvironmentVariable("LAB_SCREENSHOTS"); !folder.isEmpty()) {
            EXPECT_TRUE(window->grab().save(folder + "/graded-" + name + ".png"));
        }
    }

    const QDateTime due = QDateTime::currentDateTime().addDays(-3);
};

TEST_F(GradedWindow, OnlyHonestWorkInTimeGetsFullMarksAndBothSidesSeeTheSameGrade) {
    QDir().mkdir(path("in"));
    writeFile(
        path("canvas.csv"),
        "Student,ID,SIS User ID,SIS Login ID,Section,Warmup (11),Exam (12)\n    Points Possible,,,,,10,7\n"
        "Copier,1,copier,c,A,,\nEditor,2,editor,e,A,,\nGuesser,3,guesser,g,B,,\nHonest,4,honest,h,B,,\nLate,"
        "5,late,l,B,,\n");
    asMarker("first");
    press("tools/import");
    pick("import/roster", path("canvas.csv"));
    press("import/banner/action");
    EXPECT_FALSE(shows("tools/assignment"));
    press("tools/assignments");
    setAssignment("warmup", false, {"4.1.latency"});
    setAssignment("exam", true, {"2.1", "2.2", "2.2.why", "tuning.copy"});
    shoot("assignments");

    QStringList honest;
    doBoth("honest", "solution", [&](const QStringList& right) { return honest = right; });
    open("2", "Answer");
    EXPECT_TRUE(shows("2.1/held") && !shows("2.1/input") && shows("2.3/input"));
    shoot("held");
    openTab("tabs/2", "Worked solution");
    EXPECT_FALSE(shows("solution/2") || shows("solution-gate/2/action"));
    doBoth("late", "solution", std::identity());
    int alike = 0; // The draw gives two students the same numbers for a question now and then.
    doBoth("copier", "solution", [&](const QStringList& right) {
        alike = int(right[0] == honest[0]) + int(right[1] == honest[1]);
        return honest;
    });
    doBoth("guesser", "solution", [](const QStringList& right) {
        return QStringList{"400", "1600"} + right + QStringList{"1", "2"};
    });
    doBoth("editor", "stage-1", std::identity());
    Json edited = Json::parse(readResource(path("in/editor.handin")).toStdString());
    Json& claimed = edited["code"][0]["outcome"]["challenge"];
    ASSERT_TRUE(claimed.contains("rate") && claimed["solution_rate"].is_number());
    claimed["rate"] = claimed["solution_rate"];
    writeFile(path("in/editor.handin"), QByteArray::fromStdString(edited.dump()));

    asMarker("first");
    import("import/folder", path("in"), due.addSecs(-120));
    import("import/files", path("late.handin"), due.addDays(1).addSecs(3600));
    press("tools/export");
    pick("export/marks", path("first.marks"));
    show(1);
    press("tools/marking");
    choose("marking/section", 2);
    settle();
    markAll("First", {"2", "2", "2"});

    // The second marker has only the first section's work, and marks one answer that is not theirs.
    asMarker("second");
    press("tools/import");
    pick("import/marks", path("first.marks"));
    pick("import/folder", path("in"));
    find<QTableWidget>("import/table")
        ->item(int(column("import/table", 1).indexOf("guesser")), 0)
        ->setCheckState(Qt::Unchecked);
    press("import/again");
    press("import/banner/action");
    show(1);
    markAll("Second", {"2", "2", "1"});
    press("tools/export");
    pick("export/marks", path("second.marks"));

    asMarker("first");
    press("tools/import");
    pick("import/marks", path("second.marks"));
    EXPECT_THAT(banner("import/banner"), Says("honest, question exam/2.2.why: 2 from First · 1 from Second"));
    show(1);
    press("tools/marking");
    EXPECT_THAT(label("marking/who"), Says("markers disagree"));
    EXPECT_THAT(label("mark/history"), testing::AllOf(Says("First"), Says("Second")));
    shoot("marking");
    markAll("First", {"2"});
    press("marking/banner/action");
    EXPECT_THAT(label("marking/who"), Says("Awaits running again"));
    shoot("rerun");
    press("rerun/start");
    ASSERT_TRUE(QTest::qWaitFor([this] { return shows("rerun/banner"); }, 60'000));
    EXPECT_THAT(banner("rerun/banner"), Says("Programs marked: 5."));

    press("tools/class");
    const QStringList totals = column("class/table", 5);
    const double slowCode =
        judgedChallenge("copy", liveExample("copy", "stage-1")).challenge.value_or(ChallengeScore()).points;
    ASSERT_LT(slowCode, 3);
    EXPECT_EQ(totals,
              (QStringList{QString::number(5 + alike), QString::number(4 + slowCode), "5", "7", "3.5"}));
    shoot("class");
    press("class/evidence");
    EXPECT_EQ(column("class/table", 4).at(2), "8");
    EXPECT_THAT(column("class/table", 7).at(3), Says("the course's example"));
    shoot("evidence");

    press("tools/export");
    pick("export/download", path("canvas.csv"));
    shoot("export");
    pick("export/fill", path("exam.csv"));
    show(2);
    pick("export/download", path("exam.csv"));
    pick("export/fill", path("both.csv"));
    EXPECT_THAT(QString(readResource(path("both.csv"))),
                testing::AllOf(Says("guesser,g,B,10.00,5.00"), Says("honest,h,B,10.00,7.00"),
                               Says("late,l,B,5.00,3.50")));
    QDir().mkdir(path("out"));
    pick("export/feedback", path("out"));

    const QStringList ids{"copier", "editor", "guesser", "honest", "late"};
    for (qsizetype index = 0; index < ids.size(); ++index) {
        asStudent(ids[index]);
        press("go/hand-in");
        pick("handin/feedback", path("out/lab-" + ids[index] + ".feedback"));
        press("go/overview");
        EXPECT_THAT(label("assignment-status/exam"), Says("Your grade is " + totals[index] + " of 7 points"));
    }
    EXPECT_THAT(label("assignment-status/warmup"), Says("0.5 of 1 points, after losing 0.5 by being late"));
    press("open-assignment/exam");
    EXPECT_THAT(banner("exam/2.1/mark"), Says("Solution: "));
    shoot("feedback");
    open("2", "Answer");
    EXPECT_THAT(answer("2.1", "400"), Says("Correct"));
}

TEST_F(GradedWindow, AFileIsReassignedAnImportUndoneAndATermStartedAndArchived) {
    const QString file = LAB_SOURCE_DIR "/tests/fixtures/version-1.handin";
    asMarker("first");
    press("tools/assignments");
    setAssignment("lab1", false, {"2.1"});
    press("tools/import");
    pick("import/files", file);
    type("import/owner", "77");
    EXPECT_FALSE(shows("import/banner/action")) << "The preview is out of date.";
    press("import/again");
    press("import/banner/action");
    EXPECT_EQ(store->students().at(0).id, "77");

    press("tools/assignments");
    type("assignments/student", "77");
    type("assignments/due", "2999-01-01");
    press("assignments/change");
    EXPECT_THAT(label("assignments/extensions"), Says("77"));
    press("tools/backup");
    shoot("terms");
    pick("terms/archive", path("old.sqlite"));
    press("tools/import");
    press("import/undo");
    press("import/banner/action");
    EXPECT_THAT(store->students(), testing::IsEmpty());

    press("tools/backup");
    pick("terms/start", path("spring.sqlite"));
    settle();
    asMarker("first");
    EXPECT_EQ(label("tools/class-name"), "spring");
    EXPECT_EQ(find<QComboBox>("tools/assignment")->itemText(1), "lab1");
    press("tools/backup");
    pick("terms/open", path("old.sqlite"));
    settle();
    EXPECT_THAT(label("tools/class-name"), Says("(archive)"));
    EXPECT_EQ(column("class/table", 1), QStringList{"77"});
    press("tools/backup");
    press("terms/own");
    settle();
    EXPECT_FALSE(shows("tools/class-name"));
}

} // namespace
} // namespace lab
