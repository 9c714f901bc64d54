// The instructor's marks, feedback, and the class's figures.

#include "db/formats/feedback.h"
#include "tests/db/fixture.h"

namespace lab {

TEST_F(Classroom, AnAnswerChangedAfterMarkingReturnsToTheQueueAndKeepsItsMark) {
    const auto home = newStore();
    answer(*home, ada, "3.5", "First");
    take(handInOf(*home, ada));
    EXPECT_EQ(rowOf(ada.id).awaiting, QStringList{"3.5"});
    mark(ada, "3.5", 2);
    answer(*home, ada, "3.5", "First");
    take(handInOf(*home, ada));
    EXPECT_EQ(rowOf(ada.id).awaiting, QStringList());
    answer(*home, ada, "3.5", "Second");
    take(handInOf(*home, ada));
    EXPECT_EQ(rowOf(ada.id).awaiting, QStringList{"3.5"});
    EXPECT_EQ(totalOf(ada.id), 2);
    mark(ada, "3.5", 3);
    EXPECT_EQ(rowOf(ada.id).awaiting, QStringList());
    EXPECT_EQ(totalOf(ada.id), 3);
}

TEST_F(Classroom, AMarkIsForTheAnswerThatTheInstructorSaw) {
    answer(store, ada, "3.5", "First");
    Submission onScreen = submissionOf(store, course, ada, course.question("3.5"));
    answer(store, ada, "3.5", "Second");
    markSubmission(store, course.question("3.5"), onScreen, {.points = 1});
    EXPECT_EQ(rowOf(ada.id).awaiting, QStringList{"3.5"});
}

TEST_F(Classroom, AnOverrideNeedsAReasonAndCanBeTakenBack) {
    answer(store, ada, "2.3", "13");
    EXPECT_EQ(faultOf([&] { mark(ada, "2.3", 0, " "); }), "bad_input");
    for (const double points : {-0.5, 2.5, std::nan("")})
        EXPECT_EQ(faultOf([&] { mark(ada, "2.3", points, "Why"); }), "bad_input");
    mark(ada, "2.3", 0.5, "Copied");
    EXPECT_EQ(totalOf(ada.id), 0.5);
    mark(ada, "2.3", std::nullopt);
    EXPECT_EQ(totalOf(ada.id), 2);
}

TEST_F(Classroom, FeedbackReachesItsOwnStudentAndNeverTheGrades) {
    roster("id,name,login\n0012345,Ada,ada\n0012346,Ben,ben\n");
    const auto home = newStore();
    const Student byLogin{"Ada"};
    answer(*home, byLogin, "3.5", "Words");
    answer(*home, ben, "3.5", "Words");
    take(handInOf(*home, byLogin));
    mark(ada, "3.5", 2, awkwardText());
    const QString file = exportFeedback(store, course, store.students(), path("back")).files.value(0);
    EXPECT_THAT(failureText(failureOf([&] { importFeedback(*home, course, ben, file); })),
                Says("is feedback for 0012345"));
    for (int repeat = 0; repeat < 2; ++repeat)
        importFeedback(*home, course, byLogin, file);
    ASSERT_EQ(home->reviews(byLogin, Marks::All).size(), 1U);
    EXPECT_EQ(home->reviews(byLogin, Marks::All)[0].comment, awkwardText());
    // On a shared database, a student could otherwise write their own grade.
    EXPECT_EQ(classRow(*home, course, requireEnrolment(*home, "ada")).total.value_or(Score()).earned, 0);

    const QByteArray older = readResource(file);
    mark(ada, "3.5", std::nullopt);
    importFeedback(*home, course, byLogin, exportFeedback(store, course, {ada}, path("back")).files.value(0));
    importFeedback(*home, course, byLogin, fileOf(older));
    EXPECT_EQ(scoreOf(course, home->attempts(byLogin), home->reviews(byLogin, Marks::All)).earned, 0);
    for (const QByteArray& bad :
         {older.left(99), QByteArray(older).replace("\"points\":2", "\"points\":1001"),
          readResource(handInOf(*home, ben))})
        EXPECT_EQ(faultOf([&] { importFeedback(*home, course, byLogin, fileOf(bad)); }), "bad_input");
}

TEST_F(Classroom, InsightsMatchFiguresWorkedOutByHand) {
    // Right at the first try on 2.3: 1 1 1 0 0. On 2.1: 1 1 0 0 0. Their correlation is 2/3.
    const QList<QStringList> tries{{"13"}, {"13"}, {"13"}, {"400", "400", "13"}, {"400", "777"}};
    const ExperimentSpec& spec = catalog.experiment("launch");
    for (int i = 0; i < tries.size(); ++i) {
        const Student student{QString::number(i)};
        answer(store, student, "2.1", i < 2 ? "400" : "0");
        for (const QString& text : tries[i])
            answer(store, student, "2.3", text);
        Result result = catalog.recordings(spec).front();
        result.summary["stream_us"] = 2 + i;
        result.source = i < 4 ? Source::Gpu : Source::Recorded;
        for (const char* guess : {"4", "99"}) {
            store.addPrediction(student,
                                readPrediction(*course.labOf("launch"), spec, guess, result.parameters));
            store.addRun(student, result);
        }
    }
    store.openHint({"3"}, "2.3", 1);
    store.openHint({"3"}, "2.3", 2);
    store.addStudent({"idle"});

    const Insights insights = classInsights(store, course, catalog.experiments());
    const QuestionInsight& question =
        *std::find_if(insights.questions.begin(), insights.questions.end(),
                      [](const QuestionInsight& one) { return one.question->id == "2.3"; });
    EXPECT_EQ(question.answered, 5);
    EXPECT_DOUBLE_EQ(question.success.value_or(0), 0.6);
    EXPECT_DOUBLE_EQ(question.meanAttempts, 1.6);
    EXPECT_DOUBLE_EQ(question.hintShare, 0.2);
    EXPECT_NEAR(question.discrimination.value_or(0), 2.0 / 3, 1e-12);
    ASSERT_EQ(question.wrongAnswers.size(), 2U);
    EXPECT_EQ(std::tie(question.wrongAnswers[0].answer, question.wrongAnswers[0].students),
              std::tuple("400 warps", 2));
    EXPECT_THAT(question.wrongAnswers[0].slip, Says("32"));
    EXPECT_EQ(question.wrongAnswers[1].slip, "");

    const ExperimentInsight& launch =
        *std::find_if(insights.experiments.begin(), insights.experiments.end(),
                      [](const ExperimentInsight& one) { return one.spec->name == "launch"; });
    EXPECT_EQ(std::tuple(launch.tooLow, launch.close, launch.tooHigh, launch.medianRatio),
              std::tuple(2, 1, 2, 1.0));
    QStringList medians;
    for (const MeasurementInsight& one : launch.measurements) {
        if (one.figure.name == "stream_us")
            medians << QString("%1 %2 %3").arg(one.source.left(8)).arg(one.students).arg(one.spread.median);
    }
    EXPECT_EQ(medians, (QStringList{"Measured 4 3.5", "Recorded 1 6"}));
}

} // namespace lab
