id: ahmad-ibn-yusuf-al-tifashi
name:
  ar: أحمد بن يوسف التيفاشي
  en: Ahmad ibn Yusuf al-Tifashi
born: 580
died: 651
prominence: 2
regions:
  - ifriqiya
  - egypt
aliases:
  known-as:
    - التيفاشي
  full:
    - أحمد بن يوسف بن أحمد
  kunya:
    - أبو العباس
  nisba:
    - التيفاشي
    - القيسي
    - القفصي
ids:
  shamela: 917
  openiti: 0651IbnYusufAbuCabbasTifashi
  viaf: "4210185"
  tdv: tifasi
sources:
  - work: kahhala
    at: 2/208
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/94
    for:
      - name
      - died
  - work: tdv
    at: tifasi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
