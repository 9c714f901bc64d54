#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

// Taking the disassembler's text apart from the front.

namespace lab {

inline std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r")));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

/// Removes the prefix, if it is there.
inline bool skip(std::string_view& text, std::string_view prefix) {
    const bool there = text.starts_with(prefix);
    text.remove_prefix(there ? prefix.size() : 0);
    return there;
}

/// Removes and returns what comes before `end`, and removes that too. Without one, it takes all.
inline std::string_view takeUntil(std::string_view& text, std::string_view end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(text.size(), taken.size() + end.size()));
    return taken;
}

/// Hexadecimal after 0x.
inline std::optional<std::uint64_t> takeNumber(std::string_view& text, int base = 10) {
    base = skip(text, "0x") ? 16 : base;
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    text.remove_prefix(end - text.data());
    return error == std::errc() ? std::optional(number) : std::nullopt;
}

/// A count or an offset, held to what no real one passes. It is 0 if there is none.
inline int takeCount(std::string_view& text, int base = 10) {
    constexpr std::uint64_t most = 1U << 24U;
    return static_cast<int>(std::min(most, takeNumber(text, base).value_or(0)));
}

} // namespace lab
