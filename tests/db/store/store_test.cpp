#include "db/store/store.h"

#include "db/sqlite/schema.h"
#include "exercises/course/catalog.h"
#include "tests/support/fault.h"
#include "tests/support/qt.h"

namespace lab {

class StoreFile : public ScratchTest {
protected:
    Result launchRun(double streamUs) const {
        Result result = catalog.recordings(catalog.experiment("launch")).front();
        result.summary["stream_us"] = streamUs;
        return result;
    }
    void expectRefusedUntouched(const std::string& code) const {
        const QByteArray before = readResource(database());
        const Failure failure =
            failureOf([&] { Store(database()).submit(student, course.question("2.1"), "400"); });
        EXPECT_EQ(faultCode(failure.fault), code);
        EXPECT_THAT(qt(failure.message), Says(database()));
        EXPECT_TRUE(readResource(database()) == before);
    }

    Course course = loadCourse();
    Catalog catalog;
    Student student{"0012345", "נועה O'Brien"};
};

TEST_F(StoreFile, IsPrivateAndMarkedAsOurs) {
    const Store store(database());
    EXPECT_EQ(QFile::permissions(database()) &
                  (QFile::ReadGroup | QFile::ReadOther | QFile::WriteGroup | QFile::WriteOther),
              0);
    Connection raw(database(), 0);
    EXPECT_EQ(raw.scalar("PRAGMA application_id").toInt(), 0x4C4C4142);
    EXPECT_EQ(raw.scalar("PRAGMA user_version").toInt(), 5);
    prepareSchema(raw);
    EXPECT_EQ(raw.scalar("PRAGMA journal_mode").toString(), "delete");
    EXPECT_EQ(raw.scalar("PRAGMA synchronous").toInt(), 3);
    EXPECT_EQ(raw.scalar("PRAGMA foreign_keys").toInt(), 1);
}

TEST_F(StoreFile, IdsAreTextWithoutCaseOrOuterSpaces) {
    Store store(database());
    for (const char* id : {"0012345", "12345", " Ärger "})
        store.addStudent(checkedStudent(id));
    EXPECT_EQ(store.students().size(), 3U);
    EXPECT_EQ(store.findStudent("\u200Fa\u0308RGER").value_or(Student()).id, "Ärger");
    EXPECT_EQ(faultOf([&] { store.addStudent(checkedStudent("ärger")); }), "bad_input");
    for (const QString& id : QStringList{" ", "a\x1b", QString(201, 'a')})
        EXPECT_EQ(faultOf([&] { checkedStudent(id); }), "bad_input");
}

TEST_F(StoreFile, KeepsTextAsTypedAndValuesInFull) {
    const QString awkward = QString("'); DROP TABLE attempts; -- <b>%1</b>\n😀 ") + QChar(0) + "end";
    Store(database()).submit(student, course.question("3.5"), awkward);
    Store(database()).submit(student, course.question("2.3"), " 100/3 ");
    Store(database()).submit(student, course.question("2.3"), "13 14");
    const std::vector<Attempt> attempts = Store(database()).attempts(student);
    ASSERT_EQ(attempts.size(), 2U);
    EXPECT_EQ(attempts[0].text, awkward);
    EXPECT_EQ(attempts[1].text, " 100/3 ");
    EXPECT_EQ(attempts[1].mark.value, 100.0 / 3);
    EXPECT_EQ(attempts[1].at.timeSpec(), Qt::UTC);
}

TEST_F(StoreFile, MarksAgainstTheStudentsOwnRun) {
    Store store(database());
    const Question& question = course.question("1.4");
    const lab::Run first = store.addRun(student, launchRun(4));
    store.addRun(student, launchRun(8));
    store.addRun({"other"}, launchRun(16));
    EXPECT_EQ(store.submit(student, question, "8").mark.verdict, Verdict::Correct);
    EXPECT_EQ(store.submit(student, question, "4").mark.verdict, Verdict::Incorrect);
    EXPECT_EQ(store.submit(student, question, "4", first.id).mark.verdict, Verdict::Correct);
    EXPECT_EQ(store.attempts(student).back().runId, first.id);
    EXPECT_EQ(faultOf([&] { store.submit({"other"}, question, "4", first.id); }), "bad_input");
    EXPECT_EQ(faultOf([&] { store.submit({"third"}, question, "4"); }), "needs_run");
    EXPECT_EQ(store.students().size(), 2U);
}

TEST_F(StoreFile, AttemptsAndRunsAreAppendOnly) {
    Store store(database());
    store.addRun(student, launchRun(4));
    store.submit(student, course.question("2.1"), "1");
    const Connection raw(database(), 0);
    for (const char* sql : {"UPDATE attempts SET verdict = 'correct'", "DELETE FROM attempts",
                            "UPDATE runs SET source = 'gpu'", "DELETE FROM runs"})
        EXPECT_THAT(failureOf([&] { raw.query(sql); }).message, testing::HasSubstr("append-only"));
}

TEST_F(StoreFile, RefusesAFileThatIsNotOurs) {
    for (const QByteArray& bytes :
         {QByteArray("id,name\n").repeated(100), QByteArray("x"), QByteArray("ab")}) {
        writeFile(database(), bytes);
        expectRefusedUntouched("foreign");
    }
    QFile::remove(database());
    Connection(database(), 0).query("CREATE TABLE recipes (name)");
    Connection(database(), 0).query("PRAGMA journal_mode = WAL");
    expectRefusedUntouched("foreign");
}

TEST_F(StoreFile, RefusesANewerFile) {
    Store(database()).addStudent(student);
    Connection(database(), 0).query("PRAGMA user_version = 99");
    expectRefusedUntouched("newer");
}

TEST_F(StoreFile, RefusesADamagedFile) {
    Store(database()).addRun(student, launchRun(4));
    const QByteArray whole = readResource(database());
    writeFile(database(), whole.left(whole.size() / 2));
    expectRefusedUntouched("damaged");
    writeFile(database(), QByteArray(whole).replace(4096, 4096, QByteArray(4096, 'x')));
    expectRefusedUntouched("damaged");
}

TEST_F(StoreFile, NamesAReadOnlyFileAndStillReadsIt) {
    Store(database()).addStudent(student);
    // Root ignores permissions. A "write version" above 2 makes SQLite treat the file as read-only for
    // anyone.
    writeFile(database(), readResource(database()).replace(18, 1, "\x03"));
    expectRefusedUntouched("read_only");
    EXPECT_EQ(Store(database()).students().size(), 1U);
}

TEST_F(StoreFile, ReadsAReadOnlyFileOfAnOlderFormat) {
    writeFile(database(),
              readResource(LAB_SOURCE_DIR "/tests/fixtures/format-1.sqlite").replace(18, 1, "\x03"));
    expectRefusedUntouched("read_only");
    const Store store(database());
    EXPECT_FALSE(store.attempts(store.students().at(0)).empty());
    EXPECT_FALSE(QFile::exists(database() + ".format-1.bak"));
}

TEST_F(StoreFile, LosesNothingWhenTheFileCannotGrow) {
    Store store(database());
    store.submit(student, course.question("2.1"), "400");
    const QByteArray before = readResource(database());
    const Failure failure = failureWithFilesUpTo(
        before.size(), [&] { store.submit(student, course.question("3.5"), QString(20'000, 'a')); });
    EXPECT_EQ(exitStatus(failure.fault), 4);
    EXPECT_THAT(qt(failure.message), Says(database()));
    EXPECT_TRUE(readResource(database()) == before);
    store.submit(student, course.question("3.5"), QString(20'000, 'a'));
    EXPECT_EQ(store.attempts(student).size(), 2U);
}

TEST_F(StoreFile, CallsAFullDiskFull) {
    const Connection raw(database(), 0);
    raw.query("CREATE TABLE t (x)");
    raw.query("PRAGMA max_page_count = 2");
    EXPECT_EQ(faultOf([&] { raw.query("INSERT INTO t VALUES (zeroblob(100000))"); }), "disk_full");
}

TEST_F(StoreFile, GivesUpOnALockOnlyAfterWaiting) {
    Store store(database(), 50);
    const Connection other(database(), 0);
    std::optional<Transaction> holding(other);
    EXPECT_EQ(faultOf([&] { store.addStudent(student); }), "locked");
    holding.reset();
    EXPECT_EQ(faultOf([&] { store.addStudent(student); }), "none");
}

TEST_F(StoreFile, OpensEveryReleasedFormatWhole) {
    for (int version = 1; version <= currentSchemaVersion(); ++version) {
        writeFile(database(),
                  readResource(QString(LAB_SOURCE_DIR "/tests/fixtures/format-%1.sqlite").arg(version)));
        Store store(database());
        EXPECT_EQ(store.findStudent("0012345").value_or(Student()).name, "סטודנט לדוגמה");
        const std::vector<Attempt> attempts = store.attempts(student);
        ASSERT_EQ(attempts.size(), 4U);
        EXPECT_EQ(attempts[0].text, "400/64");
        EXPECT_EQ(scoreOf(course, attempts).earned, 4);
        EXPECT_EQ(store.selfChecks(attempts[3].id), QSet<int>{1});
        const std::vector<lab::Run> runs = store.runs(student);
        ASSERT_EQ(runs.size(), 1U);
        EXPECT_EQ(runs[0].result.source, Source::Recorded);
        EXPECT_EQ(runs[0].prediction.value_or(Prediction()).value, 2);
        EXPECT_EQ(attempts[2].runId, runs[0].id);
        EXPECT_EQ(store.drafts(student)["2.2"], "400 *");
        EXPECT_EQ(store.hints(student).size(), 2U);
        EXPECT_EQ(store.place(student), "2");
        EXPECT_EQ(store.submit(student, course.question("2.1"), "400").mark.verdict, Verdict::Correct);
    }
}

} // namespace lab
