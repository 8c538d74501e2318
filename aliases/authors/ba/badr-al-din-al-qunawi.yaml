id: badr-al-din-al-qunawi
name:
  ar: بدر الدين القونوي
  en: Badr al-Din al-Qunawi
born: 721
died: 776
prominence: 1
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - الحسن بن علي بن إسماعيل بن يوسف
  kunya:
    - أبو محمد
  laqab:
    - بدر الدين
  nisba:
    - القونوي
sources:
  - work: kahhala
    at: 3/249
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/286
    for:
      - name
      - died
review:
  status: model-labelled
