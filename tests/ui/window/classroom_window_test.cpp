#include "db/classroom/class_summary.h"
#include "tests/support/lms_downloads.h"
#include "tests/support/sample_class.h"
#include "tests/ui/window/class_window_fixture.h"

#include <QListWidget>

namespace lab {

TEST_F(ClassWindow, FromRosterThroughHandInsMarksAndFeedbackToEachLms) {
    for (const LmsSample& sample : lmsSamples())
        writeFile(path(sample.lms + ".csv"), sample.download);
    QDir(path("")).mkpath("stick");
    QDir(path("")).mkpath("back");
    start(database());
    press("profile/class-tools");
    press("class/banner/action");
    for (const char* roster :
         {"Canvas.csv", "Brightspace.csv"}) { // Sections from one, emails from the other.
        const std::size_t before = store->students().size();
        pick("import/roster", path(roster));
        EXPECT_THAT(banner("import/banner"), Says("nothing has changed"));
        EXPECT_EQ(store->students().size(), before);
        press("import/banner/action");
    }

    // They sign in by number, login and email, each on a machine of their own.
    const QStringList ids{"0012345", "BLi", "coz@example.edu"};
    const QStringList essays{"Latency is unchanged, so it scales.",
                             "<b>bold</b> =1+1 '); DROP TABLE reviews; --", "No idea."};
    for (int i = 0; i < 3; ++i) {
        start(path(ids[i] + ".sqlite"));
        type("profile/name", "<i>Me</i>");
        type("profile/id", ids[i]);
        click("profile/create");
        open("1", "Measure");
        run("2");
        open("2", "Answer");
        answer("2.3", i == 0 ? "13" : "400");
        answer("2.2.why", essays[i]);
        click("go/hand-in");
        pick("handin/save", path(QString("stick/%1").arg(i)));
        EXPECT_THAT(banner("handin/banner"), Says("is saved"));
    }

    writeFile(path("stick/cut.handin"), readResource(path("stick/0.handin")).left(200));
    start(database());
    press("profile/class-tools");
    press("tools/import");
    pick("import/folder", path("stick"));
    EXPECT_THAT(textOf("import/detail"), Says("cut.handin"));
    press("import/banner/action");
    EXPECT_THAT(banner("import/banner"), Says("3 good, 1 refused"));

    // Marking, by keyboard alone. The list is in order of name: Ada, Cem, 伯.
    press("tools/marking");
    EXPECT_EQ(textOf("marking/answer"), essays[0]);
    key(Qt::Key_1, Qt::AltModifier);
    key(Qt::Key_2, Qt::AltModifier);
    key(Qt::Key_Return);
    EXPECT_EQ(textOf("marking/answer"), essays[2]);
    key(Qt::Key_0);
    key(Qt::Key_Tab);
    QTest::keyClicks(QApplication::focusWidget(), "Say what <stays> the same.");
    key(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(textOf("marking/answer"), essays[1]);
    key(Qt::Key_2, Qt::AltModifier);
    key(Qt::Key_1, Qt::ControlModifier);
    key(Qt::Key_Return);
    EXPECT_THAT(banner("marking/banner"), Says("Every answer to 2.2.why is marked"));

    key(Qt::Key_Left, Qt::AltModifier);
    settle();
    EXPECT_THAT(label("marking/who"), Says("No one has answered"));
    key(Qt::Key_Right, Qt::AltModifier);
    settle();
    EXPECT_EQ(QApplication::focusWidget(), find("mark/points"));

    press("tools/class");
    type("class/search", "bli");
    clickCell("class/table", 0, 4);
    clickCell("student/answers", int(column("student/answers", 0).indexOf("2.3")), 0);
    type("mark/points", "0.5");
    click("mark/save");
    EXPECT_THAT(banner("mark/banner"), Says("needs a reason"));
    type("mark/comment", "Right but for the last step");
    click("mark/save");
    EXPECT_THAT(label("student/details"), Says("1.5 of 49"));
    expectOnlyPlainText();

    press("tools/export");
    pick("export/feedback", path("back"));
    for (const LmsSample& sample : lmsSamples()) {
        pick("export/download", path(sample.lms + ".csv"));
        if (sample.lms == "Canvas")
            choose("export/column", 1);
        if (sample.lms == "Moodle")
            type("export/out-of", "20");
        pick("export/fill", path(sample.lms + "-up.csv"));
        // 4, 1.5 and 0 of 49 points.
        EXPECT_EQ(QTextStream(readResource(path(sample.lms + "-up.csv"))).readAll(),
                  sample.filled.arg("1.63", "0.61", "0.00"));
    }

    const QStringList given{"2 of 2", "1 of 2", "0 of 2"};
    for (int i = 0; i < 3; ++i) {
        start(path(ids[i] + ".sqlite"));
        click("profile/open");
        click("go/hand-in");
        pick("handin/feedback", path(QString("back/lab-001234%1.feedback").arg(5 + i)));
        open("2", "Answer");
        EXPECT_THAT(banner("2.2.why/review"), Says(given[i]));
        EXPECT_EQ(banner("2.2.why/review").contains("Say what <stays> the same."), i > 0);
        EXPECT_EQ(shows("2.3/review"), i == 1);
    }
    answer("2.2.why", "A better idea.");
    EXPECT_THAT(banner("2.2.why/review"), Says("an earlier answer"));
}

TEST_F(ClassWindow, SearchesSortsFiltersAndOpensAStudent) {
    const SampleClass sample;
    start(database());
    const Student awkward = checkedStudent("3", awkwardText());
    sample.doWholeCourse(*store, awkward, 3);
    store->submit({"2", "Zoë Müller"}, sample.course.question("2.1"), "400");
    store->addStudent({"1", "Max Idle"});
    renameStudent(*store, {"1"}, {"1", "Max Idle"}, "<b>Friday</b>");
    press("profile/class-tools");
    EXPECT_EQ(column("class/table", 1), (QStringList{"3", "1", "2"}));
    find<QTableView>("class/table")->sortByColumn(3 + 8, Qt::DescendingOrder);
    EXPECT_EQ(column("class/table", 1), (QStringList{"3", "2", "1"}));
    type("class/search", "muller zoe");
    EXPECT_EQ(column("class/table", 1), QStringList{"2"});
    find<QLineEdit>("class/search")->clear();
    choose("class/section", 2);
    EXPECT_EQ(column("class/table", 1), QStringList{"1"});
    choose("class/section", 0);
    click("class/awaiting");
    EXPECT_EQ(column("class/table", 0), QStringList{awkward.name});

    clickCell("class/table", 0, 0);
    EXPECT_EQ(label("student/name"), awkward.name);
    clickCell("student/answers", int(column("student/answers", 0).indexOf("1.4")), 0);
    EXPECT_THAT(textOf("student/attempts"), Says("Recorded on"));
    openTab("student/tabs", "Runs");
    EXPECT_EQ(find<ResultPlot>("student/plot")->content().result, store->runs(awkward).back().result);
    openTab("student/tabs", "Predictions");
    EXPECT_THAT(column("student/predictions", 5), testing::Each(Says("Recorded on")));
    pick("student/report", path("report"));
    EXPECT_TRUE(readResource(path("report.pdf")).startsWith("%PDF"));

    press("tools/insights");
    const qsizetype row =
        column("insights/questions", 0).indexOf(QRegularExpression("2\\.1 · An operation takes .*"));
    EXPECT_EQ(column("insights/questions", 1).value(row), "2");
    choose("insights/section", 2);
    settle();
    EXPECT_EQ(column("insights/questions", 1).value(row), "0");
    press("tools/marking");
    click("marking/hide-names");
    EXPECT_THAT(label("marking/who"), testing::AllOf(Says("Answer 1"), testing::Not(Says("bold"))));
    EXPECT_THAT(find<QListWidget>("marking/students")->item(0)->text(), testing::Not(Says("bold")));
    type("mark/comment", "Half a thought");
    click("tools/leave");
    EXPECT_THAT(banner("tools/banner"), Says("not saved"));
    expectOnlyPlainText();
    press("tools/banner/action");
    EXPECT_TRUE(shows("profiles"));
}

TEST_F(ClassWindow, RenamesMergesDeletesAndRestores) {
    start(database());
    store->addStudent({"1", "An"});
    store->submit({"2", "Annie"}, workspace->course().question("2.1"), "400");
    press("profile/class-tools");
    clickCell("class/table", 0, 0);
    openTab("student/tabs", "Manage");
    type("care/name", "Ann");
    press("care/rename");
    clickCell("class/table", 1, 0);
    openTab("student/tabs", "Manage");
    type("care/into", "1");
    click("care/merge");
    press("care/banner/action");
    press("tools/export");
    pick("export/plain", path("sheet"));
    EXPECT_TRUE(readResource(path("sheet.csv")).contains("\n1,Ann,,,,,1,"));
    pick("export/reports", path(""));
    EXPECT_TRUE(readResource(path("lab-1.pdf")).startsWith("%PDF"));

    press("tools/backup");
    pick("backup/write", path("copy.sqlite"));
    press("tools/class");
    clickCell("class/table", 0, 0);
    openTab("student/tabs", "Manage");
    click("care/delete");
    EXPECT_EQ(store->students().size(), 1U);
    press("care/banner/action");
    EXPECT_EQ(column("class/table", 0), QStringList());
    press("tools/backup");
    pick("backup/restore", path("copy.sqlite"));
    press("backup/banner/action");
    press("tools/class");
    EXPECT_EQ(column("class/table", 0), QStringList{"Ann"});
}

TEST_F(ClassWindow, AsksForThePinAndThePassphraseOnceTheyAreSet) {
    const auto set = [&](const QString& form, const QString& typed, const QString& repeated) {
        type(form + "/new", typed);
        type(form + "/repeat", repeated);
        click(form + "/set");
        return banner(form + "/banner");
    };
    const auto opens = [&](const QString& secret, const QString& page) {
        type("secret", secret);
        click("secret/open");
        QCoreApplication::processEvents();
        return shows(page);
    };
    launch();
    click("go/hand-in");
    EXPECT_THAT(set("pin", "1234", "1243"), Says("differ"));
    EXPECT_THAT(set("pin", "1234", "1234"), Says("Set."));
    click("switch-profile");
    press("profile/class-tools");
    press("tools/backup");
    EXPECT_THAT(set("passphrase", "open sesame", "open sesame"), Says("Set."));

    start(database());
    click("profile/open");
    EXPECT_FALSE(opens("4321", "go/history"));
    EXPECT_TRUE(opens("1234", "go/history"));
    click("switch-profile");
    click("profile/class-tools");
    EXPECT_FALSE(opens("1234", "class/table"));
    EXPECT_TRUE(opens("open sesame", "class/table"));
}

} // namespace lab
