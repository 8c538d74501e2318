id: ibn-al-badhish
name:
  ar: ابن الباذش
  en: Ibn al-Badhish
born: 491
died: 540
prominence: 2
aliases:
  full:
    - أحمد بن علي بن أحمد
  kunya:
    - أبو جعفر
  nisba:
    - الأنصاري
    - الغرناطي
ids:
  shamela: 2011
  openiti: 0540IbnBadhish
  tdv: ibnul-bazis-ebu-cafer
sources:
  - work: kahhala
    at: 1/316
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/84
    for:
      - name
      - died
  - work: zirikli
    at: ابن الباذش
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-bazis-ebu-cafer
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
