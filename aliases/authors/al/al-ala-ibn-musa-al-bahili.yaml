id: al-ala-ibn-musa-al-bahili
name:
  ar: العلاء بن موسى الباهلي
  en: al-Ala ibn Musa al-Bahili
died: 228
prominence: 1
aliases:
  known-as:
    - أبو الجهم الباهلي
  full:
    - العلاء بن موسى بن عطية
  kunya:
    - أبو الجهم
  nisba:
    - الباهلي
    - البغدادي
ids:
  shamela: 1445
  openiti: 0228AbuJahmBahili
sources:
  - work: kahhala
    at: 6/291
    for:
      - name
      - died
  - work: hadiyya
    at: 1/666
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
