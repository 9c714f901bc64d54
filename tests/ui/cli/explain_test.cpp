#include "tests/support/cuda_tools.h"
#include "tests/ui/cli/command_line_fixture.h"

namespace lab {

class Explain : public CommandLine {
protected:
    static constexpr auto kernels = R"(#include "../common/each.h"
namespace mine {
template <typename T> __global__ void total(const T* a, T* sums, int n) {
    T sum = 0;
    EACH sum += a[i];
    sums[threadIdx.x] = sum;
}
template __global__ void total<float>(const float*, float*, int);
}
extern "C" __global__ void count(const int* a, int* bins, int n) { EACH atomicAdd(bins + a[i], 1); }
)";

    QString put(const QString& name, const QByteArray& content) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), content);
        return path(name);
    }
    QString source(const QByteArray& content = kernels, const QString& name = "my kernels.cu") const {
        put("common/each.h", "#define EACH _Pragma(\"unroll 1\") for (int i = blockIdx.x * blockDim.x + "
                             "threadIdx.x; i < n; i += gridDim.x * blockDim.x)\n");
        return put("src/" + name, content);
    }
};

TEST_F(Explain, AnExampleNeedsNoWorkerAndHasTheKeysThatScriptsRelyOn) {
    const Json said = json("explain --example SUM --source model", {"--gpu-command", "/no/such/worker"});
    EXPECT_EQ(said["source"], "model");
    EXPECT_EQ(said["calibration"], "recorded");
    const Json& kernel = said["kernels"].at(0);
    EXPECT_EQ(kernel["name"], "sum");
    EXPECT_EQ(kernel["limiter"], "latency");
    EXPECT_EQ(kernel["coalesced"], true);
    EXPECT_EQ(kernel["bytes_in_flight_per_warp"], 128);
    EXPECT_EQ(kernel["measured"], nullptr);
    EXPECT_GT(kernel["advice"].at(0)["gain"], 1.2);
    std::map<int, double> points;
    for (const Json& point : kernel["points"])
        points[point["warps"]] = point["gb_per_s"];
    // Little's law, with 747 cycles at 2 GHz on 132 SMs.
    for (const int warps : {4, 8, 16})
        EXPECT_NEAR(points.at(warps) / (warps * 128 * 132 * 2.0 / 747), 1, 0.06);
    EXPECT_GT(points.at(64), points.at(32));

    const Json played = json("explain --example stencil --source recorded")["kernels"].at(0);
    EXPECT_EQ(played["limiter"], "unknown");
    EXPECT_EQ(played["points"], Json::array());
    EXPECT_EQ(played["measured"]["source"], "recorded");
    EXPECT_THAT(text("explain --example add --source recorded", {"--plot", path("add.csv")}).toStdString(),
                testing::AllOf(testing::HasSubstr("Line 8: This store may alias"),
                               testing::HasSubstr("Recorded measurements")));
    EXPECT_THAT(readResource(path("add.csv")).replace('"', "").toStdString(),
                testing::ContainsRegex("explain,model,[^\n]*,modelled,.*explain,recorded,[^\n]*,measured,"));
}

TEST_F(Explain, RefusesBadInputBeforeCompiling) {
    const QString file = source();
    for (const QStringList& arguments :
         std::vector<QStringList>{{},
                                  {file, "--example", "sum"},
                                  {path("missing.cu")},
                                  {put("empty.cu", " \n")},
                                  {put("text.cubin", "hello")},
                                  {put("binary.cu", QByteArray(9, 0))},
                                  {put("huge.cu", QByteArray((2 << 20) + 1, ' '))},
                                  {file, "--threads", "0"},
                                  {file, "--threads", "64x64"},
                                  {file, "--warps", "65"},
                                  {file, "--calibration", file}})
        EXPECT_EQ(errorCode("explain --gpu-command /no/such/worker", 2, arguments), "bad_input")
            << arguments.join(' ').toStdString();
    EXPECT_EQ(json("explain --source recorded", {file}, 2)["error"]["code"], "no_recording");
    EXPECT_THAT(json("explain --source model --gpu-command /no/such/worker", {file}, 3)["error"]["next_step"]
                    .get<std::string>(),
                testing::HasSubstr("scripts/setup cuda"));
}

TEST_F(Explain, TakesSourcePtxAndCubinAlike) {
    if (!hasCudaTools())
        GTEST_SKIP() << whyNoCudaTools;
    const QString file = source();
    const auto explained = [&](const QString& path) {
        return json("explain --source model --kernel TOTAL --threads 128", {path})["kernels"].at(0);
    };
    const Json expected = explained(file);
    EXPECT_EQ(expected["name"], "mine::total<float>");
    EXPECT_EQ(expected["advice"].at(0)["line"], 5);
    const QString windows = QString(kernels).replace("\n", "\r\n");
    EXPECT_EQ(
        explained(source(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(windows),
                         "WINDOWS.CU")),
        expected);
    for (const QString& format : {QString("ptx"), QString("cubin")}) {
        const QString built = path("built." + format);
        ASSERT_EQ(QProcess::execute(cudaTool("nvcc"), {"-arch=sm_90", "--" + format, file, "-o", built}), 0);
        const Json found = explained(built);
        EXPECT_EQ(found["points"], expected["points"]);
        const Json& line = found["advice"].at(0)["line"];
        QFile text(built);
        ASSERT_TRUE(text.open(QIODevice::ReadOnly));
        EXPECT_TRUE(format == "cubin"
                        ? line.is_null()
                        : text.readAll().split('\n').value(line.get<int>() - 1).contains("ld.global"))
            << line;
    }
}

TEST_F(Explain, NamesWhatIsWrongWithTheCode) {
    if (!hasCudaTools())
        GTEST_SKIP() << whyNoCudaTools;
    const auto refusal = [&](const QStringList& arguments) {
        return json("explain --source model", arguments, 2)["error"].dump();
    };
    EXPECT_THAT(refusal({source(), "--kernel", "other"}), testing::HasSubstr("mine::total<float>, count"));
    EXPECT_THAT(refusal({source("\n__global__ void k() { oops; }")}), testing::HasSubstr("(2): error"));
    EXPECT_THAT(refusal({source("int main() {}")}), testing::HasSubstr("no kernel"));
    EXPECT_THAT(refusal({put("cut.cubin", "\177ELF and no more")}), testing::HasSubstr("refused"));
}

} // namespace lab
