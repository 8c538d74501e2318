id: ahmad-al-kurani
name:
  ar: أحمد بن إسماعيل الكوراني
  en: Ahmad ibn Isma'il al-Kurani
died: 893
prominence: 2
aliases:
  full:
    - أحمد بن إسماعيل بن عثمان
  laqab:
    - شهاب الدين
  nisba:
    - الكوراني
  regional:
    - Molla Gürani
ids:
  shamela: 2515
  openiti: 0893IbnIsmacilShihabDinKurani
  wikidata: Q127584216
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
