id: ibn-al-badhish
name:
  ar: ابن الباذش
  en: Ibn al-Badhish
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
