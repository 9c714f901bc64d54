#include "core/model/chain.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <sstream>

namespace lab {
namespace {

constexpr int mostCycles = 10'000;
constexpr auto exampleLine = listed("Write a line like: y = FMA x, 4 cycles");

/// One line, before its names are looked up.
struct Statement {
    std::string result;
    std::vector<std::string> inputs;
    Instruction instruction;
    int times = 1;
};

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isName(const std::string& word) {
    return !isDigit(word.front()) && std::all_of(word.begin(), word.end(), [](char c) {
        return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z');
    });
}

/// In lower case, without the comment. Commas and brackets count as spaces.
std::vector<std::string> wordsOf(std::string line) {
    line.erase(std::min({line.find('#'), line.find("//"), line.size()}));
    for (std::size_t at = 0; (at = line.find("×")) != std::string::npos;)
        line.replace(at, std::string_view("×").size(), "*");
    std::string spaced;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (c == ',' && at > 0 && isDigit(line[at - 1]) && line.size() > at + 3 &&
            std::all_of(&line[at + 1], &line[at + 4], isDigit))
            continue; // 1,000.
        if (c == '=' || c == '*')
            spaced += {' ', c, ' '};
        else if (std::string_view(",;()[]").find(c) != std::string_view::npos)
            spaced += ' ';
        else
            spaced += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    std::vector<std::string> words;
    std::istringstream stream(spaced);
    for (std::string word; stream >> word;)
        words.push_back(word);
    return words;
}

int countFrom(const std::string& word, int most, int line) {
    int count = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
    if (error != std::errc() || end != word.data() + word.size() || count < 1 || count > most) {
        throw ChainError(line, phrase("\"%1\" is not a whole number from 1 to %2.", word, most), exampleLine);
    }
    return count;
}

bool isArithmetic(const std::string& word) {
    static const std::set<std::string> all{"add",  "fadd", "ffma", "fma", "fmul",
                                           "iadd", "imad", "imul", "mul"};
    return all.contains(word);
}

Instruction instructionNamed(std::string word, int line) {
    const bool isLoad = word == "ldg" || word == "load";
    if (!isLoad && !isArithmetic(word)) {
        throw ChainError(line, phrase("\"%1\" is not an instruction.", word),
                         phrase("Use LDG for a load, or FMA, FADD, FMUL, IADD, IMUL or IMAD."));
    }
    for (char& c : word)
        c = static_cast<char>(c - 'a' + 'A');
    return {.line = line, .operation = word, .isLoad = isLoad};
}

Statement statementFrom(std::vector<std::string> words, int line) {
    Statement statement;
    words.emplace_back(); // So that looking one word ahead is always safe.
    std::size_t at = 0;
    if (words[1] == "=") {
        if (!isName(words[0]))
            throw ChainError(line, phrase("\"%1\" cannot be a name.", words[0]), exampleLine);
        statement.result = words[0];
        at = 2;
    }
    if (words[at].empty())
        throw ChainError(line, phrase("The instruction is missing."), exampleLine);
    Instruction& instruction = statement.instruction = instructionNamed(words[at], line);

    int times = 0;
    bool bareNumber = false;
    const auto setOnce = [&](int& field, const std::string& word, int most) {
        if (field != 0)
            throw ChainError(line, phrase("\"%1\" is one number too many.", word), exampleLine);
        field = countFrom(word, most, line);
    };
    for (++at; at + 1 < words.size(); ++at) {
        const std::string& word = words[at];
        const std::string& next = words[at + 1];
        if (word == "scattered" && instruction.isLoad) {
            instruction.footprint = {.cacheLines = 32, .pages = 32, .read = {32, 0, 0, 0}};
        } else if (word == "ldg" || isArithmetic(word)) {
            throw ChainError(line, phrase("There is a second instruction."),
                             phrase("Give each one a line of its own."));
        } else if (word == "*" && !next.empty()) {
            bareNumber = true;
            setOnce(times, words[++at], mostInstructions);
        } else if (isName(word)) {
            statement.inputs.push_back(word);
        } else if (next == "times" || next == "time") {
            setOnce(times, words[at++], mostInstructions);
        } else {
            setOnce(instruction.cycles, word, mostCycles);
            const bool hasUnit = next == "cycles" || next == "cycle";
            bareNumber = bareNumber || !hasUnit;
            at += hasUnit ? 1 : 0;
        }
    }
    // In "y = IADD x, 128" the number is more likely an operand than a latency.
    if (bareNumber && !(statement.result.empty() && statement.inputs.empty())) {
        throw ChainError(line, phrase("A number here needs \"cycles\" or \"times\" after it."),
                         phrase("Leave out operands that are constants."));
    }
    statement.times = std::max(times, 1);
    return statement;
}

std::vector<Statement> statementsOf(std::string_view text) {
    std::vector<Statement> statements;
    std::istringstream lines{std::string(text)};
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (const std::vector<std::string> words = wordsOf(line); !words.empty())
            statements.push_back(statementFrom(words, number));
    }
    return statements;
}

/// A pass begins when the last one's results are all in, which is when those that nothing used are.
void closeLoop(Chain& chain) {
    std::vector<bool> used(chain.size());
    for (const Instruction& instruction : chain) {
        for (const int input : instruction.inputs)
            used[input] = true;
    }
    for (int index = 0; index < std::ssize(chain); ++index) {
        if (!used[index])
            chain.front().inputs.push_back(index);
    }
}

} // namespace

ChainError::ChainError(int line, const Phrase& problem, const Phrase& nextStep)
    : Error(Fault::BadInput, phrase("Line %1: %2", line, problem), nextStep), m_line(line) {}

Chain parseChain(std::string_view text) {
    if (text.size() > mostChainBytes) {
        throw ChainError(1, phrase("The chain is longer than %1 bytes.", mostChainBytes),
                         phrase("Shorten it."));
    }
    const std::vector<Statement> statements = statementsOf(text);
    if (statements.empty())
        throw ChainError(1, phrase("The chain has no instruction."), exampleLine);

    Chain chain;
    int size = 0;
    std::map<std::string, int> latest;
    for (const Statement& statement : statements) {
        Instruction instruction = statement.instruction;
        for (const std::string& name : statement.inputs) {
            // A name that is set only further down comes from the pass before, which has ended.
            if (latest.contains(name)) {
                instruction.inputs.push_back(latest[name]);
            } else if (std::none_of(statements.begin(), statements.end(),
                                    [&](const Statement& other) { return other.result == name; })) {
                throw ChainError(
                    instruction.line, phrase("No line gives \"%1\" a value.", name),
                    phrase("Name only the results of other lines, and leave out fixed addresses. %1",
                           phrase(exampleLine)));
            }
        }
        if (statement.result.empty() && statement.inputs.empty() && !chain.empty())
            instruction.inputs.assign(1, static_cast<int>(chain.size()) - 1);
        size += statement.times * instruction.footprint.cacheLines;
        if (size > mostInstructions) {
            throw ChainError(instruction.line,
                             phrase("The chain has more than %1 instructions.", mostInstructions),
                             phrase("Shorten it. A scattered load counts as 32."));
        }
        for (int repeat = 0; repeat < statement.times; ++repeat) {
            chain.push_back(instruction);
            instruction.inputs.assign(1, static_cast<int>(chain.size()) - 1);
        }
        latest[statement.result] = static_cast<int>(chain.size()) - 1;
    }
    closeLoop(chain);
    return chain;
}

} // namespace lab
