id: abd-al-husayn-al-amini
name:
  ar: عبد الحسين الأميني
  en: Abd al-Husayn al-Amini
died: 1390
prominence: 3
aliases:
  known-as:
    - العلامة الأميني
  full:
    - عبد الحسين بن أحمد
  nisba:
    - الأميني
    - النجفي
    - التبريزي
review:
  status: model-labelled
