// The order of a profile's work and what awaits marking, whatever the clocks say.

#include "db/formats/feedback.h"
#include "exercises/classroom/class_text.h"
#include "tests/db/fixture.h"

#include <QDir>

namespace lab {

class History : public Classroom {
protected:
    static void setClockOff(Store& of, qint64 hours) {
        of.setClock([hours] { return QDateTime::currentDateTimeUtc().addSecs(3600 * hours); });
    }

    static QStringList texts(const std::vector<Attempt>& attempts) {
        QStringList all;
        for (const Attempt& attempt : attempts)
            all << attempt.text;
        return all;
    }

    /// As the releases before `sequence` wrote it: in order of time.
    QString withTimesAlone(const QString& file) {
        return edited(file, [](Json& json) {
            for (Json& attempt : json["attempts"])
                attempt.erase("sequence");
            std::sort(json["attempts"].begin(), json["attempts"].end(),
                      [](const Json& a, const Json& b) { return a["at"] < b["at"]; });
        });
    }

    const Question& essay = course.question("3.5");
};

TEST_F(History, EveryListKeepsItsOrderWhenTheClockGoesBack) {
    const ExperimentSpec& spec = catalog.experiment("launch");
    const auto home = newStore();
    QStringList runs;
    for (const int hours : {0, -1, -24 * 365, 5, 0}) {
        setClockOff(*home, hours);
        const QString name = QString::number(runs.size() + 1);
        answer(*home, ada, essay.id, name);
        home->addPrediction(ada,
                            readPrediction(*course.labOf("launch"), spec, name, resolveParameters(spec, {})));
        runs << home->addRun(ada, catalog.recordings(spec).front()).id;
        home->addCodeRun(ada, {.task = "launch", .experiment = "launch", .code = name});
        home->openHint(ada, essay.id, 9 - int(runs.size()));
    }
    take(handInOf(*home, ada));
    for (const Store* in : {home.get(), &store}) {
        const Work work = in->work(ada);
        for (int i = 0; i < 5; ++i) {
            const QString name = QString::number(i + 1);
            EXPECT_EQ(std::tuple(work.attempts.at(i).text, work.predictions.at(i).text,
                                 in->codeRuns(ada).at(i).outcome.code),
                      std::tuple(name, name, name));
            EXPECT_EQ(std::tuple(work.runs.at(i).id, work.runs[i].prediction.value_or(Prediction()).text,
                                 work.hints.at(i).step),
                      std::tuple(runs[i], name, 8 - i));
        }
        EXPECT_EQ(in->assess(ada, course.question("1.4"), "4").runId, runs.last());
    }
}

TEST_F(History, AnAnswerCorrectedAfterTheClockWentBackIsLastAndIsQueued) {
    for (const Student& student : {ada, ben}) {
        const auto home = newStore();
        const auto handIn = [&] {
            return student.id == ada.id ? handInOf(*home, student) : withTimesAlone(handInOf(*home, student));
        };
        answer(*home, student, essay.id, "Draft");
        take(handIn());
        mark(student, essay.id, 1);
        setClockOff(*home, -1);
        answer(*home, student, essay.id, "Corrected");
        take(handIn());
        EXPECT_EQ(texts(store.attempts(student)), (QStringList{"Draft", "Corrected"}));
        EXPECT_EQ(rowOf(student.id).awaiting, QStringList{essay.id});
        EXPECT_EQ(totalOf(student.id), 1);
    }
}

TEST_F(History, ANewerFilePutsRightTheOrderThatAnOlderOneGave) {
    const auto home = newStore();
    answer(*home, ada, essay.id, "Draft");
    setClockOff(*home, -1);
    answer(*home, ada, essay.id, "Corrected");
    take(withTimesAlone(handInOf(*home, ada)));
    EXPECT_EQ(texts(store.attempts(ada)), (QStringList{"Corrected", "Draft"}));
    take(handInOf(*home, ada));
    EXPECT_EQ(texts(store.attempts(ada)), (QStringList{"Draft", "Corrected"}));
}

TEST_F(History, AnAnswerFromASlowMachineIsQueuedThoughItSortsFirst) {
    const auto lab = newStore();
    const auto laptop = newStore();
    setClockOff(*laptop, -48);
    answer(*lab, ada, essay.id, "In the lab");
    take(handInOf(*lab, ada));
    mark(ada, essay.id, 1);
    answer(*laptop, ada, essay.id, "At home");
    take(handInOf(*laptop, ada));
    const Submission submission = submissionOf(store, course, ada, essay);
    const Standing standing = submission.standing(essay);
    ASSERT_NE(standing.unread, nullptr);
    EXPECT_EQ(standing.unread->text, "At home");
    EXPECT_THAT(attemptsText(submission.attempts, standing.review, {}),
                Says("arrived after the mark\nAt home"));
    mark(ada, essay.id, 2);
    EXPECT_EQ(rowOf(ada.id).awaiting, QStringList());
}

TEST_F(History, MigrationFindsWhatAClockHadHiddenAndKeepsTheMark) {
    const QString file = fileOf(readResource(LAB_SOURCE_DIR "/tests/fixtures/format-3.sqlite"));
    {
        const Connection old(file, 0);
        old.query("INSERT INTO students (key, id, name, created_at) VALUES ('cy', 'cy', '', '')");
        for (const auto& [id, at] :
             {std::pair{"first", "2026-03-01T10:00:00.000Z"}, {"second", "2026-03-01T09:00:00.000Z"}}) {
            old.query("INSERT INTO attempts (id, student, question, text, number_style, read_as, verdict, "
                      "feedback, at) "
                      "VALUES (?, 'cy', '3.5', ?, '', '', 'needs_review', '', ?)",
                      {id, id, at});
        }
        old.query("INSERT INTO reviews VALUES ('m', 'cy', '3.5', 'first', 2, '', '', 0, "
                  "'2026-03-01T11:00:00.000Z')");
    }
    const Store migrated(file);
    const Submission submission = submissionOf(migrated, course, {"cy"}, essay);
    EXPECT_EQ(texts(submission.attempts), (QStringList{"first", "second"}));
    EXPECT_EQ(std::tuple(submission.standing(essay).awaiting, submission.standing(essay).earned),
              std::tuple(true, 2));
}

TEST_F(History, Format4KeepsItsOrderItsQueueAndTheInstructorsKey) {
    const Student cy{"cy"};
    const Store released(fileOf(readResource(LAB_SOURCE_DIR "/tests/fixtures/format-4.sqlite")));
    EXPECT_FALSE(take(LAB_SOURCE_DIR "/tests/fixtures/version-1-sequence.handin").refusal);
    importFeedback(store, course, cy, LAB_SOURCE_DIR "/tests/fixtures/version-1-score.feedback");
    for (const Store* in : std::initializer_list<const Store*>{&released, &store}) {
        const std::vector<Attempt> attempts = in->attempts(cy);
        const std::vector<Review> reviews = in->reviews(cy, Marks::All);
        EXPECT_EQ(texts(attempts), (QStringList{"400", "Draft", "Corrected"}));
        EXPECT_GT(attempts.at(1).at, attempts.at(2).at);
        EXPECT_TRUE(standingOf(essay, attempts, reviews).awaiting);
        EXPECT_EQ(scoreText(scoreOf(course, attempts, reviews)), "1 of 50 points");
    }
}

RC_GTEST_FIXTURE_PROP(History, NoInterleavingLosesAnEntryOrHidesAChangedAnswer, ()) {
    const std::array machines{newStore(), newStore()};
    const auto klass = newStore();
    const QString folder = path("folder");
    QDir(folder).removeRecursively();
    std::array<QStringList, 2> written; // On each machine, in order.
    QSet<QString> handedIn;
    QSet<QString> shownToMarker;
    std::optional<Submission> onScreen;
    bool marked = false;
    const auto entriesOf = [&](const Store& of) {
        QSet<QString> ids;
        for (const QString table : {"attempts", "runs", "code_runs"}) {
            for (const Row& row : of.connection().query("SELECT id FROM " + table))
                ids << row[0].toString();
        }
        return ids;
    };
    const auto importFolder = [&](Store& into) {
        for (const HandInOutcome& outcome : handedIn.isEmpty()
                                                ? std::vector<HandInOutcome>()
                                                : importHandIns(into, course, {folder}, Import::Apply))
            RC_ASSERT(!outcome.refusal);
    };
    for (const auto& machine : machines)
        machine->addStudent(ada);

    for (int step = 0; step < 24; ++step) {
        const int which = *rc::gen::resize(100, rc::gen::inRange(0, 2));
        Store& machine = *machines.at(which);
        const QString text = QString("Version %1").arg(step);
        const int action = *rc::gen::resize(100, rc::gen::inRange(0, 14));
        if (action < 3) {
            written.at(which) << machine.submit(ada, essay, text).text;
        } else if (action < 5) {
            setClockOff(action == 3 ? machine : *klass, *rc::gen::element(-9000, -1, 0, 2, 9000));
        } else if (action == 5) {
            machine.addRun(ada, {.experiment = "launch"});
            machine.saveDrafts(ada, {{"code/launch", text}});
        } else if (action < 9) {
            exportHandIn(machine, course, ada, pathFor(folder, ada, handInEnding),
                         action == 6 ? Aside::TheOld : Aside::TheNew);
            handedIn += entriesOf(machine);
        } else if (action < 12) {
            importFolder(action == 9 ? machine : *klass);
        } else if (klass->findStudent(ada.id)) {
            // A marker may have had the answer open since before the last import.
            if (!onScreen || action == 12)
                onScreen = submissionOf(*klass, course, ada, essay);
            if (*rc::gen::arbitrary<bool>() && markSubmission(*klass, essay, *onScreen, {.points = 1})) {
                const QStringList shown = texts(onScreen->attempts);
                shownToMarker = {shown.begin(), shown.end()};
                marked = true;
            }
        }
    }

    importFolder(*klass);
    RC_ASSERT(entriesOf(*klass) == handedIn);
    const Submission submission = submissionOf(*klass, course, ada, essay);
    const QStringList inClass = texts(submission.attempts);
    RC_ASSERT(submission.standing(essay).awaiting ==
              !shownToMarker.contains({inClass.begin(), inClass.end()}));
    RC_ASSERT(submission.standing(essay).earned == (marked ? 1 : 0));
    for (const Store* in : {machines[0].get(), machines[1].get(), klass.get()}) {
        for (QStringList made : written) {
            QStringList kept = texts(in->attempts(ada));
            made.removeIf([&](const QString& one) { return !kept.contains(one); });
            kept.removeIf([&](const QString& one) { return !made.contains(one); });
            RC_ASSERT(kept == made);
        }
    }
}

} // namespace lab
