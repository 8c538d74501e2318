id: ibn-hamdun
name:
  ar: ابن حمدون
  en: Ibn Hamdun
born: 495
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
  - work: kahhala
    at: 9/217
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/95
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-hamdun
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
