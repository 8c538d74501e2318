id: alam-al-din-al-birzali
name:
  ar: علم الدين البرزالي
  en: Alam al-Din al-Birzali
born: 665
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
  - work: kahhala
    at: 8/124
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/830
    for:
      - name
      - born
      - died
  - work: tdv
    at: birzali
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
