#pragma once

#include <QCoreApplication>

// A widget's texts have its class as their context in Qt Linguist. Those of plain functions have one of
// these.
namespace lab {

// clang-format off
struct Assigning { Q_DECLARE_TR_FUNCTIONS(Assigning) };
struct Authoring { Q_DECLARE_TR_FUNCTIONS(Authoring) };
struct Calc { Q_DECLARE_TR_FUNCTIONS(Calc) };
struct ClassText { Q_DECLARE_TR_FUNCTIONS(ClassText) };
struct CodeText { Q_DECLARE_TR_FUNCTIONS(CodeText) };
struct Exchange { Q_DECLARE_TR_FUNCTIONS(Exchange) };
struct General { Q_DECLARE_TR_FUNCTIONS(General) };
struct Lists { Q_DECLARE_TR_FUNCTIONS(Lists) };
struct Marking { Q_DECLARE_TR_FUNCTIONS(Marking) };
struct ModelText { Q_DECLARE_TR_FUNCTIONS(ModelText) };
struct Running { Q_DECLARE_TR_FUNCTIONS(Running) };
struct Screen { Q_DECLARE_TR_FUNCTIONS(Screen) };
struct Storage { Q_DECLARE_TR_FUNCTIONS(Storage) };
// clang-format on

} // namespace lab
