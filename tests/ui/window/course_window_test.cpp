#include "tests/ui/window/window_fixture.h"

namespace lab {

TEST_F(Window, AStudentDoesTheWholeCourseAndFindsItAgain) {
    const auto right = [&](const QString& question, const QString& text) {
        EXPECT_THAT(answer(question, text), Says("Correct")) << question.toStdString();
    };
    const auto write = [&](const QStringList& questions) {
        for (const QString& question : questions)
            EXPECT_THAT(answer(question, "std::vector<float> a*b*c"), Says("model answer"));
    };
    launch();
    open("1", "Measure");
    run("1 us");
    EXPECT_EQ(plot()->content().result.source, Source::Recorded);
    EXPECT_THAT(label("remarks"), Says("too low"));
    openTab("tabs/1", "Timeline");
    EXPECT_TRUE(shows("lanes"));
    openTab("tabs/1", "Your code");
    EXPECT_TRUE(shows("code/editor"));
    openTab("tabs/1", "Answer");
    right("1.4", label("figure/stream_us").replace("µ", "u"));
    right("1.5", "no");
    write({"1.5.why"});
    click("1.5.why/rubric/1");

    open("2", "Answer");
    EXPECT_THAT(answer("2.3", "12"), Says("rounded down"));
    click("2.3/hint");
    const QList<std::pair<QString, QString>> second{
        {"2.1", "400"},         {"2.2", "4e3"},          {"2.2.ratio", "10"}, {"2.3", "13"},
        {"2.4.latency", "416"}, {"2.4.warps", "416/32"}, {"2.5", "20.3 %"}};
    for (const auto& [question, text] : second)
        right(question, text);
    write({"2.2.why", "2.5.why"});
    openTab("tabs/2", "Worked solution");
    EXPECT_FALSE(shows("solution/2"));
    click("solution-gate/2/action");

    open("3", "Measure");
    run("50");
    openTab("tabs/3", "Answer");
    const QString loop = label("figure/loop_us").chopped(3);
    const QString replay = label("figure/replay_us").chopped(3);
    right("3.4.loop", loop);
    right("3.4.replay", replay);
    right("3.4.speedup", loop + "/" + replay);
    right("3.4.removed", loop + "-" + replay);
    write({"3.5"});

    open("4", "Answer");
    const QList<std::pair<QString, QString>> fourth{
        {"4.1.latency", "440"}, {"4.1.ilp", "2"},          {"4.2", "440"},
        {"4.3.warps", "14"},    {"4.3.occupancy", "21.9"}, {"4.4.warps", "27"}};
    for (const auto& [question, text] : fourth)
        right(question, text);
    write({"4.4.why"});

    open("5", translated(workspace->catalog().experiment("volkov").title));
    run("24");
    openTab("tabs/5", "Answer");
    right("5.2.memory.latency", "high");
    right("5.2.memory.throughput", "low");
    right("5.2.arithmetic.latency", "low");
    right("5.2.arithmetic.throughput", "high");
    write({"5.1", "5.2", "5.3", "5.4", "5.5"});

    open("6", "Memory latency");
    run("400");
    openTab("tabs/6", "Pointer chase");
    run("no plateau");
    EXPECT_THAT(label("remarks"), Says("You predicted none and this run shows none."));
    choose("preset", 1);
    run("13");
    openTab("tabs/6", "Answer");
    right("6.3", "8");
    write({"6.4", "6.5"});
    type("6.5/input", "half a thought");
    EXPECT_LE(window->minimumSizeHint().width(), 1366);
    EXPECT_LE(window->minimumSizeHint().height(), 700);

    launch();
    EXPECT_EQ(label("score"),
              "28 of 49 points + 2 bonus, with 25 more awaiting marking"); // Four are bonus points.
    openTab("tabs/6", "Answer");
    EXPECT_EQ(find<QPlainTextEdit>("6.5/input")->toPlainText(), "half a thought");
    EXPECT_EQ(find<QPlainTextEdit>("6.4/input")->toPlainText(), "std::vector<float> a*b*c");
    openTab("tabs/6", "Pointer chase");
    EXPECT_FALSE(shows("prediction"));
    EXPECT_EQ(plot()->content().result.parameters.at("pattern"), ParameterValue("scattered"));
    EXPECT_EQ(plot()->content().prediction.value_or(PredictionMark()).value, 13);
    open("2", "Answer");
    EXPECT_THAT(banner("2.3/feedback"), Says("Correct: 13 warps"));
    EXPECT_THAT(banner("2.3/hints"), testing::AllOf(Says("Hint 1"), testing::Not(Says("Hint 2"))));
    openTab("tabs/2", "Worked solution");
    EXPECT_TRUE(shows("solution/2"));
    open("1", "Answer");
    EXPECT_TRUE(find<QCheckBox>("1.5.why/rubric/1")->isChecked());
    click("go/overview");
    EXPECT_EQ(label("status/4"), "7 of 10 done · 8 of 10 points");
    click("go/history");
    EXPECT_EQ(find<QTableWidget>("history/attempts")->rowCount(), 37);
    openTab("history/tabs", "Runs");
    EXPECT_EQ(find<QTableWidget>("history/runs")->rowCount(), 6);
    find<QTableWidget>("history/runs")->selectRow(5);
    click("history/open-run");
    EXPECT_EQ(plot()->content().result.experiment, "launch");
    // Only the course's own texts are rich, and nothing that the student wrote is among them.
    for (const QLabel* any : window->findChildren<QLabel*>()) {
        if (any->textFormat() != Qt::PlainText && any->text().contains('<')) {
            EXPECT_THAT(any->text(), testing::AllOf(Says("<div dir="), testing::Not(Says("Test")),
                                                    testing::Not(Says("vector"))));
        }
    }
}

TEST_F(Window, ShowsTheReadingAndCountsOnlyRealAttempts) {
    launch();
    open("2", "Answer");
    type("2.3/input", "400/32");
    EXPECT_EQ(label("2.3/reading"), "Read as 12.5 warps");
    click("2.3/submit");
    QTest::mouseDClick(find("2.3/submit"), Qt::LeftButton);
    QTest::keyClick(find("2.3/input"), Qt::Key_Return);
    EXPECT_THAT(answer("2.3", "13 14"), Says("did not count"));
    EXPECT_EQ(store->attempts(student).size(), 1U);
    answer("2.1", "5");
    click("2.1/submit");
    EXPECT_EQ(store->attempts(student).size(), 2U);

    open("1", "Answer");
    EXPECT_THAT(answer("1.4", "4"), Says("no run"));
    EXPECT_EQ(store->attempts(student).size(), 2U);
}

TEST_F(Window, SavesDraftsAsTheyAreTypedAndKeepsThemWhenItCannot) {
    launch();
    open("2", "Answer");
    type("2.2.why/input", "because");
    EXPECT_TRUE(QTest::qWaitFor([&] { return store->drafts(student)["2.2.why"] == "because"; }));

    const Connection other(database(), 0);
    std::optional<Transaction> holding(other);
    EXPECT_THAT(answer("2.1", "400"), Says(database()));
    EXPECT_EQ(find<QLineEdit>("2.1/input")->text(), "400");
    EXPECT_FALSE(window->close());
    EXPECT_THAT(banner("storage"), Says(database()));
    holding.reset();
    EXPECT_TRUE(QTest::qWaitFor([&] { return !shows("storage"); }, 20'000));
    click("2.1/submit");
    EXPECT_THAT(banner("2.1/feedback"), Says("Correct"));
    EXPECT_TRUE(window->close());
    EXPECT_EQ(store->drafts(student)["2.1"], "400");
}

TEST_F(Window, KeepsProfilesApart) {
    launch();
    open("2", "Answer");
    answer("2.1", "400");
    click("switch-profile");
    type("profile/id", " 0042");
    click("profile/create");
    EXPECT_THAT(banner("profile/banner"), Says("already has a profile"));
    type("profile/id", "0043");
    click("profile/create");
    open("2", "Answer");
    EXPECT_EQ(find<QLineEdit>("2.1/input")->text(), "");
    EXPECT_EQ(label("score"), "0 of 49 points");
}

TEST_F(Window, CalculatorSolvesEachWayAndTakesAMeasurement) {
    launch();
    click("toggle-calculator");
    type("calc/latency", "416");
    EXPECT_EQ(label("calc/answer"), "13 warps · 20.3%");
    choose("calc/card", 2);
    EXPECT_EQ(label("calc/answer"), "13 warps · 40.6%");
    choose("calc/per", 1);
    EXPECT_THAT(label("calc/working"), Says("416 warp instructions"));
    choose("calc/solve-for", 2);
    type("calc/in-flight", "104");
    EXPECT_EQ(find<QLineEdit>("calc/throughput")->text(), "0.25");
    type("calc/latency", "soon");
    EXPECT_EQ(find<QLineEdit>("calc/throughput")->text(), "");

    open("6", "Pointer chase");
    choose("preset", 3);
    run("8");
    menuOf("calc/measurements").first()->trigger();
    const double warps = plot()->content().result.figure("little_warps").value_or(0);
    EXPECT_THAT(label("calc/answer"), Says(formatNumber(std::ceil(warps)) + " warps"));
    EXPECT_THAT(label("calc/origin"), Says("Recorded on"));
}

} // namespace lab
