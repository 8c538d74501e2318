id: ibn-samun-al-waiz
name:
  ar: ابن سمعون الواعظ
  en: Ibn Sam'un al-Wa'iz
born: 300
died: 387
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - ابن سمعون
  full:
    - محمد بن أحمد بن إسماعيل بن عنبس
  kunya:
    - أبو الحسين
  nisba:
    - البغدادي
ids:
  shamela: 407
  openiti: 0387IbnSamcunBaghdadi
  tdv: ibn-semun
sources:
  - work: kahhala
    at: 8/234
    for:
      - born
      - died
  - work: hadiyya
    at: 2/55
    for:
      - name
      - died
  - work: tdv
    at: ibn-semun
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
