#include "exercises/code/kernel_file.h"
#include "tests/support/cuda_tools.h"
#include "tests/ui/window/window_fixture.h"

#include <QListWidget>
#include <QSpinBox>

namespace lab {

class YourKernel : public Window {
protected:
    void await() {
        const auto settled = [this] {
            return !workspace->gpuInUse() && label("kernel/status") != "Running the model";
        };
        ASSERT_TRUE(QTest::qWaitFor(settled, 120'000));
    }
    void press(const QString& button) {
        click("kernel/" + button);
        await();
    }
    std::string said(const QString& list = "why") {
        QStringList lines;
        for (const QListWidgetItem* item :
             find<QListWidget>("kernel/" + list)->findItems("", Qt::MatchContains))
            lines << item->text();
        return lines.join('\n').toStdString();
    }
    void clickOn(const QString& text) {
        auto* list = find<QListWidget>("kernel/why");
        QListWidgetItem* item = list->findItems(text, Qt::MatchContains).value(0);
        ASSERT_NE(item, nullptr) << said();
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }
    QTextCursor cursorOf(const QString& editor) {
        return find<QPlainTextEdit>("kernel/" + editor)->textCursor();
    }
};

TEST_F(YourKernel, AnExampleIsExplainedLinkedAndPlayedWithoutAWorker) {
    launch("/no/such/worker");
    click("go/your-kernel");
    press("explain");
    EXPECT_THAT(banner("kernel/banner").toStdString(), testing::HasSubstr("scripts/setup cuda"));

    choose("kernel/choice", 2);
    press("explain");
    EXPECT_THAT(said(), testing::HasSubstr("bandwidth limits it"));
    find<QSpinBox>("kernel/warps")->setValue(4);
    await();
    EXPECT_THAT(said(), testing::AllOf(testing::HasSubstr("Latency limits it"),
                                       testing::HasSubstr("1.02 KB per SM")));
    EXPECT_THAT(said("advice"), testing::HasSubstr("__restrict__"));
    EXPECT_EQ(
        findNamed(find<ResultPlot>("kernel/bytes/plot")->content().result.series, "model")->points.at(0).x,
        4 * 256);

    clickOn("may alias");
    EXPECT_TRUE(cursorOf("source").block().text().contains("c[i + k * threads] ="));
    EXPECT_THAT(find<QPlainTextEdit>("kernel/sass")->toPlainText().toStdString(),
                testing::ContainsRegex("FADD[^\n]*// waits for [0-9]+, [0-9]+"));
    QTest::keyClick(find("kernel/sass"), Qt::Key_Home, Qt::ControlModifier);
    EXPECT_TRUE(cursorOf("source").block().text().contains("__global__"));
    openTab("kernel/tabs", "Timeline");
    EXPECT_TRUE(label("gauge/loads").startsWith("Loads in flight"));

    auto* sources = find<QComboBox>("source-choice");
    choose("source-choice", sources->count() - 1);
    press("measure");
    EXPECT_EQ(find<QSpinBox>("kernel/warps")->value(), 16);
    EXPECT_EQ(
        findNamed(find<ResultPlot>("kernel/warps/plot")->content().result.series, "recorded")->points.size(),
        3U);
    EXPECT_TRUE(label("kernel/status").contains("Recorded measurements"));

    choose("kernel/choice", 6);
    press("explain");
    EXPECT_THAT(said(), testing::AllOf(testing::HasSubstr("no predicted speed"),
                                       testing::Not(testing::HasSubstr("GB/s"))));
    EXPECT_FALSE(shows("kernel/warps/plot"));
}

TEST_F(YourKernel, EveryExampleHasItsRecording) {
    for (const KernelExample& example : kernelExamples())
        EXPECT_NE(findKernelRecording(kernelRequestFor(example.code)), nullptr) << example.name.toStdString();
}

TEST_F(YourKernel, KeepsTheDraftAndExplainsAFollowedFileAtEachSave) {
    if (!hasCudaTools())
        GTEST_SKIP() << whyNoCudaTools;
    launch(realWorker);
    click("go/your-kernel");
    type("kernel/editor", "__global__ void k(float* a) { <b>oops; }");
    press("explain");
    EXPECT_THAT(said(), testing::HasSubstr("Line 1"));
    press("measure");
    EXPECT_TRUE(banner("kernel/banner").contains("whole program"));

    const QString file = path("mine.cu");
    const auto save = [&](int stride) {
        workspace->saveAs(
            file,
            QString("__global__ void k(float* a) { a[%1 * (blockIdx.x * blockDim.x + threadIdx.x)] += 1; }")
                .arg(stride)
                .toUtf8());
    };
    save(1);
    launch(realWorker);
    click("go/your-kernel");
    EXPECT_TRUE(find<QPlainTextEdit>("kernel/editor")->toPlainText().contains("<b>oops"));
    workspace->setDraft("your-kernel/file", file);
    launch(realWorker);
    click("go/your-kernel");
    press("explain");
    EXPECT_THAT(said(), testing::Not(testing::HasSubstr("sectors")));
    save(8);
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return said().find("touches 32 sectors") != std::string::npos; }, 120'000));
}

} // namespace lab
