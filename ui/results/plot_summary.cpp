#include "ui/results/plot_summary.h"

#include "core/results/curves.h"
#include "exercises/marking/run_text.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

namespace lab {
namespace {

/// A value that the sentence may name.
struct NamedValue {
    QString name;
    double y;
};

QString valueOn(const AxisSpec& axis, double value) {
    return axis.unit == "KiB" ? kibText(value) : formatQuantity(value, qt(axis.unit), 3);
}

QString extremesText(const QString& sentence, const QString& level, const std::vector<NamedValue>& values,
                     const AxisSpec& axis) {
    const auto [least, most] = std::minmax_element(
        values.begin(), values.end(), [](const NamedValue& a, const NamedValue& b) { return a.y < b.y; });
    if (valueOn(axis, least->y) == valueOn(axis, most->y))
        return level.arg(valueOn(axis, most->y));
    return sentence.arg(most->name, valueOn(axis, most->y), least->name, valueOn(axis, least->y));
}

/// "30 warps per SM": on an axis without a unit, the label says what is counted.
QString placeOn(const AxisSpec& axis, double value) {
    QString counted = translated(axis.label).section(',', 0, 0);
    if (!axis.unit.empty() || counted.size() < 2)
        return valueOn(axis, value);
    if (counted[1].isLower())
        counted[0] = counted[0].toLower();
    return formatNumber(value, 3) + " " + counted;
}

bool isAlike(double a, double b, double tolerance) {
    return std::abs(a - b) <= tolerance * std::max(std::abs(a), std::abs(b));
}

/// The last point up to which a curve stays within a tenth of where it began.
template <typename Iterator>
Iterator endOfLevel(const Iterator& first, const Iterator& end) {
    return std::prev(
        std::find_if(first, end, [&](const Point& point) { return !isAlike(point.y, first->y, 0.1); }));
}

bool isProportional(std::span<const Point> points) {
    const Point& last = points.back();
    return points.size() > 2 && last.x > 0 &&
           std::all_of(points.begin(), points.end(),
                       [&](const Point& point) { return isAlike(point.y, last.y * point.x / last.x, 0.15); });
}

/// The shape of one curve, in a sentence.
QString curveSummary(const Curve& curve, const PlotSpec& plot) {
    std::vector<Point> points = curve.series->points;
    std::stable_sort(points.begin(), points.end(), [](const Point& a, const Point& b) { return a.x < b.x; });
    const auto [lowest, highest] = std::minmax_element(
        points.begin(), points.end(), [](const Point& a, const Point& b) { return a.y < b.y; });
    const Point& first = points.front();
    const Point& last = points.back();
    const auto y = [&](double value) { return valueOn(plot.y, value); };
    const auto x = [&](double value) { return placeOn(plot.x, value); };

    if (isAlike(lowest->y, highest->y, 0.2))
        return Screen::tr("\"%1\" stays near %2.").arg(curve.label, y(points[points.size() / 2].y));
    if (!isAlike(highest->y, std::max(first.y, last.y), 0.1))
        return Screen::tr("\"%1\" rises to a peak of %2 at %3, then falls to %4.")
            .arg(curve.label, y(highest->y), x(highest->x), y(last.y));
    if (!isAlike(lowest->y, std::min(first.y, last.y), 0.1))
        return Screen::tr("\"%1\" falls to %2 at %3, then rises to %4.")
            .arg(curve.label, y(lowest->y), x(lowest->x), y(last.y));
    if (isProportional(points))
        return Screen::tr("\"%1\" rises in proportion, to %2 at %3.").arg(curve.label, y(last.y), x(last.x));

    const bool rises = last.y > first.y;
    const auto count = std::ssize(points);
    const auto settled = endOfLevel(points.rbegin(), points.rend());
    const bool endsLevel = settled - points.rbegin() >= std::max<std::ptrdiff_t>(2, count / 5);
    // On an even axis, the rule is the one that an experiment's own figure follows.
    if (rises && !plot.x.logarithmic) {
        if (const std::optional<double> level = plateauOf(points))
            return Screen::tr("\"%1\" has nine tenths of its best at %2, then levels off and ends near %3.")
                .arg(curve.label, x(*level), y(last.y));
    } else if (endsLevel) {
        return (rises ? Screen::tr("\"%1\" rises, then levels off at about %2, near %3.")
                      : Screen::tr("\"%1\" falls, then levels off at about %2, near %3."))
            .arg(curve.label, x(settled->x), y(last.y));
    }
    if (const auto bend = endOfLevel(points.begin(), points.end());
        bend - points.begin() >= std::max<std::ptrdiff_t>(2, count / 5)) {
        return (rises ? Screen::tr("\"%1\" stays near %2 up to %3, then rises to %4.")
                      : Screen::tr("\"%1\" stays near %2 up to %3, then falls to %4."))
            .arg(curve.label, y(first.y), x(bend->x), y(last.y));
    }
    // A fixed cost hides the proportion at the start of a sweep that doubles.
    if (const auto upper = std::span(points).subspan(points.size() / 2);
        plot.x.logarithmic && isProportional(upper))
        return Screen::tr("\"%1\" rises in proportion from about %2, to %3.")
            .arg(curve.label, x(upper.front().x), y(last.y));
    if (const Point& middle = points[points.size() / 2];
        rises && !plot.x.logarithmic &&
        (last.y - middle.y) * (middle.x - first.x) < 0.85 * (middle.y - first.y) * (last.x - middle.x))
        return Screen::tr("\"%1\" rises ever more slowly to %2, and has not levelled off by %3.")
            .arg(curve.label, y(last.y), x(last.x));
    return (rises ? Screen::tr("\"%1\" keeps rising, from %2 to %3.")
                  : Screen::tr("\"%1\" keeps falling, from %2 to %3."))
        .arg(curve.label, y(first.y), y(last.y));
}

QString levelsSummary(const std::vector<MemoryLevel>& levels, const PlotSpec& plot) {
    QStringList steps;
    for (const MemoryLevel& level : levels) {
        const bool isLast = &level == &levels.back();
        steps << (isLast ? Screen::tr("%1 in %2, from %3") : Screen::tr("%1 in %2, up to %3"))
                     .arg(valueOn(plot.y, level.y), level.name,
                          valueOn(plot.x, isLast ? level.fromX : level.toX));
    }
    return Screen::tr("The latency climbs in steps: %1.").arg(steps.join("; "));
}

} // namespace

QString plotSummary(const PlotContent& content) {
    std::vector<Curve> curves = curvesOf(content);
    std::erase_if(curves, [&](const Curve& curve) {
        return curve.result != &content.result || !curve.spec->isMeasured() || curve.series->points.empty();
    });
    const auto isEvents = [](const Curve& curve) { return curve.spec->style == SeriesStyle::Marks; };
    if (!std::all_of(curves.begin(), curves.end(), isEvents))
        std::erase_if(curves, isEvents);
    if (curves.empty())
        return {};

    const PlotSpec& plot = content.plot;
    std::vector<NamedValue> values;
    if (!plot.x.categories.empty()) {
        for (const Curve& curve : curves) {
            for (const Point& point : curve.series->points) {
                const QString category = xText(plot.x, point.x);
                values.push_back(
                    {curves.size() == 1 ? category : Screen::tr("%1 (%2)").arg(category, curve.label),
                     point.y});
            }
        }
        return extremesText(Screen::tr("The highest is %1, at %2, and the lowest is %3, at %4."),
                            Screen::tr("All are at %1."), values, plot.y);
    }
    if (const std::vector<MemoryLevel> levels = memoryLevelsOf(content); levels.size() > 1)
        return levelsSummary(levels, plot);
    QStringList sentences;
    for (const Curve& curve : curves)
        sentences << curveSummary(curve, plot);
    return sentences.join(' ');
}

} // namespace lab
