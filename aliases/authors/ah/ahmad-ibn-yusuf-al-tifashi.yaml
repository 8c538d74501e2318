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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
