id: ibn-khafaja
name:
  ar: ابن خفاجة
  en: Ibn Khafaja
died: 533
prominence: 3
aliases:
  full:
    - إبراهيم بن أبي الفتح بن عبد الله
  kunya:
    - أبو إسحاق
  nisba:
    - الأندلسي
review:
  status: model-labelled
