id: ibn-al-warraq
name:
  ar: ابن الوراق
  en: Ibn al-Warraq
died: 381
prominence: 1
aliases:
  full:
    - محمد بن عبد الله بن العباس
  kunya:
    - أبو الحسن
ids:
  shamela: 1766
  openiti: 0381IbnWarraq
sources:
  - work: kahhala
    at: 10/221
    for:
      - name
      - died
  - work: hadiyya
    at: 2/52
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
