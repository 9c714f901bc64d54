// The stand-in worker behind a real sshd and a real Slurm.

#include "exercises/running/command_words.h"
#include "exercises/running/remote_watch.h"
#include "tests/support/code_examples.h"
#include "tests/support/cuda_tools.h"
#include "tests/support/fault.h"
#include "tests/ui/cli/servers.h"
#include "tests/ui/cli/tuning_class.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/kit/preferences.h"

#include <rapidcheck/gtest.h>

namespace lab {

static bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 40'000);
}

/// One call of the worker, and all that was heard of it.
struct RemoteCall {
    explicit RemoteCall(const WorkerSettings& settings, const QStringList& arguments = {"run", "launch"},
                        const QByteArray& request = {}) {
        QObject::connect(&worker, &WorkerProcess::finished,
                         [this](const Message& message) { answer = message; });
        QObject::connect(&worker, &WorkerProcess::reported, [this](const Message& message) {
            if (const auto* progress = std::get_if<Progress>(&message))
                stage = qt(progress->stage);
        });
        worker.start(settings, arguments, request);
    }
    bool reaches(const QString& text) {
        return eventually([&] { return stage.contains(text) || !worker.isRunning(); }) &&
               stage.contains(text);
    }
    /// "ok", or the error's code and message.
    QString outcome() {
        EXPECT_TRUE(eventually([&] { return !worker.isRunning(); }));
        const auto* failure = std::get_if<Failure>(&answer);
        return failure == nullptr ? "ok" : qt(faultCode(failure->fault)) + ": " + qt(failure->message);
    }

    WorkerProcess worker;
    QString stage;
    Message answer;
};

class RemoteGpu : public Window {
protected:
    /// The worker's name would come apart if any shell read it as code.
    WorkerSettings via(Route route, const QString& host, const QString& mode, int timeoutSeconds = 30) {
        const QString worker = path("it's $(false); `false` !" + mode);
        if (!QFile::exists(worker)) {
            writeFile(
                worker,
                QString("#!/bin/sh\n[ $1 != echo ] || exec head -n 1\nSTAND_IN_PIDS=%1 exec %2 \"$@\"\n")
                    .arg(path("pids"), standIn(mode))
                    .toUtf8());
            QFile::setPermissions(worker, QFile::ReadOwner | QFile::ExeOwner);
        }
        return {{}, timeoutSeconds, route, {host, "-F " + path("ssh_config"), worker}};
    }
    void expectRequestArrives(const WorkerSettings& settings) {
        const Failure sent = makeFailure(Fault::Busy, "$(id) '" + std::string(200'000, 'x'));
        EXPECT_TRUE(RemoteCall(settings, {"echo"}, encodeMessage(sent).c_str()).outcome() ==
                    "busy: " + qt(sent.message));
    }
    QString commandDatabase() const { return path("other.sqlite"); }
    /// The command line, on the same route.
    void startProgram(QProcess& program, const WorkerSettings& settings,
                      const QString& command = "run launch") {
        QStringList words = command.split(' ');
        words << "--db" << commandDatabase() << "--gpu-worker" << settings.remote.worker
              << "--gpu-ssh-options" << settings.remote.sshOptions << "--gpu-ssh" << settings.remote.host;
        if (settings.route == Route::Slurm)
            words << "--gpu-slurm"
                  << "--gres=gpu:1";
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(LAB_BUILD_DIR "/bin/latency-lab", words);
    }
    QString printed(const WorkerSettings& settings, const QString& command) {
        QProcess program;
        startProgram(program, settings, command);
        EXPECT_TRUE(program.waitForFinished(120'000));
        return program.readAll();
    }
    void expectEveryJobRuns(const WorkerSettings& settings) {
        expectRequestArrives(settings);
        for (const char* job :
             {"run launch", "code run launch --example solution", "code profile chase --built-in"})
            EXPECT_THAT(printed(settings, job).toLower(), Says("on stand-in 0"));
    }
    /// The real worker needs no GPU for that.
    void expectKernelIsExplained(WorkerSettings settings) {
        settings.remote.worker = LAB_BUILD_DIR "/bin/latency-lab-gpu";
        writeFile(path("mine.cu"), readResource(":/kernels/starter.cu"));
        if (!hasCudaTools())
            GTEST_SKIP() << whyNoCudaTools;
        EXPECT_THAT(printed(settings, "explain --source model " + path("mine.cu")),
                    Says("128 bytes of loads in flight"));
    }
    /// Where it can be, the code is also compiled and started in the real sandbox at the far end.
    void expectClassIsRerun(Route route) {
        const bool sandboxed = hasCudaTools() && canStartSandbox();
        const WorkerSettings settings = via(route, "gpu", sandboxed ? "sandboxed" : "ok");
        printed(settings, createTuneAssignment);
        storeTunedCopy(commandDatabase(), "a", builtInCourse().task("copy").example("solution").code);
        const QString rerun = "rerun --assignment tune --json";
        EXPECT_THAT(printed(via(route, "gpu", "error:no_sandbox"), rerun), Says("no_sandbox"));
        const QString said = printed(settings, rerun);
        EXPECT_EQ(Json::parse(said.mid(said.indexOf('{')).toStdString()).at("programs").at(0).at("points"),
                  3);
        if (!sandboxed)
            GTEST_SKIP() << "Without nvcc and bubblewrap, only a stand-in reran the code.";
    }
    static QString jobs() { return Servers::output("squeue", {"-h", "-o", "%t", "--sort=i"}).simplified(); }

    Servers servers{path("")};
};

RC_GTEST_PROP(RemoteWords, ReachTheShellAsData, ()) {
    const auto letters = rc::gen::elementOf(std::string("'\"\\$`!;&|<>(){}*?~# -a"));
    const QString word = qt(*rc::gen::container<std::string>(letters));
    RC_ASSERT(Servers::output("sh", {"-c", "printf '[%s]' " + shellQuoted(word)}) == "[" + word + "]");
}

TEST(RemoteWords, AnOldCLibraryIsNotMendedByCopyingTheWorkerAgain) {
    RemoteWatch watch({.route = Route::Ssh, .remote = {"gpu1"}});
    watch.readErrors("latency-lab-gpu: /lib64/libc.so.6: version `GLIBC_2.35' not found");
    EXPECT_THAT(qt(watch.explainExit(1, {}).value_or(Failure()).nextStep), Says("the bundle's"));
}

TEST(RemoteWords, TakeAHostAsPeopleWriteItAndNothingElse) {
    const auto words = [](const QString& host, const QString& options = {}) {
        return commandWords({.route = Route::Slurm, .remote = {host, {}, "~/w", options}}, {"devices"})
            .join(' ');
    };
    for (const char* host : {"me@gpu1:22", " ssh me@gpu1:22", "ssh://me@gpu1:22/"})
        EXPECT_THAT(words(host),
                    testing::AllOf(Says("-p 22 "), Says("-- me@gpu1 './w' 'tether'"), Says("BatchMode=yes")));
    EXPECT_THAT(words("[::1]:22", "srun -p 'a b'"),
                testing::AllOf(Says("-- ::1 "), Says("'-p' 'a b' '--nodes=1'")));
    for (const char* host : {"-oProxyCommand=id", "gpu1;id", "$(id)", "me:secret@gpu1", "a b"}) {
        EXPECT_EQ(faultOf([&] { words(host); }), "bad_input");
        EXPECT_THAT(qt(failureOf([&] { words(host); }).message), testing::Not(Says(host)));
    }
    for (const char* options : {"-p $(id)", "-p a; id", "-p 'a", "gpu", "–gres=gpu:1", "-p a --pty bash"})
        EXPECT_EQ(faultOf([&] { words("gpu1", options); }), "bad_input") << options;
}

TEST_F(RemoteGpu, OverSshRunsCancelsAndSurvivesADroppedConnection) {
    if (const QString why = servers.startSsh(); !why.isEmpty())
        GTEST_SKIP() << why.toStdString();
    const WorkerSettings good = via(Route::Ssh, "gpu", "ok");
    launch();
    open("1", "Measure");
    click("open-settings");
    choose("settings/route", 1);
    type("settings/host", "me:secret@gpu");
    click("settings/save");
    EXPECT_THAT(banner("settings/outcome"), Says("log in with a key"));
    type("settings/host", "gpu");
    type("settings/ssh-options", good.remote.sshOptions);
    type("settings/worker", good.remote.worker);
    click("settings/test");
    EXPECT_TRUE(eventually([&] { return banner("settings/outcome").contains("Stand-in 1"); }));
    click("settings/save");
    EXPECT_EQ(commandWords(savedWorkerSettings(), {}), commandWords(good, {}));
    saveWorkerSettings({});
    ASSERT_TRUE(eventually([&] { return label("gpu-status") == "2 GPUs"; }));
    run("4");
    EXPECT_EQ(store->runs(student).at(0).result.device.name, "Stand-in 0");
    expectEveryJobRuns(good);
    expectKernelIsExplained(good);
    expectClassIsRerun(Route::Ssh);

    EXPECT_THAT(RemoteCall(via(Route::Ssh, "stranger", "ok")).outcome(),
                Says("no_connection: ssh could not log in"));
    WorkerSettings wrong = good;
    wrong.remote.worker = path("missing");
    EXPECT_THAT(RemoteCall(wrong).outcome(), Says("no_worker: The worker did not start on gpu"));
    writeFile(wrong.remote.worker,
              "#!/bin/sh\nexec " + standIn("error:bad_input").toUtf8()); // As one without tether.
    QFile::setPermissions(wrong.remote.worker, QFile::ReadOwner | QFile::ExeOwner);
    EXPECT_THAT(RemoteCall(wrong).outcome(), Says("too old"));

    RemoteCall cancelled(via(Route::Ssh, "gpu", "hang", 3));
    ASSERT_TRUE(cancelled.reaches("Half way"));
    EXPECT_GT(workersAlive(), 0);
    cancelled.worker.stop();
    EXPECT_TRUE(eventually([&] { return workersAlive() == 0; }));
    RemoteCall dropped(via(Route::Ssh, "relayed", "hang", 3));
    ASSERT_TRUE(dropped.reaches("Half way"));
    // Nothing gets through, and neither end is told. No events run here, so the client cannot hang up first.
    kill(readResource(path("relay")).trimmed().toInt(), SIGSTOP);
    for (int i = 0; i < 400 && workersAlive() > 0; ++i)
        QTest::qSleep(100);
    EXPECT_EQ(workersAlive(), 0);
    EXPECT_THAT(dropped.outcome(), testing::AnyOf(Says("no_connection"), Says("worker_hung")));
}

TEST_F(RemoteGpu, OnSlurmRunsQueuesCancelsAndSurvivesADroppedConnection) {
    if (const QString why = servers.startSlurm() + servers.startSsh(); !why.isEmpty())
        GTEST_SKIP() << why.toStdString();
    WorkerSettings login = via(Route::Slurm, "gpu", "ok");
    expectEveryJobRuns(login);
    expectKernelIsExplained(login);
    expectClassIsRerun(Route::Slurm);
    login.remote.worker = LAB_BUILD_DIR "/bin/latency-lab-gpu"; // The real one builds without a GPU.
    if (QFile::exists(login.remote.worker)) {
        EXPECT_THAT(printed(login, "code build launch --example solution --cc 7.5 --listing ptx"),
                    Says(".target sm_75"));
    }
    WorkerSettings wrong = via(Route::Slurm, "", "ok");
    wrong.remote.slurmOptions = "--partition=nowhere";
    EXPECT_THAT(RemoteCall(wrong).outcome(), testing::AllOf(Says("slurm_failed"), Says("nvalid partition")));

    RemoteCall holder(via(Route::Slurm, "gpu", "hang", 100)); // It takes the only GPU.
    ASSERT_TRUE(holder.reaches("Half way"));
    for (const char* host : {"", "gpu"}) {
        RemoteCall withdrawn(via(Route::Slurm, host, "ok"));
        ASSERT_TRUE(withdrawn.reaches("queue"));
        EXPECT_EQ(jobs(), "R PD");
        withdrawn.worker.stop();
        EXPECT_TRUE(eventually([] { return jobs() == "R"; }));

        QProcess killed;
        startProgram(killed, via(Route::Slurm, host, "ok"));
        ASSERT_TRUE(eventually([&] { return killed.canReadLine(); }));
        EXPECT_THAT(QString(killed.readLine()), Says("waiting in Slurm's queue"));
        killed.kill();
        EXPECT_TRUE(killed.waitForFinished() && eventually([] { return jobs() == "R"; }));
    }
    RemoteCall dropped(via(Route::Slurm, "relayed", "ok", 3));
    ASSERT_TRUE(dropped.reaches("queue"));
    kill(readResource(path("relay")).trimmed().toInt(), SIGKILL);
    EXPECT_THAT(dropped.outcome(), Says("no_connection: The connection to relayed was lost"));
    EXPECT_TRUE(eventually([] { return jobs() == "R"; }));

    launch();
    workspace->setWorkerSettings(via(Route::Slurm, "", "ok", 3));
    open("1", "Measure");
    EXPECT_EQ(jobs(), "R");
    type("prediction", "4");
    click("run");
    const QRegularExpression pastTheTimeout(R"(waiting in Slurm's queue \(0:(0[4-9]|[1-5]))");
    ASSERT_TRUE(eventually([&] { return label("stage").contains(pastTheTimeout); }));
    holder.worker.stop();
    ASSERT_TRUE(eventually([&] { return !workspace->gpuInUse(); }));
    EXPECT_EQ(store->runs(student).size(), 1U);
    EXPECT_TRUE(eventually([&] { return jobs().isEmpty() && workersAlive() == 0; }));
}

} // namespace lab
