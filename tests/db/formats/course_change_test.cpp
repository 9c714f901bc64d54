// Work that was stored under one course, and is read under another.

#include "db/classroom/gradebook.h"
#include "db/classroom/remarking.h"
#include "db/formats/feedback.h"
#include "exercises/classroom/class_text.h"
#include "exercises/marking/course_changes.h"
#include "exercises/text/language.h"
#include "tests/db/fixture.h"
#include "tests/support/course_folder.h"

namespace lab {

class CourseChange : public Classroom {
protected:
    void change(const QByteArray& exercise, const QByteArray& question) {
        writeCourseFile(path("course/a/exercise.json"),
                        "{\"id\": " + exercise + ", \"questions\": [" + question + "]}");
        course = loadCourse(path("course"));
    }
    QString remark(Import mode = Import::Apply) {
        QStringList lines;
        for (const Remark& one : remarkClass(store, course, mode))
            lines << QString("%1 %2 %3>%4").arg(one.student.id, one.question).arg(one.before).arg(one.after);
        return lines.join(", ");
    }
};

TEST_F(CourseChange, AVerdictStandsUntilTheClassIsMarkedAgain) {
    const Student cy{"cy"};
    for (const Student& student : {ada, cy})
        answer(store, student, "2.1", "400");
    answer(store, ben, "2.1", "500");
    mark(cy, "2.1", 0.5, "Oral exam");
    change("2", R"({"id": "2.1", "keys": [{"value": 500}]})");
    const QStringList before = everything(store);
    EXPECT_EQ(remark(Import::Preview), "0012345 2.1 1>0, 0012346 2.1 0>1");
    EXPECT_EQ(everything(store), before);
    EXPECT_EQ(std::tuple(totalOf(ada.id), totalOf(ben.id)), std::tuple(1, 0));

    const QStringList work = dump(store, workTables());
    remark();
    EXPECT_EQ(std::tuple(totalOf(ada.id), totalOf(ben.id), totalOf(cy.id)), std::tuple(0, 1, 0.5));
    EXPECT_EQ(dump(store, workTables()), work);
    EXPECT_EQ(remark(), "");
    course = loadCourse();
    EXPECT_EQ(remark(), "0012345 2.1 0>1, 0012346 2.1 1>0");
}

TEST_F(CourseChange, MarkingAgainUnderTheSameCourseChangesNothing) {
    doWholeCourse(store, ada, 1);
    answer(store, ben, "2.4.latency", "800");
    answer(store, ben, "2.4.warps", "25");
    EXPECT_EQ(remark(), "");
    Store old(fileOf(readResource(LAB_SOURCE_DIR "/tests/fixtures/format-1.sqlite")));
    EXPECT_TRUE(remarkClass(old, course, Import::Apply).empty());
}

TEST_F(CourseChange, PointsFollowTheCourseAndAMarkIsHeldAtThem) {
    answer(store, ada, "2.1", "400");
    answer(store, ada, "2.2.why", "Words");
    Submission submission = submissionOf(store, course, ada, course.question("2.2.why"));
    markSubmission(store, course.question("2.2.why"), submission, {.points = 2, .rubric = {0, 1}});
    change("2", R"({"id": "2.1", "points": 10}, {"id": "2.2.why", "points": 0.5, "rubric": ["One"]})");
    EXPECT_EQ(totalOf(ada.id), 10.5);
    const Question& why = course.question("2.2.why");
    EXPECT_THAT(standingText(why, submission.standing(why)), Says("given 2"));
    EXPECT_THAT(reviewText(why, submission.reviews.back()), Says("Met: One\nMet: item 2"));

    const auto home = newStore();
    home->addStudent(ada);
    EXPECT_EQ(
        importFeedback(*home, course, ada, exportFeedback(store, course, {ada}, path("back")).files.value(0))
            .questions,
        QStringList{"2.2.why"});
    change("2", R"({"id": "2.2.why", "points": 4})");
    EXPECT_EQ(totalOf(ada.id), 3);
}

TEST_F(CourseChange, RaisedPointsAreWarnedOfUntilTheAnswerIsMarkedAgain) {
    answer(store, ada, "2.2.why", "Words");
    mark(ada, "2.2.why", 2);
    change("2", R"({"id": "2.2.why", "points": 4})");
    const Question& why = course.question("2.2.why");
    EXPECT_THAT(standingText(why, submissionOf(store, course, ada, why).standing(why)),
                Says("2 of 4; it was marked out of 2"));
    const auto warnings = [&] {
        return (writeGradebook(store, course, path("out")).notes +
                fillGradebook(store, course, {fileOf("ID,Name\n0012345,A\n")}, path("out")).notes +
                exportFeedback(store, course, {ada}, path("back")).notes)
            .filter("points were raised: 1 (2.2.why)")
            .size();
    };
    EXPECT_EQ(warnings(), 3);
    mark(ada, "2.2.why", 4);
    EXPECT_EQ(warnings(), 0);
}

TEST_F(CourseChange, FeedbackCarriesTheInstructorsKeyAndPoints) {
    const Course students = course;
    const auto home = newStore();
    const auto homeScore = [&] {
        return scoreText(scoreOf(students, home->attempts(ada), home->reviews(ada, Marks::All)));
    };
    const auto classScore = [&] { return scoreText(rowOf(ada.id).total.value_or(Score())); };
    const auto sendBack = [&] {
        return importFeedback(*home, students, ada,
                              exportFeedback(store, course, {ada}, path("back")).files.value(0));
    };
    for (const auto& [question, text] :
         {std::pair{"2.1", "400"}, {"2.2", "4000"}, {"2.3", "99"}, {"2.4.latency", "416"}})
        answer(*home, ada, question, text);
    const QString file = handInOf(*home, ada);
    change("2", R"({"id": "2.1", "keys": [{"value": 500}]}, {"id": "2.2", "points": 5},
                   {"id": "2.3", "keys": [{"value": 99}]})");
    EXPECT_EQ(take(file).disputedQuestions, (QStringList{"2.1", "2.3"}));
    EXPECT_NE(homeScore(), classScore());
    const FeedbackNews news = sendBack();
    EXPECT_EQ(std::tuple(news.questions, news.note), std::tuple(QStringList{"2.1", "2.2", "2.3"}, QString()));
    EXPECT_EQ(homeScore(), classScore());
    home->submit(ada, students.question("2.1"), "400");
    EXPECT_EQ(homeScore(), classScore()) << "The same answer again earns no more than it did.";
    EXPECT_EQ(home->reviews(ada, Marks::GivenHere).size(), 0U);

    const QString older = fileOf(readResource(path("back/lab-0012345.feedback")));
    course = students;
    remark();
    sendBack();
    importFeedback(*home, students, ada, older);
    EXPECT_EQ(homeScore(), classScore());
    course = loadCourse(exampleCourse);
    EXPECT_THAT(sendBack().note, Says("Your instructor has " + classScore()));
}

TEST_F(CourseChange, FeedbackTakesBackPointsThatWereWithdrawnWhateverTheClockSays) {
    const Course students = course;
    const auto home = newStore();
    answer(*home, ada, "2.1", "400");
    take(handInOf(*home, ada));
    const auto scoreAfterFeedback = [&] {
        importFeedback(*home, students, ada,
                       exportFeedback(store, course, {ada}, path("back")).files.value(0));
        return scoreText(scoreOf(students, home->attempts(ada), home->reviews(ada, Marks::All)));
    };
    change("2", R"({"id": "2.1", "points": 5})");
    EXPECT_EQ(scoreAfterFeedback(), "5 of 53 points");
    course = students;
    store.setClock([] { return QDateTime::currentDateTimeUtc().addDays(-1); });
    EXPECT_EQ(scoreAfterFeedback(), "1 of 49 points");
}

TEST_F(CourseChange, AnAnswerToAnotherKindOfQuestionAwaitsMarking) {
    const auto home = newStore();
    for (Store* in : {&store, home.get()}) {
        const Student& student = in == &store ? ada : ben;
        answer(*in, student, "5.1", "Words");
        answer(*in, student, "5.3", "7");
        answer(*in, student, "5.2.memory.latency", "high");
        answer(*in, student, "5.2.memory.throughput", "low");
    }
    const QString file = handInOf(*home, ben);
    change("5", R"({"id": "5.1", "kind": "number", "keys": [{"value": 1}]},
        {"id": "5.3", "kind": "measured", "experiment": "volkov", "keys": [{"value": 7}]},
        {"id": "5.2.memory.latency", "kind": "text"},
        {"id": "5.2.memory.throughput", "options": [{"id": "a", "label": "A", "right": true}]})");
    EXPECT_FALSE(take(file).refusal);
    EXPECT_EQ(remark(), "");
    EXPECT_EQ(rowOf(ada.id).awaiting.join(' '), "5.1 5.2.memory.latency 5.3");
    EXPECT_EQ(rowOf(ben.id).awaiting.join(' '), "5.1 5.2.memory.latency 5.2.memory.throughput 5.3");
    EXPECT_EQ(std::tuple(totalOf(ada.id), totalOf(ben.id)), std::tuple(1, 0));
    EXPECT_EQ(store.attempts(ben).at(0).text, "Words");
}

TEST_F(CourseChange, WorkFromAFolderThatIsMissingHereIsKeptAndCountsOnceItIsBack) {
    const Course full = course = loadCourse(exampleCourse);
    const auto home = newStore();
    answer(*home, ada, "8.1", "40");
    answer(*home, ada, "8.2", "Words");
    home->openHint(ada, "8.1", 1);
    home->saveDrafts(ada, {{"8.2", "More words"}});

    course = loadCourse();
    EXPECT_THAT(take(handInOf(*home, ada)).text(), Says("not in this course: 8.1, 8.2"));
    EXPECT_EQ(home->drafts(ada).value("8.2"), "More words");
    EXPECT_EQ(store.hints(ada).size(), 1U);
    EXPECT_EQ(totalOf(ada.id), -1);
    EXPECT_THAT(writeGradebook(store, course, path("out")).notes.join(""), Says("1 (8.1, 8.2)"));
    EXPECT_THAT(fillGradebook(store, course, {fileOf("ID,Name\n0012345,A\n")}, path("out")).notes.join(""),
                Says("1 (8.1, 8.2)"));
    EXPECT_EQ(remark(), "");

    course = full;
    EXPECT_EQ(rowOf(ada.id).awaiting.join(' '), "8.1 8.2");
    EXPECT_EQ(remark(), "0012345 8.1 0>1");
    mark(ada, "8.2", 2);
    EXPECT_EQ(std::tuple(totalOf(ada.id), rowOf(ada.id).awaiting.size()), std::tuple(3, 0));

    course = loadCourse();
    importFeedback(*home, course, ada, exportFeedback(store, course, {ada}, path("back")).files.value(0));
    const std::vector<Review> reviews = home->reviews(ada, Marks::All);
    const Question missing = missingQuestions(course, {}, reviews).at(1);
    EXPECT_THAT(standingText(missing, standingOf(missing, {}, reviews)), Says("mark of 2 does not count"));
}

TEST_F(CourseChange, WorkFromFormat1IsHandedInAfterItsQuestionWasRemoved) {
    Store old(fileOf(readResource(LAB_SOURCE_DIR "/tests/fixtures/format-1.sqlite")));
    change("2", R"({"id": "2.3", "remove": true})");
    EXPECT_EQ(take(handInOf(old, ada)).newAttempts, 4);
    EXPECT_EQ(rowOf(ada.id).missing, QStringList{"2.3"});
}

TEST_F(CourseChange, TheLanguageChangesNothingThatIsStoredOrGraded) {
    const auto home = newStore();
    doWholeCourse(*home, ada, 1);
    answer(*home, ada, "2.1", "7");
    const QString file = handInOf(*home, ada);
    writeGradebook(*home, course, path("english"));
    Language hebrew("he");
    course = loadCourse({}, &hebrew);
    take(file);
    writeGradebook(store, course, path("hebrew"));

    EXPECT_EQ(dump(store, workTables()), dump(*home, workTables()));
    EXPECT_EQ(readResource(path("hebrew")), readResource(path("english")));
}

} // namespace lab
