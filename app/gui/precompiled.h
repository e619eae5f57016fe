// What nearly every file of the window includes. No file relies on this one.
#pragma once

#include <QAbstractTableModel>
#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QTableView>
#include <QTimer>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <mutex>
#include <stop_token>
#include <thread>
