#include "present/scene.h"

#include <QApplication>

namespace sigmill::gui {

QLabel* productMark(const char* role) {
    QLabel* mark = label(role);
    mark->setPixmap(QApplication::windowIcon().pixmap(256));
    mark->setScaledContents(true);
    return mark;
}

void Scene::arrange(QLabel* title, QLabel* words, QLayout* body) {
    setLayout(column({column({title, words}, 4), {body, 1}}));
}

void Scene::arrangeAsCover(QLabel* words, QLayout* body) {
    QLabel* name = label({"Sigmill"}, "sceneBrand");
    setLayout(column({{}, row({productMark("sceneLogo"), {column({name, words}, 0), 1}}), {}, body, {}}));
}

} // namespace sigmill::gui
