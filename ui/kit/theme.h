#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

#include <functional>

namespace lab {

struct Theme {
    bool dark = false;
    int textPercent = 100;

    bool operator==(const Theme&) const = default;
};

/// Sets the application's style, font, palette and direction. Open widgets follow a change of colours, but
/// keep the size of text that they were made with.
void applyTheme(const Theme& theme = {});
Theme currentTheme();
/// Whether the colours that Qt took from the desktop at the start were dark.
bool desktopWasDark();

/// For a widget that keeps a colour: calls `recolour` whenever the colours change, as long as `owner` lives.
void onThemeChange(QObject* owner, const std::function<void()>& recolour);

/// While one lives, its thread's colours and fonts are those for paper: light, and at 100%.
class ForPrint {
public:
    ForPrint();
    ~ForPrint();
    ForPrint(const ForPrint&) = delete;
    ForPrint& operator=(const ForPrint&) = delete;

private:
    bool m_wasOnPaper;
};

// clang-format off
enum class Tone {
    Ink, Muted, Edge, Line, Ground, Paper, Navy, NavyLight, Mist, Fill, FillDark, OnFill, Accent, AccentDark,
    AccentTint, Good, GoodTint, Bad, BadTint, Caution, CautionTint, Prediction
};
// clang-format on

QColor themeColor(Tone tone);

/// For the n-th curve of a plot.
QColor curveColor(int index);

QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);
QFont codeFont();

} // namespace lab
