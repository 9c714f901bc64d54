#include "tests/ui/window/tour_fixture.h"
#include "ui/kit/focus_order.h"

#include <QScrollBar>

namespace lab {
namespace {

template <typename Widget>
QList<Widget*> visibleIn(const QWidget* shown) {
    QList<Widget*> all = shown->findChildren<Widget*>();
    all.removeIf([&](const Widget* one) { return !one->isVisible() || one->window() != shown; });
    return all;
}

std::string widgetNamed(const QWidget* widget) {
    return widget->metaObject()->className() +
           (" " + widget->objectName() + " " + widget->property("text").toString()).toStdString();
}

bool isControl(const QWidget* widget) {
    const QList<const char*> kinds{"QPushButton", "QCheckBox",      "QComboBox", "QLineEdit",  "QSlider",
                                   "QTabBar",     "QPlainTextEdit", "QTextEdit", "QTableView", "QListView"};
    return widget->focusProxy() == nullptr &&
           std::any_of(kinds.begin(), kinds.end(), [&](const char* kind) { return widget->inherits(kind); });
}

void expectNamesAndTabStops(QWidget* shown) {
    const QList<QWidget*> stops = tabStops(shown);
    for (const QWidget* stop : stops) {
        // A button and a tab say their own text.
        const auto* button = qobject_cast<const QAbstractButton*>(stop);
        const QWidget* named = stop->inherits("QTabBar") ? stop->parentWidget() : stop;
        EXPECT_TRUE(!named->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()))
            << "No name: " << widgetNamed(stop);
    }
    for (QWidget* widget : visibleIn<QWidget>(shown)) {
        const bool control = isControl(widget);
        if (control && widget->isEnabled()) {
            EXPECT_TRUE(stops.contains(widget)) << "Tab passes over " << widgetNamed(widget);
        }
        if (widget->inherits("QCustomPlot") || widget->inherits("lab::WarpRows") ||
            widget->inherits("lab::LaunchLanesView")) {
            EXPECT_THAT(widget->accessibleDescription(), Says(".")) << "No summary: " << widgetNamed(widget);
        }
    }
}

void expectNothingCutOff(QWidget* shown) {
    for (const QLabel* label : visibleIn<QLabel>(shown)) {
        if (label->text().isEmpty() || label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored)
            continue;
        EXPECT_TRUE(label->wordWrap() ? label->height() >= label->heightForWidth(label->width())
                                      : label->width() >= label->sizeHint().width())
            << "Cut off: " << widgetNamed(label);
    }
    for (const QPushButton* button : visibleIn<QPushButton>(shown))
        EXPECT_GE(button->width(), button->sizeHint().width()) << "Cut off: " << widgetNamed(button);
    for (const QScrollArea* area : visibleIn<QScrollArea>(shown))
        EXPECT_EQ(area->horizontalScrollBar()->maximum(), 0)
            << "Too wide: " << widgetNamed(area->parentWidget());
    for (const QTableView* table : visibleIn<QTableView>(shown)) {
        const QHeaderView* header = table->horizontalHeader();
        for (int column = 0; header->isVisible() && column < header->count(); ++column) {
            const QString title = table->model()->headerData(column, Qt::Horizontal).toString();
            EXPECT_TRUE(header->isSectionHidden(column) ||
                        header->sectionSize(column) > header->fontMetrics().size(0, title).width())
                << "Cut off: " << title.toStdString() << " in " << widgetNamed(table);
        }
    }
}

void expectReadyToRead(QWidget* shown) {
    for (const QScrollArea* area : visibleIn<QScrollArea>(shown)) {
        if (area->findChild<QTabWidget*>("result-tabs") != nullptr) {
            EXPECT_EQ(area->verticalScrollBar()->maximum(), 0) << "A run's figures are out of sight.";
        }
    }
    const QStringList preselected{"history/runs", "student/answers", "student/runs", "insights/questions"};
    for (const QTableView* table : visibleIn<QTableView>(shown)) {
        if (preselected.contains(table->objectName())) {
            EXPECT_EQ(table->selectionModel()->selectedRows().size(), 1) << widgetNamed(table);
            const int top = table->rowViewportPosition(table->currentIndex().row());
            EXPECT_TRUE(top >= 0 && top < table->viewport()->height())
                << "The chosen row is out of sight in " << widgetNamed(table);
        }
    }
}

QStringList textsIn(const QWidget* shown) {
    QStringList texts;
    for (const QWidget* widget : visibleIn<QWidget>(shown)) {
        if (widget->inherits("QHeaderView"))
            continue; // It has its table's model.
        texts << (widget->inherits("QLineEdit") ? "" : widget->property("text").toString())
              << widget->toolTip() << widget->accessibleName() << widget->accessibleDescription()
              << widget->property("placeholderText").toString();
        const auto* combo = qobject_cast<const QComboBox*>(widget);
        const auto* view = qobject_cast<const QAbstractItemView*>(widget);
        const QAbstractItemModel* model = combo != nullptr  ? combo->model()
                                          : view != nullptr ? view->model()
                                                            : nullptr;
        if (model == nullptr ||
            widget->objectName() == "history/attempts") // That holds what the student wrote.
            continue;
        for (int row = 0; row < model->rowCount(); ++row) {
            for (int column = 0; model->index(row, column).isValid(); ++column)
                texts << model->index(row, column).data().toString();
        }
    }
    return texts;
}

void expectNoEnglish(QWidget* shown) {
    static const QRegularExpression english(
        R"(\b([A-Z]?[a-z]+ (a|an|the|of|and|is|to|in|at|or|for) \w+|[A-Z][a-z]+ [a-z]{3,}\b))");
    for (const QString& text : textsIn(shown))
        EXPECT_FALSE(text.contains(english)) << "English: " << text.toStdString();
}

} // namespace

TEST_F(PageTour, InEnglishEveryControlHasANameAndATabStopAndNothingIsCutOff) {
    tour("en", {}, {1366, 700}, [](QWidget* shown) {
        expectNamesAndTabStops(shown);
        expectReadyToRead(shown);
        expectNothingCutOff(shown);
    });
}

TEST_F(PageTour, InHebrewNoEnglishIsLeftAndNothingIsCutOff) {
    tour("he", {.dark = true}, {1366, 700}, [](QWidget* shown) {
        EXPECT_TRUE(shown->isRightToLeft());
        for (const QWidget* widget : visibleIn<QWidget>(shown)) {
            if (widget->inherits("QCustomPlot") || widget->inherits("lab::CodeEditor") ||
                widget->objectName() == "chain") {
                EXPECT_TRUE(widget->isLeftToRight()) << widgetNamed(widget);
            }
        }
        expectNoEnglish(shown);
        expectReadyToRead(shown);
        expectNothingCutOff(shown);
    });
}

TEST_F(PageTour, AtTwiceTheSizeNothingIsCutOffOnAFullHdScreen) {
    tour("en", {.dark = true, .textPercent = 200}, {1920, 1000}, expectNothingCutOff);
}

} // namespace lab
