#include "db/classroom/gradebook.h"
#include "tests/db/fixture.h"
#include "tests/support/code_examples.h"

namespace lab {

TEST_F(Classroom, CodeAndUnrunDraftsAreHandedInOnce) {
    const auto home = newStore();
    const CodeRun run = home->addCodeRun(ada, judged(recordedExample("launch", "no-sync")));
    home->saveDrafts(ada, {{"code/launch", run.outcome.code},
                           {"code/graph", "// <b>mine</b>\n"},
                           {"code/graph/file", "/private/graph.cu"},
                           {"model/2", "LDG"},
                           {"code/chase", builtInCourse().task("chase").starter}});
    EXPECT_EQ(exportHandIn(*home, course, ada, path("first")).unsubmitted, QStringList());
    EXPECT_FALSE(readResource(path("first")).contains("/private"));
    EXPECT_EQ(take(path("first")).newPrograms, 2);
    EXPECT_EQ(take(handInOf(*home, ada)).newPrograms, 0);
    store.addStudent(ben);
    mergeStudents(store, ada, ben);
    const std::vector<CodeRun> taken = store.codeRuns(ben);
    ASSERT_EQ(taken.size(), 2U);
    EXPECT_THAT(taken, testing::Contains(testing::Field(&CodeRun::outcome, run.outcome)));
    EXPECT_THAT(taken, testing::Contains(testing::Field(
                           &CodeRun::outcome, CodeOutcome{"graph", "graph", {}, "// <b>mine</b>\n"})));
    EXPECT_TRUE(store.drafts(ben).isEmpty()) << "The editor, which can run code, is filled from drafts.";

    writeFile(path("graph.cu"), "// saved since\n");
    home->saveDrafts(ada, {{"code/graph/file", path("graph.cu")}});
    EXPECT_THAT(readResource(handInOf(*home, ada)), Says("saved since"));
}

TEST_F(Classroom, AHandInWithCodeOpensWholeAndNotOnceEdited) {
    const QString fixture = LAB_SOURCE_DIR "/tests/fixtures/version-1-code.handin";
    const Json original = parseJson(readResource(fixture).toStdString());
    const auto takeWith = [&](const char* key, const Json& value) {
        Json edited = original;
        edited["code"][0]["outcome"][key] = value;
        return take(fileOf(QByteArray::fromStdString(jsonText(edited))));
    };
    for (const auto& [key, value] : {std::pair<const char*, Json>{"code", std::string(70'000, 'x')},
                                     {"action", "erase"},
                                     {"findings", Json(101, original["code"][0]["outcome"]["findings"][0])},
                                     {"result", 7}})
        EXPECT_TRUE(takeWith(key, value).refusal) << key;
    EXPECT_TRUE(store.students().empty());

    EXPECT_EQ(take(fixture).newPrograms, 1);
    EXPECT_TRUE(takeWith("code", "int main() {}").refusal);
    const Store released(fileOf(readResource(LAB_SOURCE_DIR "/tests/fixtures/format-3.sqlite")));
    EXPECT_EQ(dump(store, {"code_runs"}), dump(released, {"code_runs"}));
    const CodeOutcome outcome = released.codeRuns(ada).at(0).outcome;
    EXPECT_EQ(outcome.findings.at(0).code, "milliseconds");
    EXPECT_TRUE(outcome.source == Source::Recorded && outcome.result);
    const QString schema = "SELECT sql FROM sqlite_schema ORDER BY name";
    EXPECT_EQ(released.connection().query(schema), store.connection().query(schema));
}

TEST_F(Classroom, AChallengesBestRealRunIsItsMarkOnBothSides) {
    const Question& question = course.question("tuning.steps");
    const auto home = newStore();
    const auto bonusAfter = [&](const CodeReport& report) {
        home->addCodeRun(ada, judgedChallenge("steps", report), &question);
        return scoreOf(course, home->attempts(ada)).bonus;
    };
    EXPECT_EQ(bonusAfter(recordedExample("steps")), 0);
    EXPECT_EQ(answer(*home, ada, question.id, "100%"), Verdict::Unreadable);
    EXPECT_EQ(bonusAfter(liveExample("steps", "works-once")), 0);
    EXPECT_EQ(bonusAfter(liveExample("steps", "stage-3")), 2);
    EXPECT_EQ(bonusAfter(liveExample("steps", "stage-2")), 2);
    const std::vector<Attempt> attempts = home->attempts(ada);
    EXPECT_FALSE(standingOf(question, attempts, {}).done);
    EXPECT_EQ(standingOf(question, attempts, {}).best->id, home->codeRuns(ada).at(2).id);

    const HandInOutcome taken = take(handInOf(*home, ada));
    EXPECT_EQ(std::tuple(taken.newPrograms, taken.newAttempts, taken.disputedQuestions.size()),
              std::tuple(4, 3, 0));
    EXPECT_EQ(totalOf(ada.id), 2);
    EXPECT_EQ(take(handInOf(*home, ada)).newPrograms, 0);
    writeGradebook(store, course, path("grades.csv"));
    EXPECT_THAT(
        readResource(path("grades.csv")),
        testing::AllOf(Says("Bonus 7,Total,Out of,Awaiting marking,Bonus tuning"), Says(",2,49,0,2")));
}

TEST_F(Classroom, AHandInWithAChallengeOpensWhole) {
    EXPECT_EQ(take(LAB_SOURCE_DIR "/tests/fixtures/version-1-challenge.handin").newPrograms, 2);
    EXPECT_EQ(totalOf(ada.id), 2);
    const ChallengeScore score = store.codeRuns(ada).at(0).outcome.challenge.value_or(ChallengeScore());
    EXPECT_EQ(std::tuple(score.guess, score.limiter, score.percent()), std::tuple(2000, "latency", 77.9));
}

} // namespace lab
