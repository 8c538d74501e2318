id: ibn-al-qatta-al-siqilli
name:
  ar: ابن القطاع الصقلي
  en: Ibn al-Qatta al-Siqilli
born: 433
died: 515
prominence: 2
aliases:
  known-as:
    - ابن القطاع
  full:
    - علي بن جعفر بن علي
  kunya:
    - أبو القاسم
  nisba:
    - السعدي
    - الصقلي
ids:
  shamela: 1229
  openiti: 0515IbnQattac
  tdv: ibnul-katta-es-sikilli
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
