id: ibn-sida
name:
  ar: ابن سيده
  en: Ibn Sida
  translit: Ibn Sīdah
born: about 398
died: 458
prominence: 3
fields:
  - philologist
regions:
  - andalus
aliases:
  full:
    - علي بن إسماعيل بن سيده
  kunya:
    - أبو الحسن
  nisba:
    - المرسي
    - الأندلسي
ids:
  shamela: 874
  openiti: 0458IbnSidaMursi
  wikidata: Q3778265
  viaf: "71543127"
  tdv: ibn-side
sources:
  - work: kahhala
    at: 7/36
    for:
      - name
      - died
    says:
      born: 398
  - work: hadiyya
    at: 1/691
    for:
      - name
      - died
  - work: tdv
    at: ibn-side
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
