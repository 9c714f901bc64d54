// The input is used twice: as a log just as it is, and as the choices that write a log and damage it.

#include "core/nvram/recovery.h"
#include "tests/fuzz/fuzz.h"

#include <algorithm>
#include <cstring>
#include <map>

namespace lab::nvram {
namespace {

constexpr Word fuzzedEpoch = 7;
constexpr Word fuzzedWords = 16;

std::vector<Word> replayedOnZeros(std::span<const Entry> log, std::span<const FoundRecord> records) {
    std::vector<Word> memory(fuzzedWords);
    replay(log, records, memory);
    return memory;
}

void checkAnyBytes(std::span<const std::uint8_t> bytes) {
    std::vector<Entry> log(bytes.size() / entryBytes);
    if (log.empty())
        return;
    std::memcpy(log.data(), bytes.data(), log.size() * entryBytes);
    const std::vector<FoundRecord> all = recordsToReplay(log, fuzzedEpoch, fuzzedWords, Rule::Complete);
    const std::vector<FoundRecord> prefix = recordsToReplay(log, fuzzedEpoch, fuzzedWords, Rule::Prefix);
    for (Word i = 0; i < prefix.size(); ++i) {
        requireThat(prefix[i].number == i && prefix[i].position == all.at(i).position,
                    "the prefix has no gap, and is the start of what is complete");
    }
    std::vector<Word> resumed = replayedOnZeros(log, std::span(all).first(all.size() / 2));
    replay(log, all, resumed);
    requireThat(resumed == replayedOnZeros(log, all), "a cut during recovery does no harm");
}

/// A log, and the writes of each record that is whole in it.
struct DamagedLog {
    std::vector<Entry> entries;
    std::map<Word, std::vector<Entry>> whole;

    void append(Word number, FuzzChoices& choices) {
        Record<7> record;
        for (unsigned writes = choices.below(8); writes > 0; --writes) {
            const Word address = choices.below(fuzzedWords + 1); // The last lies outside the memory.
            record.add(address, choices.below(256));
        }
        const std::vector<Entry> writes(record.entries + headerEntries, record.entries + record.length);
        const unsigned damage = choices.below(8);
        record.stamp(number, damage == 1 ? fuzzedEpoch - 1 : fuzzedEpoch);
        Entry& struck = record.entries[choices.below(record.length)];
        const Entry before = struck;
        if (damage == 2)
            struck = entryOf(bitsOf(struck) ^ Wide{1} << choices.below(64));
        else if (damage == 3)
            struck = {}; // It never landed.

        const auto inMemory = [](const Entry& write) { return write.address < fuzzedWords; };
        if (damage != 1 && struck == before && std::all_of(writes.begin(), writes.end(), inMemory))
            whole[number] = writes;
        entries.insert(entries.end(), record.entries, record.entries + record.length);
        entries.resize(entries.size() + choices.below(slotEntries));
    }
};

void checkDamagedLog(FuzzChoices choices) {
    DamagedLog log;
    std::vector<Word> numbers(choices.below(64));
    for (Word i = 0; i < numbers.size(); ++i) {
        numbers[i] = i;
        std::swap(numbers[i], numbers[choices.below(i + 1)]); // Records land in any order.
    }
    for (const Word number : numbers)
        log.append(number, choices);

    for (const Rule rule : {Rule::Prefix, Rule::Complete}) {
        std::vector<Word> memory(fuzzedWords);
        Word kept = 0;
        for (const auto& [number, writes] : log.whole) {
            if (rule == Rule::Prefix && number != kept)
                break;
            for (const Entry& write : writes)
                memory[write.address] = write.value;
            ++kept;
        }
        const std::vector<FoundRecord> found = recordsToReplay(log.entries, fuzzedEpoch, fuzzedWords, rule);
        requireThat(found.size() == kept && replayedOnZeros(log.entries, found) == memory,
                    "recovery replays just the whole records that its rule allows, in commit order");
    }
}

} // namespace

extern "C" int fuzzRecovery(const std::uint8_t* data, std::size_t size) {
    checkAnyBytes({data, size});
    checkDamagedLog({{data, size}});
    return 0;
}

} // namespace lab::nvram
