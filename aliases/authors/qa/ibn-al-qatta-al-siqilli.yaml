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
  - work: kahhala
    at: 7/52
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/695
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن القطاع الصقلي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-katta-es-sikilli
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
