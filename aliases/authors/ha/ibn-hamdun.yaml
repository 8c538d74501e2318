id: ibn-hamdun
name:
  ar: ابن حمدون
  en: Ibn Hamdun
died: 562
prominence: 2
aliases:
  full:
    - محمد بن الحسن بن محمد
  kunya:
    - أبو المعالي
  laqab:
    - بهاء الدين
  nisba:
    - البغدادي
ids:
  shamela: 836
  openiti: 0562IbnHamdun
  wikidata: Q16126408
  viaf: "90045706"
  tdv: ibn-hamdun
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
