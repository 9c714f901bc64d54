// Hand-ins and feedback at and past their limits, and output that cannot be written.

#include "db/formats/document.h"
#include "tests/ui/cli/capped_fixture.h"

#include <QDir>

namespace lab {

class CappedHandIns : public Capped {
protected:
    QStringList fileWith(const DocumentKind& kind, const Json& lists) const {
        Json document = newDocument(kind, {"s"}, QDateTime::currentDateTimeUtc());
        for (const char* list : {"attempts", "hints", "predictions", "runs", "marks", "also_known_as"})
            document[list] = Json::array();
        document.update(lists);
        writeFile(path("file"), QByteArray::fromStdString(jsonText(document)));
        return {path("file")};
    }

    static Json numbered(Json entry, std::size_t count) {
        Json list = Json::array();
        entry["at"] = "2026-01-01T00:00:00.000Z";
        for (std::size_t i = 0; i < count; ++i) {
            entry["id"] = "e" + std::to_string(i);
            list.push_back(entry);
        }
        return list;
    }
};

TEST_F(CappedHandIns, AHandInOfTheMostEntriesIsImportedAndOneMoreIsRefused) {
    const Json attempt{{"question", "2.3"}, {"text", "400/32"},         {"number_style", "1,000.5"},
                       {"run", nullptr},    {"follows", Json::array()}, {"self_checks", Json::array()}};
    EXPECT_THAT(
        refusal("handin import", fileWith(handInKind(), {{"attempts", numbered(attempt, mostEntries + 1)}})),
        Says("over the limit of 20000 entries"));
    const QStringList file = fileWith(handInKind(), {{"attempts", numbered(attempt, mostEntries)}});
    EXPECT_EQ(capped("handin import", file)["files"][0]["new_answers"], mostEntries);
    EXPECT_EQ(capped("handin export --student s", file)["kept"], Json::array());
    EXPECT_EQ(capped("roster list")[0]["total"], 2);
}

TEST_F(CappedHandIns, TheMostJsonThatIsReadFitsInMemory) {
    std::string text = R"({"format": "latency-lab-handin", "version": 1, "padding": [)";
    for (int i = 0; i < 1'249'000; ++i)
        text += R"({"a key of twenty ch":{}},)";
    writeFile(path("file"), QByteArray::fromStdString(text + "0]}"));
    EXPECT_THAT(refusal("handin import", {path("file")}), Says("'student' not found"));
    QFile::resize(path("file"), 4'000'000'000);
    EXPECT_THAT(refusal("handin import", {path("file")}), Says("limit of 32 MB"));
}

TEST_F(CappedHandIns, FeedbackOfTheMostEntriesOpensAndOneMoreIsRefused) {
    json("answer --student s 3.5 Words");
    const Json mark{
        {"question", "3.5"}, {"attempt", nullptr}, {"points", 1}, {"comment", ""}, {"rubric", Json::array()}};
    const auto withMarks = [&](std::size_t count) {
        return fileWith(feedbackKind(), {{"marks", numbered(mark, count)}});
    };
    EXPECT_THAT(refusal("feedback import --student s", withMarks(mostEntries + 1)), Says("20000 entries"));
    EXPECT_EQ(capped("feedback import --student s", withMarks(mostEntries))["questions"], Json{"3.5"});
}

TEST_F(CommandLine, AFolderWithALinkedSubfolderIsImportedWithStatus2) {
    json("answer --student s 2.1 400");
    QDir().mkpath(path("folder"));
    json("handin export --student s", {path("folder/s.handin")});
    QFile::link(path(""), path("folder/linked"));
    const Json outcome = json("handin import", {path("folder")}, 2);
    EXPECT_EQ(std::tuple(outcome["imported"], outcome["refused"]), std::tuple(1, 1));
    EXPECT_THAT(qt(outcome["error"]["message"].get<std::string>()), Says("folder/linked"));
}

TEST_F(CommandLine, OutputThatCannotBeWrittenIsAFailure) {
    for (const char* command :
         {"code show chase", "questions --json", "calc --latency 4 --throughput 1", "--help"}) {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        outputOf(process, command, {}, 4);
        EXPECT_THAT(QString(process.readAllStandardError()), Says("Standard output could not be written"));
    }
}

TEST_F(CommandLine, TheStudentAndTheGradebookShowOneScore) {
    json("answer --student s 2.3 13");
    json("answer --student s 3.5 Words");
    const Json shown = json("show --student s");
    EXPECT_EQ(std::tuple(shown["score"], shown["out_of"], shown["possible"], shown["awaiting_review"]),
              std::tuple(2, 28, 49, 3));
    EXPECT_EQ(json("gradebook", {path("grades.csv")})["out_of"], shown["possible"]);
    for (const char* command : {"students", "show --student s"})
        EXPECT_THAT(text(command), Says("2 of 49 points, with 3 more awaiting marking"));
    json("mark --student s 3.5 --points 1");
    EXPECT_EQ(json("mark --student s 3.5 --points 2")["replaced"]["points"], 1);
}

} // namespace lab
