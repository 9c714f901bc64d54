#include "db/formats/handin.h"
#include "tests/support/course_folder.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/classroom/lab_report.h"
#include "ui/code/code_editor.h"
#include <QListWidget>
#include <QProcess>

namespace lab {

using OwnCourseWindow = Window;

TEST_F(OwnCourseWindow, AnExerciseIsAnsweredAndItsWorkOutlivesChanges) {
    courseFolder = exampleCourse;
    launch();
    open("8", "Answer");
    EXPECT_THAT(answer("8.1", "40"), Says("Correct"));
    answer("8.2", "More threads");
    EXPECT_EQ(label("score"), "1 of 52 points, with 2 more awaiting marking");
    quit();

    writeCourseFile(path("course/8/lesson.md"), "Changed");
    writeCourseFile(path("course/8/solution.md"), "Changed");
    writeCourseFile(path("course/8/exercise.json"), R"({"id": 8, "title": "T", "summary": "", "questions": [
        {"id": 8.1, "kind": "text", "points": 1, "prompt": "?", "explanation": ""},
        {"id": 8.2, "kind": "measured", "experiment": "launch", "points": 3, "prompt": "?", "explanation": "",
         "keys": [{"value": "1000 * {stream_us}"}], "relative_tolerance": 0.9}]})");
    courseFolder = path("course");
    launch();
    EXPECT_EQ(label("score"), "0 of 53 points, with 4 more awaiting marking");
    open("1", "Measure");
    run("4");
    open("8", "Answer");
    EXPECT_THAT(answer("8.2", "4000"), Says("Correct"));
    quit();

    courseFolder = {};
    launch();
    EXPECT_EQ(label("score"), "0 of 49 points");
    click("go/history");
    EXPECT_EQ(find<QTableWidget>("history/attempts")->rowCount(), 3);
    writeReport(workspace->desk(), student, Marks::All, path("report.pdf"));
    EXPECT_TRUE(readResource(path("report.pdf")).startsWith("%PDF"));
}

TEST_F(OwnCourseWindow, AFolderAddsACodingTaskAndALanguageWithNoRebuild) {
    courseFolder = path("course");
    writeCourseFile(path("course/8/lesson.md"), "Time it.");
    writeCourseFile(path("course/8/solution.md"), "So.");
    writeCourseFile(path("course/8/exercise.json"), R"({"id": 8, "title": "Once more", "summary": ""})");
    writeCourseFile(path("course/8/fr.json"), R"({"Once more": "Encore"})");
    writeOwnTask(path("course/8"));
    writeFile(path("fr.ts"), catalogueOf("lab::ExercisePage", {{"Your code", "Votre code"}}));
    ASSERT_EQ(QProcess::execute(LAB_LRELEASE, {"-silent", path("fr.ts"), "-qm", path("course/fr.qm")}), 0);
    speech = std::make_unique<Language>("fr", courseFolder);

    launch(standIn("good"));
    EXPECT_THAT(find("go/8")->accessibleName(), Says("Encore"));
    open("8", "Votre code");
    find<CodeEditor>("code/editor")->replaceAll(workspace->course().task("8").example("hasty").code);
    click("code/run");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !workspace->gpuInUse(); }, 30'000));
    EXPECT_THAT(find<QListWidget>("code/findings")->item(0)->text(), Says("No synchronisation"));
    // The first exercise's task repeats the same experiment, and keeps its own work.
    open("1", "Votre code");
    EXPECT_FALSE(shows("code/findings"));

    // An instructor without the folder still gets the program.
    workspace->handIn(path("work.handin"), Aside::TheOld);
    Store instructor(path("class.sqlite"));
    importHandIns(instructor, loadCourse(), {path("work.handin")}, Import::Apply);
    const std::vector<CodeRun> runs = instructor.codeRuns(student);
    ASSERT_EQ(runs.size(), 1U);
    EXPECT_EQ(runs[0].outcome.task, "quick");
    EXPECT_EQ(runs[0].outcome.result.value_or(Result()).summary.count("default_stream_us"), 0U);
}

} // namespace lab
