id: hunayn-ibn-ishaq
name:
  ar: حنين بن إسحاق
  en: Hunayn ibn Ishaq
died: 260
prominence: 3
aliases:
  full:
    - حنين بن إسحاق
  kunya:
    - أبو زيد
  nisba:
    - العبادي
  exonym:
    - Johannitius
review:
  status: model-labelled
