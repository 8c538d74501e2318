id: umar-rida-kahhala
name:
  ar: عمر رضا كحالة
  en: Umar Rida Kahhala
  translit: ʻUmar Riḍā Kaḥḥālah
born: 1323
died: 1408
prominence: 3
fields:
  - historian
regions:
  - syria
aliases:
  known-as:
    - كحالة
    - عمر كحالة
  full:
    - عمر بن رضا بن محمد راغب
  nisba:
    - الدمشقي
ids:
  shamela: 716
  openiti: 1408CumarKahhala
  wikidata: Q12228441
  tdv: kehhale-omer-riza
sources:
  - work: takmila
    at: "397"
    for:
      - name
      - born
      - died
  - work: tdv
    at: kehhale-omer-riza
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
