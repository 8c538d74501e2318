id: abu-jafar-al-balawi
name:
  ar: أبو جعفر البلوي
  en: Abu Ja'far al-Balawi
died: 938
prominence: 1
aliases:
  full:
    - أحمد بن علي
  nisba:
    - البلوي
    - الوادي آشي
ids:
  shamela: 1787
  openiti: 0938IbnCaliBalawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
