id: al-qasim-ibn-al-fadl-al-thaqafi
name:
  ar: القاسم بن الفضل الثقفي
  en: al-Qasim ibn al-Fadl al-Thaqafi
died: 489
prominence: 1
regions:
  - iran
aliases:
  full:
    - القاسم بن الفضل بن أحمد
  kunya:
    - أبو عبد الله
  nisba:
    - الثقفي
    - الأصبهاني
ids:
  shamela: 2189
  openiti: 0489IbnFadlIsbahani
  tdv: sekafi-kasim-b-fazl
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
