id: ahmad-al-kurani
name:
  ar: أحمد بن إسماعيل الكوراني
  en: Ahmad ibn Isma'il al-Kurani
born: 813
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
  - work: kahhala
    at: 1/166
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/135
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
