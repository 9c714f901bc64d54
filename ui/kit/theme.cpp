#include "ui/kit/theme.h"

#include "exercises/text/language.h"
#include "exercises/text/text.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <QPointer>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleOption>

namespace lab {
namespace {

struct Shades {
    QColor light;
    QColor dark;
};

struct NamedShades {
    Tone tone;
    const char* name; ///< In resources/style.qss.
    Shades shades;
};

const std::vector<NamedShades>& themeShades() {
    using enum Tone;
    static const std::vector<NamedShades> shades{{Ink, "ink", {0x1B2430, 0xE6EAF0}},
                                                 {Muted, "muted", {0x566273, 0xA9B4C4}},
                                                 {Edge, "edge", {0x7F8B9C, 0x748196}},
                                                 {Line, "line", {0xDDE2E9, 0x353E4D}},
                                                 {Ground, "ground", {0xF4F6F9, 0x161B23}},
                                                 {Paper, "paper", {0xFFFFFF, 0x1F2630}},
                                                 {Navy, "navy", {0x16233A, 0x0D1420}},
                                                 {NavyLight, "navyLight", {0x243655, 0x243655}},
                                                 {Mist, "mist", {0xC5D0E0, 0xC5D0E0}},
                                                 {Fill, "fill", {0x1565C0, 0x1C6BC8}},
                                                 {FillDark, "fillDark", {0x0D4A94, 0x15539E}},
                                                 {OnFill, "onFill", {0xFFFFFF, 0xFFFFFF}},
                                                 {Accent, "accent", {0x1565C0, 0x7DB7FA}},
                                                 {AccentDark, "accentDark", {0x0D4A94, 0xA9CFFC}},
                                                 {AccentTint, "accentTint", {0xE6F0FB, 0x1E3350}},
                                                 {Good, "good", {0x1B7340, 0x7BD39B}},
                                                 {GoodTint, "goodTint", {0xE4F5EA, 0x1B3829}},
                                                 {Bad, "bad", {0xB3261E, 0xFF9C94}},
                                                 {BadTint, "badTint", {0xFCEAE8, 0x4A2426}},
                                                 {Caution, "caution", {0x8A5A00, 0xEEC168}},
                                                 {CautionTint, "cautionTint", {0xFFF3D6, 0x3F3418}},
                                                 {Prediction, "prediction", {0x8E24AA, 0xDCA2F0}}};
    return shades;
}

Theme themeOnScreen;
thread_local bool onPaper = false; // Reports are written on other threads.
std::vector<std::pair<QPointer<QObject>, std::function<void()>>> recolourers;

/// The desktop's, which its user may already have enlarged.
QFont baseFont() {
    static const QFont base = [] {
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        return font;
    }();
    return base;
}

QPalette themePalette() {
    QPalette palette(themeColor(Tone::Ground), themeColor(Tone::Ground));
    const QList<std::pair<QPalette::ColorRole, Tone>> roles{
        {QPalette::WindowText, Tone::Ink},        {QPalette::Text, Tone::Ink},
        {QPalette::ButtonText, Tone::Ink},        {QPalette::ToolTipText, Tone::Ink},
        {QPalette::ToolTipBase, Tone::Paper},     {QPalette::Base, Tone::Paper},
        {QPalette::AlternateBase, Tone::Ground},  {QPalette::PlaceholderText, Tone::Muted},
        {QPalette::Link, Tone::Accent},           {QPalette::Highlight, Tone::Fill},
        {QPalette::HighlightedText, Tone::OnFill}};
    for (const auto& [role, tone] : roles)
        palette.setColor(role, themeColor(tone));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, themeColor(Tone::Edge));
    return palette;
}

/// Fusion outlines a check box or radio button in a darker shade of the window, which in the dark is no
/// outline.
class OutlinedStyle : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            return;
        const double radius = element == PE_IndicatorCheckBox ? 1 : option->rect.width() / 2.0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(themeColor(Tone::Edge));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->restore();
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const bool growsWithText = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight ||
                                   metric == PM_ExclusiveIndicatorWidth ||
                                   metric == PM_ExclusiveIndicatorHeight;
        return QProxyStyle::pixelMetric(metric, option, widget) *
               (growsWithText ? currentTheme().textPercent : 100) / 100;
    }
};

/// The course in one picture: a line that rises and levels off.
QIcon applicationIcon() {
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColor(Tone::Fill));
    painter.drawRoundedRect(pixmap.rect(), 26, 26);
    QPainterPath curve({24, 100});
    curve.cubicTo({56, 36}, {52, 36}, {104, 36});
    painter.strokePath(curve, QPen(themeColor(Tone::OnFill), 12, Qt::SolidLine, Qt::RoundCap));
    painter.end();
    return pixmap;
}

} // namespace

QColor themeColor(Tone tone) {
    const Shades& shades = std::ranges::find(themeShades(), tone, &NamedShades::tone)->shades;
    return currentTheme().dark ? shades.dark : shades.light;
}

QColor curveColor(int index) {
    // From Okabe and Ito's palette, which colour-blind readers can tell apart.
    static const QList<Shades> colors{{0x0072B2, 0x56B4E9}, {0xD55E00, 0xE69F00}, {0x009E73, 0x009E73},
                                      {0xE69F00, 0xF0E442}, {0xCC79A7, 0xCC79A7}, {0x56B4E9, 0xD55E00},
                                      {0x333333, 0xEEEEEE}};
    const Shades& shades = colors[index % colors.size()];
    return currentTheme().dark ? shades.dark : shades.light;
}

QFont scaledFont(double scale, QFont::Weight weight) {
    QFont font = baseFont();
    font.setPointSizeF(font.pointSizeF() * scale * currentTheme().textPercent / 100);
    font.setWeight(weight);
    return font;
}

QFont codeFont() {
    QFont font = scaledFont(0.95);
    font.setFamilies({"DejaVu Sans Mono", "monospace"});
    return font;
}

void applyTheme(const Theme& theme) {
    // Restyling every widget is slow, and the desktop often repeats itself.
    static QString languageInUse;
    if (std::exchange(languageInUse, languageCode()) == languageCode() && theme == themeOnScreen)
        return;
    themeOnScreen = theme;
    if (qApp->styleSheet().isEmpty()) {
        // Both remember what the desktop gave, before it is replaced.
        baseFont();
        desktopWasDark();
        QApplication::setStyle(new OutlinedStyle("Fusion"));
        QApplication::setWindowIcon(applicationIcon());
    }
    QApplication::setLayoutDirection(readsRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    QApplication::setFont(scaledFont(1));
    QApplication::setPalette(themePalette());

    QString sheet = QString::fromUtf8(readResource(":/style.qss"));
    for (const NamedShades& one : themeShades())
        sheet.replace(QRegularExpression("@" + qt(one.name) + "\\b"), themeColor(one.tone).name());
    qApp->setStyleSheet(sheet);

    for (const auto& [owner, recolour] : std::vector(recolourers)) { // A copy, as one may add another.
        if (owner)
            recolour();
    }
}

Theme currentTheme() {
    return onPaper ? Theme() : themeOnScreen;
}

bool desktopWasDark() {
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

void onThemeChange(QObject* owner, const std::function<void()>& recolour) {
    std::erase_if(recolourers, [](const auto& entry) { return !entry.first; });
    recolourers.emplace_back(owner, recolour);
}

ForPrint::ForPrint() : m_wasOnPaper(std::exchange(onPaper, true)) {}

ForPrint::~ForPrint() {
    onPaper = m_wasOnPaper;
}

} // namespace lab
