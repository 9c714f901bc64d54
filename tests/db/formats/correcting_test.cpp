// Held files, reassigning, undoing, and marks from several databases.
#include "db/classroom/gradebook.h"
#include "db/formats/feedback.h"
#include "db/formats/marks_file.h"
#include "db/store/receipts.h"
#include "db/store/undo.h"
#include "exercises/classroom/class_text.h"
#include "tests/db/classroom/assignment_fixture.h"
#include "tests/support/fault.h"

#include <rapidcheck/gtest.h>

namespace lab {
namespace {

class Correcting : public Assigned {
protected:
    QString essayOf(const Student& student) {
        const auto home = newStore();
        answer(*home, student, "2.1", "400");
        answer(*home, student, "3.5", "Because.");
        return handInOf(*home, student);
    }

    QString renamed(const QString& file, const Student& as) {
        return edited(file, [&](Json& json) {
            json["student"] = {{"id", as.id.toStdString()}, {"name", as.name.toStdString()}};
        });
    }

    void markIn(Store& in, const Student& student, std::optional<double> points, const QString& marker) {
        Submission submission = submissionOf(in, course, student, essay);
        ASSERT_TRUE(markSubmission(in, essay, submission, {.points = points, .marker = marker}));
    }

    QString marksOf(const Store& from) {
        const QString file = fileOf({});
        exportMarks(from, file);
        return file;
    }

    const Question& essay = course.question("3.5");
};

TEST_F(Correcting, TwoFilesThatClaimTheSameWorkAreBothHeldInEitherOrder) {
    const QString original = essayOf(ada);
    const QString copy = renamed(original, ben);
    const QString other = essayOf({"cy"});
    for (const QStringList& files :
         {QStringList{original, other, copy}, QStringList{copy, other, original}}) {
        for (const Import mode : {Import::Preview, Import::Apply}) {
            const auto klass = newStore();
            const std::vector<HandInOutcome> outcomes = importHandIns(*klass, course, files, mode);
            EXPECT_TRUE(outcomes[0].held && !outcomes[1].refusal && outcomes[2].held);
            EXPECT_THAT(outcomes[0].text(), testing::AllOf(Says(ada.id), Says(ben.id)));
            EXPECT_EQ(klass->students().size(), mode == Import::Apply ? 1U : 0U);
        }
    }
    importHandIns(store, course, {copy, original}, Import::Apply, ignoreProgress, {.skipped = {copy}});
    EXPECT_EQ(totalOf(ada.id), 1);
    EXPECT_FALSE(store.findStudent(ben.id));
}

TEST_F(Correcting, ALaterClaimIsShownUntilItIsSettled) {
    const QString original = essayOf(ada);
    take(renamed(original, ben));
    EXPECT_TRUE(take(original).refusal);
    ASSERT_EQ(openClaims(store).size(), 1U);
    EXPECT_THAT(writeGradebook(store, course, path("grades.csv")).notes.join(' '),
                Says("holds work that 0012346 has handed in"));
    undoImport(store);
    EXPECT_FALSE(take(original).refusal);
    EXPECT_THAT(openClaims(store), testing::IsEmpty());
}

TEST_F(Correcting, AMistypedIdIsMendedWithItsMarksAndItsOwnNumbers) {
    const Assignment lab = set({.id = "lab1", .graded = true}, "2.1");
    roster("id,name\n0012345,Ada Example\n0012346,Ben Example\n");
    const Student mistyped{ben.id, ada.name};
    const auto home = homeWith(lab, mistyped);
    home->submit(mistyped, asked(lab, mistyped, "2.1"), rightAnswer(lab, mistyped));
    answer(*home, mistyped, "3.5", "Because.");
    const QString file = handInOf(*home, mistyped);
    take(file);
    mark(ben, "3.5", 3);
    take(essayOf(ben));

    EXPECT_EQ(undoImport(store, 1).waitingMarks, 1);
    EXPECT_EQ(totalOf(ben.id), 1);
    importHandIns(store, course, {file}, Import::Apply, ignoreProgress, {.owners = {{file, ada.id}}});
    EXPECT_EQ(totalOf(ada.id), 3);
    EXPECT_EQ(gradeIn("lab1", ada), 1);
    EXPECT_EQ(take(file).student.id, ada.id) << "It need not be said again.";
    EXPECT_EQ(take(essayOf(ben)).student.id, ben.id);
    EXPECT_THAT(
        importFeedback(*home, course, mistyped, exportFeedback(store, course, {ada}, path("out")).files.at(0))
            .questions,
        testing::Contains("3.5"));
}

TEST_F(Correcting, UndoLeavesWorkThatWasDoneInThisDatabase) {
    answer(store, ada, "2.1", "400");
    const QStringList before = everything(store);
    take(handInOf(store, ada));
    EXPECT_EQ(undoImport(store).answers, 0);
    EXPECT_EQ(everything(store), before);
    EXPECT_EQ(faultOf([&] { undoImport(store); }), "bad_input");
    EXPECT_EQ(faultOf([&] { store.connection().query("DELETE FROM attempts"); }), "cannot_write");
}

RC_GTEST_FIXTURE_PROP(Correcting, UndoingAnImportLeavesWhatThereWouldHaveBeenWithoutIt, ()) {
    const std::array machines{newStore(), newStore()};
    const ExperimentSpec& spec = catalog.experiment("launch");
    QStringList files;
    for (int step = *rc::gen::inRange(2, 7); step > 0; --step) {
        Store& home = *machines.at(*rc::gen::inRange(0, 2));
        const Student student = *rc::gen::element(ada, ben, Student{ada.id, "Ada"});
        const Attempt attempt = home.submit(student, essay, QString::number(step));
        home.setSelfCheck(home.attempts(student).front().id, step % 2, true);
        home.openHint(student, "2.1", *rc::gen::inRange(1, 3));
        if (*rc::gen::inRange(0, 4) == 0) {
            home.addPrediction(student, {.experiment = "launch", .text = "2", .value = 2});
            home.addRun(student, catalog.recording(spec, resolveParameters(spec, {})));
            home.addCodeRun(student, {.task = "copy", .code = attempt.id});
        }
        files << handInOf(home, student);
    }
    const auto imports = *rc::gen::container<std::vector<std::vector<QString>>>(
        *rc::gen::inRange<std::size_t>(1, 5),
        rc::gen::container<std::vector<QString>>(
            2, rc::gen::elementOf(std::vector(files.begin(), files.end()))));
    const std::array classes{newStore(), newStore()};
    const bool listed = *rc::gen::arbitrary<bool>();
    std::vector<int> undone;
    for (int index = 0; index < std::ssize(imports); ++index) {
        if (*rc::gen::arbitrary<bool>())
            undone.insert(*rc::gen::arbitrary<bool>() ? undone.begin() : undone.end(), index + 1);
        for (const auto& klass : classes) {
            if (listed && index == 0)
                importRoster(*klass, fileOf("id,name\n0012345,Ada Example\n"), Import::Apply);
            if (klass == classes[0] || std::ranges::count(undone, index + 1) == 0)
                importHandIns(*klass, course, {imports[index].begin(), imports[index].end()}, Import::Apply,
                              ignoreProgress, {.receivedAt = due.addDays(-index)});
        }
    }
    for (const Student& student : studentsWithWork(*classes[0]))
        markIn(*classes[0], student, 2, "A");
    const QStringList marks = dump(*classes[0], {"reviews"});
    for (const int number : undone)
        undoImport(*classes[0], number);

    const QStringList tables = workTables() << "students"
                                            << "aliases";
    RC_ASSERT(dump(*classes[0], tables) == dump(*classes[1], tables));
    RC_ASSERT(arrivalTimes(*classes[0], ada) == arrivalTimes(*classes[1], ada));
    importHandIns(*classes[0], course, files, Import::Apply);
    RC_ASSERT(dump(*classes[0], {"reviews"}) == marks);
}

TEST_F(Correcting, ADisagreementIsShownUntilSomeoneWhoHasSeenBothMarksAgain) {
    const auto home = newStore();
    answer(*home, ada, "3.5", "Because.");
    const auto other = newStore();
    for (Store* klass : {&store, other.get()})
        importHandIns(*klass, course, {handInOf(*home, ada)}, Import::Apply);
    markIn(*other, ada, 3, "Second");
    markIn(store, ada, 1, "First");
    const auto studentSees = [&] {
        importFeedback(*home, course, ada, exportFeedback(store, course, {ada}, path("out")).files.at(0));
        return scoreOf(course, home->attempts(ada), home->reviews(ada, Marks::All)).earned;
    };
    EXPECT_EQ(studentSees(), 1);
    const MarksOutcome outcome = importMarks(store, course, marksOf(*other));
    EXPECT_EQ(outcome.disagreements.at(0).text(), "0012345, question 3.5: 3 from Second · 1 from First");
    EXPECT_EQ(rowOf(ada.id).awaiting, QStringList{"3.5"});
    EXPECT_EQ(studentSees(), 3);
    markIn(*other, ada, 0, "Second");
    importMarks(store, course, marksOf(*other));
    EXPECT_EQ(studentSees(), 1);

    now = now.addSecs(60);
    markIn(store, ada, 2, "First");
    EXPECT_THAT(importMarks(*other, course, marksOf(store)).disagreements, testing::IsEmpty());
    EXPECT_EQ(studentSees(), 2);
    EXPECT_THAT(marksText(essay, other->reviews(ada, Marks::GivenHere)).split('\n'),
                testing::ElementsAre(Says("Points: 2"), Says("replaced since"), Says("replaced since"),
                                     Says("replaced since")));
    const QString forged = edited(marksOf(store), [](Json& json) { json["marks"][0]["points"] = 0; });
    EXPECT_THAT(failureOf([&] { importMarks(*other, course, forged); }).message.english,
                testing::HasSubstr("was edited"));
}

RC_GTEST_FIXTURE_PROP(Correcting, MergingMarksIsIdempotentAndIndependentOfOrder, ()) {
    static const QByteArrayList handIns{readResource(essayOf(ada)), readResource(essayOf(ben))};
    const QStringList work{fileOf(handIns[0]), fileOf(handIns[1])};
    const std::array markers{newStore(), newStore(), newStore()};
    for (const auto& marker : markers)
        importHandIns(*marker, course, work, Import::Apply);
    QStringList files;
    for (int step = *rc::gen::inRange(1, 9); step > 0; --step) {
        const int who = *rc::gen::inRange(0, 3);
        Store& marker = *markers.at(who);
        marker.setClock([at = due.addSecs(*rc::gen::inRange(0, 5))] { return at; });
        if (!files.isEmpty() && *rc::gen::inRange(0, 3) == 0)
            importMarks(marker, course, files[*rc::gen::inRange<qsizetype>(0, files.size())]);
        const int points = *rc::gen::inRange(-1, 4);
        markIn(marker, *rc::gen::element(ada, ben), points < 0 ? std::nullopt : std::optional<double>(points),
               QString::number(who));
        files << marksOf(marker);
    }
    const auto merged = [&](const QStringList& order, qsizetype workAt) {
        const auto klass = newStore();
        for (qsizetype index = 0; index < order.size(); ++index) {
            if (index == workAt)
                importHandIns(*klass, course, work, Import::Apply);
            importMarks(*klass, course, order[index]);
        }
        importHandIns(*klass, course, work, Import::Apply);
        QStringList state = dump(*klass, {"reviews", "waiting_marks"});
        RC_ASSERT(state.size() == files.size());
        for (const Student& student : {ada, ben})
            state << standingText(essay, submissionOf(*klass, course, student, essay).standing(essay));
        return state;
    };
    QStringList shuffled = files + files;
    std::ranges::shuffle(shuffled, std::mt19937(*rc::gen::arbitrary<unsigned>()));
    RC_ASSERT(merged(files, 0) == merged(shuffled, *rc::gen::inRange<qsizetype>(0, shuffled.size() + 1)));
}

} // namespace
} // namespace lab
