id: al-qasim-ibn-al-fadl-al-thaqafi
name:
  ar: القاسم بن الفضل الثقفي
  en: al-Qasim ibn al-Fadl al-Thaqafi
born: 397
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
  - work: kahhala
    at: 8/110
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/827
    for:
      - died
  - work: zirikli
    at: القاسم بن الفضل
    for:
      - name
      - born
      - died
  - work: tdv
    at: sekafi-kasim-b-fazl
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
