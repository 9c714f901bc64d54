#include "ui/cli/parser.h"

#include "db/store/store.h"
#include "ui/cli/choice.h"
#include "ui/kit/preferences.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>

namespace lab {
namespace {

void addOption(CLI::App& to, const OptionSpec& spec) {
    const std::string name = spec.name().toStdString();
    if (spec.takes == OptionSpec::Takes::Nothing) {
        to.add_flag(name, spec.typed->given, spec.help);
        return;
    }
    CLI::Option* option =
        to.add_option(name, spec.help)->type_name(spec.value().toStdString())->required(spec.required);
    if (!spec.needs.empty())
        option->needs(spec.needs);
    option->each([typed = spec.typed](const std::string& word) { typed->add(qt(word)); });
    if (spec.isList() && spec.isPositional())
        option->expected(1, -1)->allow_extra_args();
    else if (spec.isList())
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void describeProgram(CLI::App& app, const OptionSpecs& general, Request& request) {
    app.set_version_flag("--version", LAB_VERSION);
    app.fallthrough()->require_subcommand(0, 1);
    app.footer("Every subcommand takes --db, --course, --json, and the --gpu options.\n"
               "Exit status: 0 done, 2 bad input, 3 the GPU run failed, 4 storage failed.");
    for (const OptionSpec& option : general)
        addOption(app, option);
    for (const CommandSpec& spec : allCommands()) {
        CLI::App* parent = spec.group().isEmpty() ? &app : app.get_subcommand(spec.group().toStdString());
        CLI::App* command = parent->add_subcommand(spec.name().toStdString(), spec.help);
        if (spec.run)
            command->callback([&request, spec] { request.command = spec; });
        else
            command->require_subcommand(1);
        for (const OptionSpec& option : spec.options) {
            // One of the window's may come before the subcommand or after it.
            const auto same = std::ranges::find(general, option.usage, &OptionSpec::usage);
            addOption(*command, same == general.end() ? option : *same);
        }
    }
}

/// Only files that exist are for the window, so that a mistyped subcommand stays an error.
void parseWithFiles(CLI::App& app, std::vector<std::string> words, QStringList& files) {
    std::reverse(words.begin(), words.end());
    try {
        app.parse(words);
    } catch (const CLI::ExtrasError&) {
        if (!app.get_subcommands().empty())
            throw;
        for (const std::string& word : app.remaining()) {
            if (!QFileInfo(qt(word)).isFile())
                throw;
            files << qt(word);
        }
    }
}

void refuseWindowOptions(const CLI::App& app, const CommandSpec& command) {
    for (const OptionSpec& option : WindowOptions().specs) {
        QStringList takers;
        for (const CommandSpec& spec : allCommands()) {
            if (std::any_of(spec.options.begin(), spec.options.end(),
                            [&](const OptionSpec& own) { return own.usage == option.usage; }))
                takers << spec.path;
        }
        if (app.count(option.name().toStdString()) > 0 && !takers.contains(command.path)) {
            fail(Fault::BadInput, QString("%1 does not take %2.").arg(command.path, option.name()),
                 QString("Leave it out: it is only for the window and for %1.").arg(takers.join(", ")));
        }
    }
}

/// A route on the command line replaces the saved one whole.
WorkerSettings chosenWorker(const CommonOptions& typed) {
    WorkerSettings worker = savedWorkerSettings();
    worker.timeoutSeconds = wholeOption("--gpu-timeout", typed.gpuTimeout, worker.timeoutSeconds, 1,
                                        WorkerSettings::longestTimeoutSeconds);
    const bool elsewhere = typed.sshHost || typed.slurmOptions;
    if (typed.gpuCommand && elsewhere)
        throw CLI::ExcludesError("--gpu-command", typed.sshHost ? "--gpu-ssh" : "--gpu-slurm");
    if (typed.gpuCommand) {
        worker.route = Route::Local;
        worker.command = *typed.gpuCommand;
    } else if (elsewhere) {
        worker.route = typed.slurmOptions ? Route::Slurm : Route::Ssh;
        worker.remote = {.host = typed.sshHost.value_or(""), .slurmOptions = typed.slurmOptions.value_or("")};
    } else if (worker.route == Route::Local && (typed.sshOptions || typed.remoteWorker)) {
        throw CLI::RequiredError("With --gpu-worker or --gpu-ssh-options, --gpu-ssh or --gpu-slurm");
    }
    worker.remote.sshOptions = typed.sshOptions.value_or(worker.remote.sshOptions);
    worker.remote.worker = typed.remoteWorker.value_or(worker.remote.worker);
    return worker;
}

Surroundings settled(const CommonOptions& common, const WindowOptions& window) {
    Surroundings around{common.database.value_or(Store::defaultPath()),
                        common.course.value_or(savedCourseFolder()), chosenWorker(common), common.json,
                        window.language};
    if (const QStringList themes{"system", "light", "dark"}; window.theme)
        around.theme = themes[chosenIndex("--theme", window.theme, themes)];
    if (const Typed& typed = window.textSize)
        around.textPercent =
            wholeOption("--text-size", typed->endsWith('%') ? typed->chopped(1) : *typed, 100, 100, 200);
    return around;
}

/// What follows "--" is the answer, whatever it looks like, so the parser never sees it.
Typed takeAnswer(std::vector<std::string>& words) {
    const auto dashes = std::find(words.begin(), words.end(), "--");
    if (dashes == words.end())
        return std::nullopt;
    QStringList answer;
    std::transform(dashes + 1, words.end(), std::back_inserter(answer), qt);
    words.erase(dashes, words.end());
    return answer.join(' ');
}

} // namespace

Request parseCommandLine(std::vector<std::string> words) {
    Request request;
    const CommonOptions common;
    const WindowOptions window;
    CLI::App app(programSummary + std::string(". Without a subcommand, opens the window, and in it any "
                                              "hand-in, feedback or assignment files that are named."),
                 "latency-lab");
    describeProgram(app, joined(common.specs, window.specs), request);
    try {
        const Typed answer = takeAnswer(words);
        parseWithFiles(app, words, request.files);
        request.surroundings = settled(common, window);
        OptionSpec::Value* text = nullptr;
        if (request.command) {
            refuseWindowOptions(app, *request.command);
            request.surroundings.worker.onQueued = printNotice;
            text = request.command->valueWith(OptionSpec::Role::Answer);
        }
        if (answer && (text == nullptr || text->text))
            throw CLI::ValidationError(
                "Only check, answer and practice take text after --, and all of it goes there.");
        if (answer)
            text->add(*answer);
    } catch (const CLI::Success& done) {
        std::ostringstream reply;
        app.exit(done, reply);
        request.reply = qt(reply.str()).trimmed();
    } catch (const CLI::ParseError& error) {
        throw Error(Fault::BadInput, error.what(), "See latency-lab --help.");
    }
    return request;
}

} // namespace lab
