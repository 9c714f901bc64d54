#include "exercises/model/scene.h"
#include "tests/ui/cli/command_line_fixture.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/model/launch_lanes_view.h"

namespace lab {

TEST_F(Window, TheModelShowsLatencyHide) {
    launch();
    open("2", "Model");
    EXPECT_EQ(label("summary"), "Little's law gives 416 cycles × 1 per cycle ÷ 32 = 13 warps. The model "
                                "reaches the peak with 13 warps.");
    EXPECT_TRUE(plot()->content().caption.contains("46% of the peak"));
    type("number/warps", "13\r");
    EXPECT_TRUE(plot()->content().caption.contains("100% of the peak"));
    click("step");
    EXPECT_EQ(label("count/0"), "1 issuing");
    EXPECT_THAT(label("gauge/loads").toStdString(), testing::ContainsRegex("flight: 1[23][.] .* 12.5"));
    const int before = find<QSlider>("scrub")->value();
    click("play");
    EXPECT_TRUE(QTest::qWaitFor([&] { return find<QSlider>("scrub")->value() != before; }));

    QTest::keyClick(find("slider/ilp"), Qt::Key_Right);
    EXPECT_TRUE(label("summary").endsWith("with 7 warps."));
    EXPECT_TRUE(QTest::qWaitFor([&] { return !plot()->content().caption.contains("sketch"); }, 120'000));
    EXPECT_TRUE(label("summary").endsWith("with 7 warps."));

    open("4", "Model");
    EXPECT_TRUE(label("summary").endsWith("with 14 warps."));
    choose("scene", 1);
    EXPECT_TRUE(label("summary").endsWith("with 27 warps."));
    type("chain", "x = LDG\ry = FMA <b>");
    EXPECT_TRUE(label("chain/problem").startsWith("Line 2: \"<b>\""));
    EXPECT_EQ(find<QPlainTextEdit>("chain")->extraSelections().value(0).cursor.blockNumber(), 1);
    launch();
    open("4", "Model");
    EXPECT_TRUE(shows("chain/problem")) << "The student's chain is kept.";
    click("reset-scene");
    EXPECT_FALSE(shows("chain/problem"));
}

TEST_F(Window, TheModelKeepsItsPresetAndSlidersAndDisablesIdleOnes) {
    launch();
    open("5", "Model");
    EXPECT_FALSE(find("slider/latency")->isEnabled()) << "This chain has no load.";
    EXPECT_FALSE(find("slider/bandwidth")->isEnabled());
    choose("scene", 1);
    const double preset = find<QDoubleSpinBox>("number/latency")->value();
    type("number/latency", "123\r");
    launch();
    open("5", "Model");
    EXPECT_EQ(find<QComboBox>("scene")->currentIndex(), 1);
    EXPECT_THAT(label("summary"), Says("123 cycles"));
    click("reset-scene");
    EXPECT_EQ(find<QDoubleSpinBox>("number/latency")->value(), preset);
}

TEST_F(Window, TheFirstTimelineDoesNotGiveGraphsAway) {
    launch();
    workspace->addRun(workspace->catalog().recordings(workspace->catalog().experiment("launch")).front());
    open("1", "Timeline");
    EXPECT_EQ(findNamed(plot()->content().result.series, "graph"), nullptr);
    for (const QStringList& row : find<LaunchLanesView>("lanes")->table())
        EXPECT_FALSE(row.first().contains("graph", Qt::CaseInsensitive));
    for (const char* summary : {"summary", "lanes/summary"})
        EXPECT_THAT(label(summary), testing::AllOf(Says("In a loop"), testing::Not(Says("graph"))));
}

TEST_F(Window, OneClickFitsTheModelToTheStudentsCard) {
    launch(standIn("ok"));
    open("4", "Measure");
    run("20");
    EXPECT_TRUE(plot()->content().overlays.empty()) << "The reference card's model says nothing of this one.";
    openTab("tabs/4", "Model");
    EXPECT_FALSE(label("calibration").contains("Recorded on"));
    click("queueing");
    EXPECT_TRUE(label("calibration").contains("Recorded on"));
    click("calibrate");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !workspace->gpuInUse(); }, 30'000));
    EXPECT_EQ(store->runs(student).back().result.experiment, "calibrate");

    openTab("tabs/4", "Measure");
    ASSERT_EQ(plot()->content().overlays.size(), 1U);
    EXPECT_EQ(plot()->content().overlays[0].label, "Model of Stand-in 0");
    EXPECT_TRUE(label("remarks").contains("The model differs from"));
    choose("source-choice", 3);
    click("run");
    EXPECT_EQ(store->runs(student).back().result.source, Source::Model);
}

TEST_F(Window, TheLaunchTimelineComesFromTheStudentsRun) {
    launch(standIn("ok"));
    open("3", "Timeline");
    EXPECT_FALSE(shows("lanes"));
    openTab("tabs/3", "Measure");
    run("500");
    openTab("tabs/3", "Timeline");
    EXPECT_TRUE(plot()->content().caption.startsWith("Measured on Stand-in 0"));
    EXPECT_TRUE(label("lanes/summary").contains("The host sets the loop's pace"));
    QTest::keyClick(find("slider/length"), Qt::Key_End);
    EXPECT_TRUE(label("lanes/summary").contains("The host runs ahead"));
    EXPECT_EQ(plot()->content().cursorX, 64);
}

TEST_F(CommandLine, TheModelPredictsTheRecordedCard) {
    for (const char* ilp : {"2", "4", "8"}) {
        const Json error =
            json(QString("run chase --source recorded --with-model --set scope=gpu --set ilp=") +
                 ilp)["model_error"];
        EXPECT_LE(error["median_percent"], 7) << ilp;
        EXPECT_LE(error["worst_percent"], 20) << ilp;
    }
    for (const char* scope : {"block", "gpu"}) {
        const Json error =
            json(QString("run chase --source recorded --with-model --set pattern=scattered --set scope=") +
                 scope)["model_error"];
        EXPECT_LE(error["median_percent"], 10) << scope;
    }
    EXPECT_LE(json("run volkov --source recorded --with-model")["model_error"]["worst_percent"], 20);
    const Json volkov = json("run volkov --source Model --set repeats=9");
    EXPECT_EQ(volkov["source"], "model");
    EXPECT_NEAR(volkov["summary"]["arithmetic_warps"], 16, 0.5);
    EXPECT_EQ(errorCode("run launch --source model", 2), "bad_input");
}

TEST_F(CommandLine, TheModelTakesAChainAndACalibration) {
    const auto write = [&](const QString& name, const QByteArray& bytes) {
        writeFile(path(name), bytes);
        return path(name);
    };
    EXPECT_EQ(json("model --preset 2")["warps"], 13);
    EXPECT_NEAR(json("model --preset 6.scattered")["little_warps"], 4.2, 0.2);
    EXPECT_EQ(json("model --preset 5")["warps"], 24);
    EXPECT_EQ(json("model --preset 5.loads")["warps"], 30);
    EXPECT_EQ(json("model --queueing off --bandwidth 4", {write("chain.txt", "\xEF\xBB\xBF"
                                                                             "LDG\xC2\xA0"
                                                                             "320\r\n")})["warps"],
              10);
    EXPECT_THAT(json("model", {write("bad.txt", "LDG\nFMB")}, 2)["error"]["message"].get<std::string>(),
                testing::StartsWith("Line 2"));

    Json card = json("run calibrate", worker("ok"));
    const QString file = write("card.json", QByteArray::fromStdString(card.dump()));
    EXPECT_EQ(json("run ilp --source model", {"--calibration", file})["device"]["name"], "Stand-in 0");
    card["device"]["max_warps_per_sm"] = 32;
    EXPECT_THAT(text("model --preset 6",
                     {"--calibration", write("card.json", QByteArray::fromStdString(card.dump()))}),
                Says("holds only 32"));
    card["summary"]["peak_gb_per_s"] = 0;
    EXPECT_EQ(errorCode("run ilp --source model", 2,
                        {"--calibration", write("card.json", QByteArray::fromStdString(card.dump()))}),
              "bad_input");
}

} // namespace lab
