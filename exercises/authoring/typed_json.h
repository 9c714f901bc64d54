#pragma once

#include "exercises/authoring/mistake.h"

#include <optional>
#include <vector>

// JSON as people type it, with comments and trailing commas. Each value remembers its line, which no JSON
// library's tree does.

namespace lab {

struct Node {
    enum Type { Null, Flag, Number, Text, List, Object };

    Type type = Null;
    Place place;
    QString text; ///< A number or a flag as it was typed, so that the id 8.10 is not 8.1.
    QString key;  ///< In its object.
    std::vector<Node> children;
    bool inherited = false; ///< Built in, though `place` is that of the change that was laid over it.

    const Node* find(const QString& name) const;
    QString textAt(const QString& name) const;
    /// These two give the node itself if it has no such child, as the nearest place for a mistake.
    const Node& at(const QString& name) const;
    const Node& item(std::size_t index) const;
};

/// With \n for every line end. Empty, after a mistake, for a file that is missing, too large or not Unicode.
std::optional<QString> readTypedText(const QString& path, Mistakes& mistakes);

/// Reads on past a mistake where the meaning is plain, and is empty where it is not.
std::optional<Node> readTypedJson(const QString& path, Mistakes& mistakes);

} // namespace lab
