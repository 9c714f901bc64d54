#include "ui/kit/text_table.h"

#include <gtest/gtest.h>

namespace lab {

TEST(TextTable, ARowChosenJustAfterFillingIsInSight) {
    TextTable table("table", "Table");
    table.resize(300, 200);
    table.show();
    table.fill({"Row"}, QList<QStringList>(100, QStringList{"text"}));
    table.setCurrentCell(80, 0);
    EXPECT_GE(table.rowViewportPosition(80), 0);
    EXPECT_LT(table.rowViewportPosition(80), table.viewport()->height());
}

} // namespace lab
