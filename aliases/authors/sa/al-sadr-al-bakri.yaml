id: al-sadr-al-bakri
name:
  ar: الصدر البكري
  en: al-Sadr al-Bakri
born: 574
died: 656
prominence: 1
aliases:
  full:
    - الحسن بن محمد بن محمد
  kunya:
    - أبو علي
  laqab:
    - صدر الدين
  nisba:
    - البكري
ids:
  shamela: 1852
sources:
  - work: kahhala
    at: 3/289
    for:
      - born
      - died
  - work: hadiyya
    at: 1/282
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
