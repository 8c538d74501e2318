id: alam-al-din-al-birzali
name:
  ar: علم الدين البرزالي
  en: Alam al-Din al-Birzali
died: 739
prominence: 2
aliases:
  known-as:
    - البرزالي
  full:
    - القاسم بن محمد بن يوسف
  kunya:
    - أبو محمد
  laqab:
    - علم الدين
  nisba:
    - البرزالي
    - الإشبيلي
    - الدمشقي
ids:
  shamela: 1625
  openiti: 0739Birzali
  wikidata: Q11904608
  tdv: birzali
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
