// The program as a lab sets it up: the administrator's file, a course folder, the man page and completion.

#include "tests/support/course_folder.h"
#include "tests/ui/cli/command_line_fixture.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/parser.h"
#include "ui/kit/preferences.h"

#include <QStandardPaths>

namespace lab {

class Site : public CommandLine {
protected:
    Site() {
        qputenv("XDG_CONFIG_HOME", path("home").toUtf8());
        qputenv("XDG_CONFIG_DIRS", path("etc").toUtf8());
    }
    ~Site() override {
        qputenv("XDG_CONFIG_HOME", m_usualHome);
        qputenv("XDG_CONFIG_DIRS", m_usualFolders);
    }

    void preset(const QString& lines) const {
        writeCourseFile(path("etc/latency-lab/latency-lab.conf"), lines.toUtf8());
    }

    Json doctorOn(const std::string& name) const {
        const Json report = json("doctor");
        for (const Json& check : report["checks"]) {
            if (check["name"] == name)
                return check;
        }
        return {};
    }

    /// Both of its outputs.
    QString tool(const QString& program, const QStringList& words) const {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(path(""));
        process.start(program, words);
        EXPECT_TRUE(process.waitForFinished());
        return QString::fromUtf8(process.readAll()).simplified();
    }

private:
    QByteArray m_usualHome = qgetenv("XDG_CONFIG_HOME");
    QByteArray m_usualFolders = qgetenv("XDG_CONFIG_DIRS");
};

TEST_F(Site, CommandsArriveAsTheAdministratorTypedThem) {
    for (const QString command :
         {"srun --gres=gpu:1,mps:2 worker", "env A=1, B=2 w", R"(sh -c "cd /opt; ./w")",
          R"("/opt/my tools/w" "a b")", R"(ssh 'LAB\ada@gpu' my\ w)", "@w #1 100%"}) {
        preset("\uFEFF; A comment\r\n[GPU]\r\nCommand = " + command + " \r\n");
        EXPECT_EQ(savedWorkerSettings().command, command);
        saveText("gpu/command", command + "2");
        EXPECT_EQ(savedWorkerSettings().command, command + "2");
        saveText("gpu/command", command);
    }
    preset(R"(gpu/command="a, \"b\"; c\\d")");
    EXPECT_EQ(savedText("gpu/command"), R"(a, "b"; c\d)");
}

TEST_F(Site, SavingFreezesOnlyWhatTheUserChanged) {
    preset("[gpu]\nroute=SSH\n[remote]\nhost=gpu1\nworker=old\n");
    WorkerSettings settings = savedWorkerSettings();
    EXPECT_EQ(settings.route, Route::Ssh);
    settings.remote.worker = "";
    saveWorkerSettings(settings);
    preset("[gpu]\nroute=slurm\ntimeout_seconds=90\n[remote]\nhost=gpu2\nworker=new\n");
    settings = savedWorkerSettings();
    EXPECT_EQ(
        std::tuple(settings.route, settings.timeoutSeconds, settings.remote.host, settings.remote.worker),
        std::tuple(Route::Slurm, 90, "gpu2", ""));
}

TEST_F(Site, DoctorNamesLinesThatHaveNoEffect) {
    preset("[gpu]\nroute=ssh ; our server\ncomand=w\nw\n");
    const QString message = qt(doctorOn("settings")["message"].get<std::string>());
    for (const char* part : {"conf:2: The route is", "conf:3: There is no setting gpu/comand", "conf:4: "})
        EXPECT_THAT(message, Says(part));
    preset("[gpu]\ncommand=" + standIn("ok"));
    EXPECT_EQ(json("run launch")["device"]["name"], "Stand-in 0");
}

TEST_F(Site, HandInsGoThroughThePresetFolder) {
    text("answer --student 007 2.1 400");
    EXPECT_EQ(errorCode("handin export --student 007", 2), "bad_input");
    preset("[classroom]\nhandin_folder=" + path("drop, box"));
    EXPECT_EQ(errorCode("handin export --student 007", 4), "cannot_write");
    EXPECT_EQ(doctorOn("handins")["code"], "cannot_write");
    QDir().mkpath(path("drop, box"));
    EXPECT_EQ(json("handin export --student 007")["file"], path("drop, box/lab-007.handin").toStdString());
    EXPECT_EQ(json("handin import")["imported"], 1);
    EXPECT_EQ(doctorOn("handins")["ok"], true);
}

TEST_F(Site, ACourseFolderComesFromTheOptionOrElseTheSetting) {
    EXPECT_EQ(json("answer --student 007 8.1 40", {"--course", exampleCourse})["verdict"], "correct");
    text("mark --student 007 8.1 --points 0.5 --comment Late", {"--course", exampleCourse});
    EXPECT_THAT(text("show --student 007"),
                Says("8.1: Not in this course, so its mark of 0.5 does not count\nLate"));
    preset(QString("[course]\nfolder=") + exampleCourse);
    EXPECT_EQ(json("show --student 007")["score"], 0.5);
    EXPECT_EQ(json("course remark")["marks"], Json::array());
    EXPECT_EQ(json("course check")["added"], Json::array({"8", "9"}));
    EXPECT_EQ(json("show --student 007", {"--course", ""})["not_in_course"], Json::array({"8.1"}));

    writeCourseFile(path("bad/2/exercise.json"), "{\"id\": 2,\n\"titel\": 1,\n\"bonus\": 1}");
    const Json mistakes = json("course check", {path("bad")}, 2)["mistakes"];
    ASSERT_EQ(mistakes.size(), 2U);
    EXPECT_EQ(mistakes[1]["line"], 3);
    preset("[course]\nfolder=" + path("bad"));
    EXPECT_EQ(errorCode("questions", 2), "bad_input");
    EXPECT_EQ(doctorOn("course")["ok"], false);
}

TEST_F(Site, OnlyTheWindowTakesFilesAndItsOwnOptions) {
    writeFile(path("a.handin"), "{}");
    const std::string file = path("a.handin").toStdString();
    const Request request =
        parseCommandLine({file, "--theme", "Dark", "--text-size", "150%", "--language", "he", file});
    EXPECT_FALSE(request.command);
    EXPECT_EQ(request.files, QStringList(2, qt(file)));
    EXPECT_EQ(std::tuple(request.surroundings.theme, request.surroundings.textPercent,
                         request.surroundings.language),
              std::tuple("dark", 150, "he"));
    EXPECT_EQ(parseCommandLine({"--language", "he", "report", "--all", "out"}).surroundings.language, "he");

    EXPECT_THAT(text("qestions --json", {qt(file)}, 2), Says("not expected"));
    EXPECT_THAT(text("questions --json", {qt(file)}, 2), Says("not expected"));
    EXPECT_THAT(text("questions --language he --json", {}, 2), Says("questions does not take --language"));
    EXPECT_THAT(text("report --all out --theme dark --json", {}, 2), Says("report does not take --theme"));
    EXPECT_THAT(text("report --all out --language xx --json", {}, 2), Says("no language"));
    EXPECT_THAT(text("--text-size 201 --json", {}, 2), Says("100 to 200"));
    preset("[appearance]\nlanguage=he");
    EXPECT_THAT(text("check 2.1 400"), Says("Correct"));
}

TEST_F(Site, TheManPageHasEverySubcommandAndNoWarning) {
    if (QStandardPaths::findExecutable("man").isEmpty())
        GTEST_SKIP() << "There is no man.";
    writeFile(path("page.1"), text("manpage").toUtf8());
    EXPECT_EQ(tool("sh", {"-c", "MANWIDTH=80 man --warnings=w -l page.1 >/dev/null"}), "");
    const QString page = tool("man", {"-l", "page.1"});
    for (const CommandSpec& spec : allCommands()) {
        EXPECT_THAT(page, Says("latency-lab " + spec.path));
        for (const OptionSpec& option : spec.options)
            EXPECT_THAT(page, Says(qt(option.help)));
    }
}

TEST_F(Site, BashCompletes) {
    writeFile(path("script"), text("completion bash").toUtf8());
    writeFile(path("lab one.handin"), "");
    QDir().mkpath(path("labs"));
    const QList<std::pair<QString, QString>> offers{
        {"ro", "roster"},
        {"--db x roster re", "rename"},
        {"run --s", "--set --source --student"},
        {"run --set a = b --json vol", "volkov"},
        {"run launch --source ''", "gpu recorded model"},
        {"calc --per =", "thread warp"},
        {"--language e", "en"},
        {"answer --student 1 2.4", "2.4.latency 2.4.warps"},
        {"answer --student ''", ""},
        {"check 2.1 -- --", ""},
        {QString("--course '%1' practice 8").arg(exampleCourse), "8.1 8.2"},
        {"handin import x 'lab o'", "lab one.handin"},
        {"'lab o'", "lab one.handin"},
        {"course check lab", "labs"}};
    for (const auto& [typed, offered] : offers) {
        const QString script =
            "set -u; . ./script; COMP_WORDS=(latency-lab " + typed +
            R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _latency_lab "$0"; echo "${COMPREPLY[@]}")";
        EXPECT_EQ(tool("bash", {"-c", script, LAB_BUILD_DIR "/bin/latency-lab"}), offered)
            << typed.toStdString();
    }
}

} // namespace lab
